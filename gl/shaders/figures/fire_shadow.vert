// One part of a body, as the campfire sees it.

#include "figures/caster.glsl"
#include "lib/firelight.glsl"

out vec2 v_point;
flat out vec3 v_capsule;

void main() {
    vec3 point;
    vec3 away = normalize(0.5 * (a_start.xyz + a_end.xyz) - u_fire);
    gl_Position = castByFire(casterCorner(away, 0.0, point));
    v_point = point.xy;
    v_capsule = vec3(a_start.w, a_end.w, point.z);
}
