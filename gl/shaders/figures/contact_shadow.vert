// The patch under somebody's feet, which sets them on the ground when there is no sun.

#include "figures/caster.glsl"
#include "figures/shadow.glsl"

const vec3 TINT = vec3(0.8, 0.8, 0.88);

void main() {
    layShadow(a_start.xzw, a_end.xzw, a_feet.xyz, a_feet.w);
    // In full sun the cast shadow does this alone.
    float sunshine = sunAt(a_feet.xyz + UP) * clamp(3.0 * luminance(u_sun - u_shade), 0.0, 1.0);
    v_tint = mix(TINT, vec3(1.0), max(hazeAt(a_feet.xyz), 0.8 * sunshine));
}
