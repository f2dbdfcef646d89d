// Mixes a dab's tones once, in stroke.vert, so that each of its fragments only has to pick one.
// A colour that carries 1 is skin. The third colour is that of the print, if there is one.

#include "figures/lighting.glsl"
#include "figures/pigments.glsl"

uint packColour(vec3 colour, uint carriedBits) {
    uvec3 bytes = uvec3(clamp(colour, 0.0, 1.0) * 255.0 + 0.5);
    return bytes.r | bytes.g << 8u | bytes.b << 16u | carriedBits & 0xFF000000u;
}

vec3 litGrade(Lighting lighting) {
    return mix(lighting.sunless, lighting.sunlit, lighting.sun);
}

// In the light and in the shade.
uvec2 tones(vec3 colour, uint bits, Lighting lighting) {
    vec3 lit = colour * litGrade(lighting) + 0.3 * gleamOn(colour, lighting.gleam);
    lit *= 1.0 - carried(bits) * vec3(0.015, 0.04, 0.05); // For the half-tone that skin has.
    vec3 shade = mix(clothShade(colour), colour * SKIN_SHADE, carried(bits));
    shade *= lighting.shaded * (0.9 + 0.1 * lighting.sun);
    return uvec2(packColour(lit + lighting.veil, bits), packColour(shade + lighting.veil, bits));
}

// Sets v_print, and returns the share of the cloth that the print covers and how well it shows.
vec2 rhythm(int pattern, float pixel, float fineness) {
    bool dotted = pattern == PATTERN_FLOWERS || pattern == PATTERN_SPOTS;
    bool crossed = dotted || pattern == PATTERN_PLAID;
    float period = pattern == PATTERN_STRIPES ? 0.046 : pattern == PATTERN_TIE_DYE ? 0.13 : 0.072;
    float threshold = pattern == PATTERN_PLAIN ? -1.0 : dotted ? 0.155 : crossed ? 0.13 : 0.19;
    v_print = vec4(1.0 / period, crossed, threshold, pattern == PATTERN_PLAID);
    float contrast = smoothstep(1.5, 3.6, period / pixel) * (pattern == PATTERN_PLAID ? 0.65 : 1.0);
    contrast *= smoothstep(0.0, 0.25, fineness);
    return vec2(dotted ? 0.2 : 0.38, pattern == PATTERN_PLAIN ? 1.0 : contrast);
}

void mixPalette(uvec4 colours, int pattern, float pixel, float fineness, Lighting lighting) {
    vec2 print = rhythm(pattern, pixel, fineness);
    vec3 ground = unpackColour(colours.x);
    vec3 blurred = mix(ground, unpackColour(colours.z), print.x);
    uvec2 first = tones(mix(blurred, ground, print.y), colours.x, lighting);
    uvec2 second = tones(unpackColour(colours.y), colours.y, lighting);
    uvec2 third = tones(mix(blurred, unpackColour(colours.z), print.y), colours.z, lighting);
    uvec2 fourth = tones(unpackColour(colours.w), colours.w, lighting);
    v_lit_tones = uvec4(first.x, second.x, third.x, fourth.x);
    v_shade_tones = uvec4(first.y, second.y, third.y, fourth.y);
    v_mud_tones = tones(mix(1.15 * MUD, ground, 0.2), 0xFF000000u, lighting);
    v_ink_tone = packColour(lighting.ink + 0.15 * ground * ground * lighting.shaded, 0u);
    v_highlight = 0.7 * gleamOn(ground, lighting.gleam) + 0.08 * litGrade(lighting);
}
