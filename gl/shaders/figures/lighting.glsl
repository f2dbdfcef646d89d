// The world's light on a person, for vertex shaders. The brushes draw light and shade from one key
// direction, in colours as they look by day; these grades then turn them into the hour's.

#include "lib/light.glsl"
#include "lib/throng.glsl"

struct Lighting {
    vec3 key;     // Towards the light that the drawn shadows follow.
    vec3 sunlit;  // Multiplies the side that faces the key, where the sun reaches it.
    vec3 sunless; // The same in the shadow of the world.
    vec3 shaded;  // Multiplies the other side.
    vec3 gleam;   // Added where the lamps strike squarely, so that even black hair catches them.
    vec3 veil;    // Added to everything.
    vec3 ink;
    float sun; // 1 where the sun reaches.
};

// The brushes have darkened the shaded side by about this much already.
const vec3 DRAWN_SHADE = vec3(0.66, 0.66, 0.8);
// Out of the sun, the lit side is a little rosy. A plain blue would turn skin grey.
const vec3 SKYLIGHT = vec3(0.99, 0.95, 0.97);
// People are never darker than this, or nobody could be told from anybody at night.
const vec3 LEAST_LIGHT = vec3(0.44, 0.52, 0.8);

// Metres above a point within a body, and above one on its skin, from where shadows fall on it.
const float ABOVE_OWN_BODY = 0.45;
const float ABOVE_OWN_SKIN = 0.13;

float luminance(vec3 colour) {
    return dot(colour, vec3(0.35, 0.5, 0.15));
}

// How much the lamps outshine the sun or the moon, from 0 to 1.
float lampShare(Light light) {
    float lamps = luminance(light.lamps.colour);
    return lamps / (lamps + 0.02 + 0.5 * light.sun * max(luminance(u_sun - u_shade), 0.0));
}

// Lamplight levels off, and keeps some warm white so that skin and clothes keep their colours.
vec3 lampGrade(vec3 lamps) {
    lamps -= 0.55 * min(min(lamps.r, lamps.g), lamps.b); // Overlaps stay colourful.
    float brightness = max(max(lamps.r, lamps.g), max(lamps.b, 1e-4));
    vec3 hue = mix(lamps / brightness, vec3(1.0, 0.86, 0.7), 0.24);
    return 1.36 * hue * brightness / (brightness + 0.22);
}

// Lamps drown the hour's own colour, as they do on the ground.
vec3 underLamps(vec3 grade, vec3 lamps) {
    return grade * (1.0 - 0.8 * min(max(max(lamps.r, lamps.g), lamps.b), 1.0)) + lamps * 0.88;
}

// As a painter would, this brings the light round to the side from which it comes, so that nobody
// is a flat silhouette against it, nor washed out by it.
vec3 flattering(vec3 key, vec3 toEye, float byLamps) {
    key = normalize(key + 1e-4);
    float frontal = dot(key, toEye);
    vec3 aside = key - frontal * toEye + 0.05 * UP;
    float brought = mix(0.6 + 0.24 * frontal, 0.26 + 0.52 * frontal, byLamps);
    return normalize(aside / max(length(aside), 0.4) + brought * toEye);
}

Lighting lightingAt(vec3 position) {
    Light light = lightAt(position);
    float haze = hazeAt(position);
    vec3 least = LEAST_LIGHT * (1.0 - haze);

    Lighting lighting;
    // Skin turns grey under the full blue of the shade, so some of the sun's warmth stays.
    lighting.shaded = max(mix(light.tones.shaded / DRAWN_SHADE, light.tones.lit, 0.5), least);
    lighting.sunless = max(lighting.shaded * mix(SKYLIGHT, vec3(1.0), u_lamps_on), least);
    lighting.sunlit = max(light.tones.lit * vec3(0.99, 1.01, 1.05), 1.12 * lighting.sunless);
    lighting.gleam = vec3(0.0);
    float byLamps = 0.0;
#ifdef LAMPS
    vec3 lamps = lampGrade(light.lamps.colour);
    byLamps = lampShare(light);
    lighting.gleam = 0.4 * byLamps * lamps * lamps;
    lighting.sunlit = underLamps(lighting.sunlit, lamps);
    lighting.sunless = underLamps(lighting.sunless, lamps);
    // Light that comes from all round fills the shade.
    float fill = mix(0.6, 0.24, min(length(light.lamps.towards), 1.0));
    lighting.shaded = underLamps(lighting.shaded, fill * lamps);
#endif
    vec3 key = mix(u_sun_direction, light.lamps.towards, byLamps);
    key.y *= 0.7; // From straight above it would leave faces dark.
    lighting.key = flattering(key, normalize(u_eye - position + 1e-4), byLamps);
    lighting.veil = mix(0.6 * u_shadow, u_haze, haze);
    lighting.ink = mix(0.52 * u_ink, u_haze, haze);
    lighting.sun = light.sun * sunAmongThrong(position, ABOVE_OWN_BODY);
    return lighting;
}
