// Beaver-tail roof tiles, with broken scallops of ink and patches of lichen.

#include "bake/marks.glsl"

const vec2 TILES = vec2(12.0, 10.0);
const vec3 DARK = vec3(0.68, 0.29, 0.21);
const vec3 RED = vec3(0.79, 0.36, 0.21);
const vec3 ORANGE = vec3(0.87, 0.45, 0.22);
const vec3 LICHEN = vec3(0.84, 0.62, 0.27);
const vec3 GAP = vec3(0.36, 0.15, 0.20);

void main() {
    vec2 at = unsteadyHand(v_uv, 8.0, 0.016) * TILES;
    float row = floor(at.y);
    float across = fract(at.x + 0.5 * row) - 0.5;
    float aboveTail = fract(at.y) - 1.5 * across * across;
    row -= step(aboveTail, 0.0); // Between two tails shows the row below.

    vec2 tile = wrapped(vec2(floor(at.x + 0.5 * mod(row, 2.0)), row), TILES);
    vec4 luck = luckOf(tile, 1);
    float age = 0.8 * noise(tile / TILES, vec2(3.0, 2.0), 2) + 0.2 * luck.x;
    vec3 colour = age < 0.33 ? DARK : age < 0.6 ? RED : ORANGE;
    float damp = 0.7 * noise(tile / TILES, vec2(2.0, 3.0), 7) + 0.3 * luck.y;
    colour = mix(colour, LICHEN, 0.5 * step(0.76, damp));

    float inked = cut(0.5, noise(v_uv, vec2(3.0, 10.0), 4), 0.04);
    colour =
        mix(colour, GAP, (1.0 - cut(0.09, abs(aboveTail + 0.02), 0.03)) * (0.12 + 0.6 * inked));
    o_texel = vec4(colour, mix(dabs(v_uv, 8.0, 1.57, 0.3, 6), luck.w, 0.55));
}
