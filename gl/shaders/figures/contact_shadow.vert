// The patch under somebody's feet, which sets them on the ground when there is no sun.

#include "figures/caster.glsl"
#include "figures/shadow.glsl"

const vec3 TINT = vec3(0.8, 0.8, 0.88);

void main() {
    layShadow(a_start.xzw, a_end.xzw, a_feet.xyz, a_feet.w);
    v_tint = mix(TINT, vec3(1.0), hazeAt(a_feet.xyz));
}
