// Slides a thing's triangles along the light onto the floor below it, or lays the patch under it.

#include "lib/maps.glsl"
#include "lib/shadow.glsl"
#include "lib/throng.glsl"
#include "lib/tones.glsl"
#include "site/ground_shade.glsl"

layout(location = 0) in vec3 a_position;
// The floor's height; 1 if it is level and 0 if it is the ground; how dark a patch is, or else 0.
layout(location = 1) in vec3 a_floor;

out ShadowPlace v_shadow;
out vec4 v_throng;
out float v_range;
flat out Tones v_tones;
flat out vec3 v_kind; // How dark it is as a patch, and as a shadow; how far its hue differs.

const float LONGEST = 2.6; // Over the height of what throws it; as in figures/shadow.glsl.
const vec2 PEEKING = vec2(0.35, 0.5); // So that the patch under a long thing shows beside it.

void main() {
    vec3 sun = u_sun_direction;
    vec2 reach = -sun.xz / max(sun.y, length(sun.xz) / LONGEST + 1e-4);
    float height = max(a_position.y - a_floor.x, 0.0);
    vec2 slid = a_floor.z > 0.0 ? PEEKING * min(height, 0.12) : reach * height;
    vec3 place = onGround(a_position.xz + slid);
    place.y = mix(place.y, a_floor.x, a_floor.y);
    v_range = distance(place, u_eye);
    float haze = hazeOver(v_range, u_haze_distance);
    v_shadow = shadowPlace(place, UP);
    v_throng = throngPlace(place, 0.0);
    v_tones = tonesAt(place, vec3(1.0), u_shade, haze);
    // Lamps fill the moon's shadows.
    v_kind = vec3(a_floor.z * (1.0 - haze), 1.0 - 0.65 * u_lamps_on, shadowHue());

    // Slid along the line of sight, it keeps its place on the screen and clears the ground's bumps.
    float grazing = v_range / max(abs(u_eye.y - place.y), 0.1);
    float slide = min(mix(0.03, 0.015, a_floor.y) * grazing, 0.5) / max(v_range, 1.0);
    gl_Position = u_view_projection * vec4(mix(place, u_eye, slide), 1.0);
}
