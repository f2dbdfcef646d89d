// What puddles and ponds mirror.

#include "lib/frame.glsl"

uniform sampler2D u_mirror; // The scene upside down.

const vec3 WATER_GLOSS = vec3(0.03, 0.07, 0.09);

// `smear` drags the picture into streaks, as wet ground does.
vec3 mirrored(float range, float brush, float smear) {
    float ripple = sin(9.0 * range + 14.0 * brush + 7.0 * u_time) * (0.3 + 0.7 * u_rain);
    vec2 shift = vec2(0.008 * brush + 0.009 * ripple / max(range, 1.0), smear * brush);
    return textureLod(u_mirror, gl_FragCoord.xy / u_resolution + shift, 0.0).rgb + WATER_GLOSS;
}
