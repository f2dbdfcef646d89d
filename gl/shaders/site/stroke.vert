// Ink lines as ribbons a pixel or two wide. They swell and thin along their length and are
// redrawn slightly differently twelve times a second: the boil. If BOLT, the pen draws lightning.

#include "lib/haze.glsl"

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_tangent;
layout(location = 2) in vec3 a_pen; // Side (-1 or 1), weight, radius of the tube it outlines.

uniform float u_presence = 1.0; // Less while this level of detail comes or goes.

out vec3 v_line; // Pixels from the centre line, half width in pixels, opacity.
flat out vec3 v_ink;

const float BOIL_PIXELS = 0.55;
const float USUAL_HEIGHT = 720.0; // Pixels.
const vec3 LIGHTNING = vec3(1.0, 1.0, 0.95);

void main() {
    vec3 toEye = u_eye - a_position;
    float range = length(toEye) + 1e-3;
    vec3 sideways = normalize(cross(a_tangent, toEye) + 1e-6);
    vec3 position = a_position + sideways * a_pen.z + toEye * (0.004 + 0.02 / range);

    vec4 clip = u_view_projection * vec4(position, 1.0);
    vec4 aside = u_view_projection * vec4(sideways, 0.0);
    vec2 across = normalize((aside.xy * clip.w - clip.xy * aside.w) * u_resolution + 1e-6);

    float scale = u_resolution.y / USUAL_HEIGHT;
    float phase = dot(a_position, vec3(2.3, 3.1, 2.7));
    float pressure = 1.0 + 0.38 * sin(phase) + 0.22 * sin(2.7 * phase);
    float boil = BOIL_PIXELS * scale * sin(3.3 * phase + 29.0 * u_time);
    float finest = mix(0.3, 0.56, smoothstep(6.0, 60.0, u_altitude));
    float halfWidth = a_pen.y * pressure * clamp(4.9 / sqrt(range), finest, 1.4) * scale;
    float pixels = a_pen.x * (halfWidth + 0.7);

#ifdef BOLT
    v_line = vec3(pixels, halfWidth, 1.0 - 0.8 * u_fog);
    v_ink = LIGHTNING;
#else
    float haze = hazeOver(range, u_haze_distance);
    v_line = vec3(pixels, halfWidth, 0.9 * u_presence * (1.0 - haze) * min(2.0 * halfWidth, 1.0));
    v_ink = mix(u_ink, u_haze, haze);
#endif
    gl_Position = clip + vec4(across * (pixels + boil) * 2.0 / u_resolution * clip.w, 0.0, 0.0);
}
