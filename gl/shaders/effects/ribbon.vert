// A strip that turns about its axis to face the eye: a tongue of FLAME, SMOKE or a BEAM.

#include "lib/haze.glsl"
#include "lib/show.glsl"

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_axis;
layout(location = 2) in vec4 a_strip; // Side (-1 or 1), way along (0 to 1), half width, seed.
layout(location = 3) in vec3 a_colour;

out vec4 v_strip;  // Metres from the axis, way along, half width, seed.
flat out vec4 v_colour; // a: strength.

// Metres the far end swings, how fast, and how far a storm lays the strip over.
#if defined(FLAME)
const vec3 WAVING = vec3(0.085, 11.0, 0.5);
#elif defined(SMOKE)
const vec3 WAVING = vec3(0.42, 0.8, 1.6);
#else
const vec3 WAVING = vec3(0.0);
#endif

void main() {
    float along = a_strip.y;
    float span = length(a_axis);
    float strength = 1.0 - hazeAt(a_position);
#ifdef BEAM
    vec3 axis = span * normalize(a_axis + span * swingOf(a_colour));
    strength *= pulseOf(a_colour) * u_lamps_on;
#else
    vec3 axis = span * normalize(a_axis + span * u_wind_direction * u_wind * WAVING.z * along);
#endif
    float scale = 1.0;
#ifdef FLAME
    vec3 toEye = normalize(u_eye - a_position + 1e-6);
    // Seen from above, a tongue leans back, or it would be a mere line.
    axis += u_up * span * 0.6 * toEye.y * toEye.y;
    scale = u_pulse.r;
#endif
    vec3 position = a_position + axis * along * scale;
    vec3 sideways = normalize(cross(axis, u_eye - position) + 1e-6);
    float wave = sin(along * 9.0 - u_time * WAVING.y + a_strip.w * 40.0);
    position += sideways * scale * (a_strip.x * a_strip.z + WAVING.x * min(1.3 * span, 1.0) * wave * along);

    v_strip = vec4(a_strip.x * a_strip.z, along, a_strip.z + 1e-4, a_strip.w);
    v_colour = vec4(a_colour, strength);
    gl_Position = u_view_projection * vec4(position, 1.0);
}
