// The ground, from under the feet to the horizon.

#include "lib/firelight.glsl"
#include "lib/maps.glsl"
#include "lib/shadow.glsl"
#include "lib/throng.glsl"
#include "lib/tones.glsl"
#include "site/ground_shade.glsl"

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;

out vec4 v_place;  // Metres, then map coordinates.
out vec4 v_to_eye; // w: how much sun the slope catches; 1 on the level.
out ShadowPlace v_shadow;
out vec4 v_throng;
out vec4 v_cloud;
flat out Tones v_tones;
flat out vec4 v_room; // a: how far shadows differ in hue, which under cloud they do not.
flat out vec4 v_haze; // w: haze distance.
#ifdef FIRE
out vec4 v_fire;
#endif

// The mesh strays from the land by so many metres, and would swallow a hose or a lighter. So near
// the eye it has the depth that it would have that much lower.
const float STRAYING = 0.025;

float givingWay() {
    float near = clamp(2.0 - distance(a_position.xz, u_eye.xz) / 20.0, 0.0, 1.0);
    return near * 2.0 * u_near * STRAYING / max(u_altitude, 0.8);
}

void main() {
    float sunward = dot(a_normal.xz, u_sun_direction.xz) / max(u_sun_direction.y, 0.35);
    v_place = vec4(a_position.xz, mapCoordinate(a_position));
    v_to_eye = vec4(u_eye - a_position, 1.0 + 1.3 * sunward);
    v_shadow = shadowPlace(a_position + 0.04 * UP, vec3(0.0));
    v_throng = throngPlace(a_position, -THRONG_HEIGHTS);
    v_cloud = cloudPlace(a_position);
#ifdef FIRE
    v_fire = firePlace(a_position + 0.03 * UP);
#endif
    v_tones = mixTones(vec3(1.0), u_shade, 0.0);
    v_room = vec4(u_room, shadowHue());
    v_haze = vec4(u_haze, u_haze_distance);
    gl_Position = u_view_projection * vec4(a_position, 1.0);
    gl_Position.z += givingWay();
}
