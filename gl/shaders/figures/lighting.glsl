// The world's light on a person, for vertex shaders. The brushes draw light and shade from one key
// direction, in colours as they look by day; these grades then turn them into the hour's.

#include "lib/light.glsl"

struct Lighting {
    vec3 key;    // Towards the light that the drawn shadows follow.
    vec3 sunlit; // Multiplies the side that faces the key, where the sun reaches it.
    vec3 sunless; // The same in the shadow of the world.
    vec3 shaded; // Multiplies the other side.
    vec3 veil;   // Added to everything.
    vec3 ink;
    float sun; // 1 where the sun reaches.
};

// The brushes have darkened the shaded side by about this much already.
const vec3 DRAWN_SHADE = vec3(0.66, 0.66, 0.8);
// People are never darker than this, or nobody could be told from anybody at night.
const vec3 LEAST_LIGHT = vec3(0.43, 0.44, 0.6);

float luminance(vec3 colour) {
    return dot(colour, vec3(0.35, 0.5, 0.15));
}

// How much the lamps outshine the sun or the moon, from 0 to 1.
float lampShare(Light light) {
    float lamps = luminance(light.lamps.colour);
    return lamps / (lamps + 0.02 + 0.5 * light.sun * max(luminance(u_sun - u_shade), 0.0));
}

// Lamplight levels off, and keeps some white so that clothes keep their colours under it.
vec3 lampGrade(vec3 lamps) {
    float brightness = max(max(lamps.r, lamps.g), max(lamps.b, 1e-4));
    vec3 hue = mix(lamps / brightness, vec3(1.0), 0.2);
    return 1.25 * hue * brightness / (brightness + 0.22);
}

// Lamps drown the hour's own colour, as they do on the ground.
vec3 underLamps(vec3 grade, vec3 lamps) {
    return grade * (1.0 - 0.62 * min(max(max(lamps.r, lamps.g), lamps.b), 1.0)) + lamps * 0.82;
}

Lighting lightingAt(vec3 position) {
    Light light = lightAt(position);
    float clear = 1.0 - hazeAt(position);
    vec3 least = LEAST_LIGHT * clear;
    // Skin turns grey under the full blue of the shade, so some of the sun's warmth stays.
    vec3 shaded = max(mix(light.tones.shaded / DRAWN_SHADE, light.tones.lit, 0.3), least);
    vec3 sunless = max(shaded * vec3(0.94, 0.9, 0.92), least);
    vec3 sunlit = max(light.tones.lit * vec3(0.98, 1.0, 1.04), 1.12 * sunless);
    vec3 key = u_sun_direction;
#ifdef LAMPS
    vec3 lamps = lampGrade(light.lamps.colour);
    key = mix(key, light.lamps.towards, lampShare(light));
    sunlit = underLamps(sunlit, lamps);
    sunless = underLamps(sunless, lamps);
    shaded = underLamps(shaded, 0.42 * lamps);
#endif
    // As a painter would, it brings the light round a little, so nobody is a flat silhouette.
    key += 0.42 * normalize(u_eye - position + 1e-4) + 1e-4;
    return Lighting(normalize(key), sunlit, sunless, shaded, 0.7 * light.tones.veil +
                    0.3 * (1.0 - clear) * u_haze, mix(0.62 * u_ink, u_haze, 1.0 - clear), light.sun);
}
