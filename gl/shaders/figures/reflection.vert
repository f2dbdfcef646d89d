// One part of a body as water shows it: a flat shape in one colour.

#include "figures/caster.glsl"
#include "figures/lighting.glsl"

out vec2 v_point;
flat out vec3 v_capsule;
flat out vec3 v_colour;

void main() {
    vec3 point;
    vec3 corner = casterCorner(normalize(a_start.xyz - u_eye), 0.0, point);
    v_point = point.xy;
    v_capsule = vec3(a_start.w, a_end.w, point.z);
    Lighting lighting = lightingAt(a_start.xyz);
    vec3 pigment = vec3(uvec3(a_colour, a_colour >> 8u, a_colour >> 16u) & 255u) / 255.0;
    v_colour = 0.8 * pigment * mix(lighting.sunless, lighting.sunlit, lighting.sun) + lighting.veil;
    gl_Position = isUnderground(a_feet.xyz) ? CULLED : u_view_projection * vec4(corner, 1.0);
}
