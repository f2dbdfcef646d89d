// The hour's colours, mixed with a tint and with haze in the vertex shader. A pixel then is
// `pigment * (lit or shaded) + veil`, and reads no uniform.

#include "lib/clouds.glsl"
#include "lib/haze.glsl"

struct Tones {
    vec3 lit;
    vec3 shaded;
    vec3 veil; // Added to everything: haze, and the darkest colour of the picture.
};

const vec3 OCHRE_SHIFT = vec3(1.42, 1.08, 0.7);

Tones mixTones(vec3 tint, vec3 shade, float haze) {
    // Yellow under a blue shade would turn grey. So in shade a pale one gains the blue it lacks
    // and turns lilac, and a strong one turns to ochre.
    float yellow = max(min(tint.r, tint.g) - tint.b, 0.0);
    float strong = smoothstep(0.26, 0.42, yellow);
    vec3 shifted = mix(tint + vec3(0.0, 0.0, 0.7 * yellow), tint * OCHRE_SHIFT, strong);
    float clear = 1.0 - haze;
    return Tones(tint * (u_sun - u_shadow) * clear, shifted * shade * clear,
                 mix(u_shadow, u_haze, haze));
}

// The same at a place, where a cloud may dim the sun.
Tones tonesAt(vec3 position, vec3 tint, vec3 shade, float haze) {
    Tones tones = mixTones(tint, shade, haze);
    tones.lit = mix(tones.lit, tones.shaded, cloudShadeAt(position));
    return tones;
}
