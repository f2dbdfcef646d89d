// Six flat tones: hollow, shade, sky light, half light, sun, highlight. Each dab of the sprite
// carries one normal, so tones meet along leaf shapes.

#include "lib/paint.glsl"
#include "lib/tones.glsl"
#include "site/sprites.glsl"

in vec4 v_sprite;
in vec3 v_lamps;
flat in vec2 v_crown;
flat in vec3 v_sun;
flat in vec3 v_colour;
flat in vec3 v_accent;
flat in Tones v_tones;

out vec4 o_colour;

const float SHARPER_MIPMAP = -0.7;
const float SHADOW_EDGE = 0.47;
const vec3 POLLEN = vec3(0.95, 0.66, 0.14);
const vec3 HOLLOW_TINT = vec3(0.56, 0.74, 1.05);
const vec3 SKY_TINT = vec3(1.32, 1.3, 1.36);
const vec3 HALF_TINT = vec3(0.70, 0.82, 0.98);
const vec3 HIGHLIGHT_TINT = vec3(1.42, 1.18, 1.0);

vec3 leafTone(float sunlight, float openness) {
    vec3 shaded = openness > 0.24 ? SKY_TINT : openness > -0.26 ? vec3(1.0) : HOLLOW_TINT;
    vec3 lit = sunlight > 0.86 ? HIGHLIGHT_TINT : sunlight > 0.66 ? vec3(1.0) : HALF_TINT;
    return sunlight > SHADOW_EDGE ? v_tones.lit * lit : v_tones.shaded * shaded;
}

// Petals are thin, and let the sun through.
vec3 petalTone(float sunlight) {
    return sunlight > SHADOW_EDGE ? v_tones.lit : 0.62 * v_tones.shaded + 0.5 * v_tones.lit;
}

void main() {
#ifdef DISTANT
    vec4 sprite = texture(u_small_sprites, v_sprite.xy);
#else
    vec4 sprite = texture(u_sprites, v_sprite.xy, SHARPER_MIPMAP);
#endif
    if (sprite.a < 0.45) {
        discard;
    }
    vec2 tilt = sprite.rg * 2.0 - 1.0;
    float facing = dot(vec3(tilt, 0.7 - dot(tilt, tilt)), v_sun);
    float sunlight = 0.62 * facing + 0.26 * v_crown.x + 0.48 * v_sprite.z;
    float openness = tilt.y + 0.4 * v_crown.y;

    bool leaf = sprite.b < 0.3;
    vec3 pigment = leaf ? v_colour : sprite.b < 0.8 ? v_accent : POLLEN;
    vec3 colour = pigment * (leaf ? leafTone(sunlight, openness) : petalTone(sunlight));

    // Lamps shine through leaves from below, which makes their colour purer.
    vec3 shoneThrough = 1.5 * pigment - vec3(0.25, 0.05, 0.2);
    colour = paintLamps(colour + v_tones.veil, shoneThrough, v_lamps, -2.6 * tilt.y);
    o_colour = vec4(colour, v_sprite.w);
}
