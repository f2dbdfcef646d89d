// Weathered boards running along v, tinted per vertex.

#include "bake/marks.glsl"

const float BOARDS = 18.0;

void main() {
    vec2 uv = unsteadyHand(v_uv, 7.0, 0.006);
    vec4 luck = luckOf(wrapped(vec2(floor(uv.x * BOARDS), 0.0), vec2(BOARDS)), 1);
    float grain = layeredNoise(uv + vec2(0.0, luck.y), vec2(54.0, 4.0), 2);

    vec3 colour = mix(vec3(0.78, 0.78, 0.84), vec3(1.0, 0.98, 0.92), luck.x);
    colour *= 0.86 + 0.08 * cut(0.36, grain, 0.02) + 0.08 * cut(0.6, grain, 0.02);
    float gap = 1.0 - cut(0.06, 0.5 - abs(fract(uv.x * BOARDS) - 0.5), 0.025);
    colour =
        mix(colour, vec3(0.36, 0.30, 0.40), gap * (0.3 + 0.7 * noise(uv, vec2(BOARDS, 5.0), 6)));
    o_texel = vec4(colour, mix(grain, luck.z, 0.4));
}
