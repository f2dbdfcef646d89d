// What the textures are painted with at start-up. Every pattern repeats over the unit square.

#include "lib/hash.glsl"

in vec2 v_uv;

out vec4 o_texel;

float cut(float threshold, float value, float softness) {
    return smoothstep(threshold - softness, threshold + softness, value);
}

uint bitsOf(vec2 cell, int seed) {
    ivec2 at = ivec2(floor(cell)) + 4096;
    return scramble(uint(at.x + 8209 * at.y + 1299709 * seed) * 0x2c1b3c6du);
}

vec4 bytesOf(uint bits) {
    return vec4(ivec4(uvec4(bits, bits >> 8u, bits >> 16u, bits >> 24u) & 0xffu)) / 255.0;
}

// Coarser than random4, at a quarter of the price.
vec4 luckOf(vec2 cell, int seed) {
    return bytesOf(bitsOf(cell, seed));
}

// Wraps a whole-numbered cell. The half keeps rounding from deciding the last one.
vec2 wrapped(vec2 cell, vec2 cells) {
    return cell - cells * floor((cell + 0.5) / cells);
}

// Two smooth noises from 0 to 1 with `cells` bumps across the square.
vec2 noise2D(vec2 uv, vec2 cells, int seed) {
    vec2 low = wrapped(floor(uv * cells), cells);
    vec2 high = wrapped(low + 1.0, cells);
    vec2 blend = smoothstep(0.0, 1.0, fract(uv * cells));
    return mix(mix(luckOf(low, seed).xy, luckOf(vec2(high.x, low.y), seed).xy, blend.x),
               mix(luckOf(vec2(low.x, high.y), seed).xy, luckOf(high, seed).xy, blend.x), blend.y);
}

float noise(vec2 uv, vec2 cells, int seed) {
    return noise2D(uv, cells, seed).x;
}

float layeredNoise(vec2 uv, vec2 cells, int seed) {
    return 0.58 * noise(uv, cells, seed) + 0.28 * noise(uv, cells * 2.0, seed + 1) +
           0.14 * noise(uv, cells * 5.0, seed + 2);
}

vec2 unsteadyHand(vec2 uv, float cells, float amount) {
    return uv + amount * (noise2D(uv, vec2(cells), 91) - 0.5);
}

// Overlapping brush marks, each of one flat value. Returns the value of the topmost.
float dabs(vec2 uv, float cells, float angle, float scatter, int seed) {
    vec2 at = unsteadyHand(uv, cells * 3.0, 0.16 / cells) * cells;
    vec2 usual = vec2(cos(angle), sin(angle));
    vec2 first = floor(at - 1.5);
    float top = -1.0;
    float value = 0.5;
    for (int i = 0; i < 16; ++i) {
        vec2 cell = first + vec2(i & 3, i >> 2);
        uint bits = bitsOf(wrapped(cell, vec2(cells)), seed);
        vec4 place = bytesOf(bits);
        vec4 look = fract(place * 15.9 + place.yzwx * 7.3);
        vec2 along = normalize(usual + 1.2 * scatter * (place.z - 0.5) * vec2(-usual.y, usual.x));
        vec2 offset = at - cell - 0.15 - 0.7 * place.xy;
        vec2 local = vec2(dot(offset, along), dot(offset, vec2(-along.y, along.x)));
        float hair = floor(local.y * 11.0) + 7.0 * look.z;
        float bristle = fract(0.618 * hair * hair);
        local /= vec2(1.0 + 0.35 * look.y + 0.35 * bristle, 0.32 + 0.3 * look.w);
        bool covers = dot(local, local) < 1.0 && place.w > top;
        top = covers ? place.w : top;
        value = covers ? look.x : value;
    }
    return value;
}
