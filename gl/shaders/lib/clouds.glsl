// The shadows of separate clouds, which drift over the land.

#include "lib/frame.glsl"

const float CLOUD_REPEAT = 600.0; // Metres; as in render's frame.rs.
const float CLOUD_SHADE = 0.42;   // How far the sun's tones go towards the shade's under a cloud.
const mat2x3 CLOUD_WAVES = mat2x3(5.0, -2.0, 13.0, 2.0, 7.0, -16.0);
const vec3 FIRST_PHASES = vec3(0.35, 0.6, 0.95); // A game begins with the yard in the sun.

// Three phases, which may be interpolated, and the least value of the field that is a cloud.
vec4 cloudPlace(vec3 position) {
    vec2 place = position.xz / CLOUD_REPEAT - u_cloud_shadows.xy;
    return vec4(CLOUD_WAVES * place + FIRST_PHASES, 1.03 - 0.62 * sqrt(u_cloud_shadows.z));
}

// Above 0 under a cloud.
float underCloud(vec4 place) {
    vec3 waves = abs(2.0 * fract(place.xyz) - 1.0);
    return dot(waves * waves * (3.0 - 2.0 * waves), vec3(0.44, 0.38, 0.18)) - place.w;
}

float cloudShadeAt(vec3 position) {
    return CLOUD_SHADE * clamp(underCloud(cloudPlace(position)) * 14.0 + 0.5, 0.0, 1.0);
}
