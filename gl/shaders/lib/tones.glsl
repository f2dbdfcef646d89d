// The hour's colours, mixed with a tint and with haze in the vertex shader. A pixel then is
// `pigment * (lit or shaded) + veil`, and reads no uniform.

#include "lib/haze.glsl"

struct Tones {
    vec3 lit;
    vec3 shaded;
    vec3 veil; // Added to everything: haze, and the darkest colour of the picture.
};

Tones mixTones(vec3 tint, vec3 shade, float haze) {
    // Yellow under a blue shade would turn grey, so in shade a tint gains the blue it lacks.
    vec3 cooled = vec3(tint.rg, max(tint.b, mix(tint.b, tint.g, 0.5)));
    float clear = 1.0 - haze;
    return Tones(tint * (u_sun - u_shadow) * clear, cooled * shade * clear,
                 mix(u_shadow, u_haze, haze));
}
