// The patch under somebody's feet, which sets them on the ground when there is no sun.

#include "figures/caster.glsl"
#include "figures/shadow.glsl"

const vec3 TINT = vec3(0.8, 0.8, 0.88);

void main() {
    // It gives way to the cast shadow as that darkens, and is never the paler of the two.
    vec3 thrown = tintAt(throwAt(a_feet.xyz, 1.0), a_feet.xyz);
    vec3 shrink = vec3(1.0, 1.0, smoothstep(0.55, 0.9, luminance(thrown)));
    layShadow(a_start.xzw * shrink, a_end.xzw * shrink, a_feet.xyz, a_feet.w);
    v_tint = min(mix(TINT, vec3(1.0), hazeAt(a_feet.xyz)), thrown);
}
