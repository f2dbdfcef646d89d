// Old brick. Neighbours share a colour and most joints are left out, as a painter would.

#include "bake/marks.glsl"

const vec2 BRICKS = vec2(12.0, 30.0);
const vec3 DARK = vec3(0.60, 0.27, 0.22);
const vec3 RED = vec3(0.76, 0.36, 0.25);
const vec3 ORANGE = vec3(0.86, 0.49, 0.30);
const vec3 PALE = vec3(0.92, 0.68, 0.46);
const vec3 MORTAR = vec3(0.90, 0.74, 0.58);
const vec3 CRACK = vec3(0.36, 0.17, 0.19);

void main() {
    vec2 at = unsteadyHand(v_uv, 20.0, 0.008) * BRICKS;
    at.x += 0.5 * mod(floor(at.y), 2.0);
    vec4 luck = luckOf(wrapped(floor(at), BRICKS), 1);
    vec2 inset = (0.5 - abs(fract(at) - 0.5)) / BRICKS;

    float firing = 0.62 * noise(floor(at) / BRICKS, vec2(3.0, 4.0), 2) + 0.38 * luck.x;
    vec3 colour = firing < 0.3 ? DARK : firing < 0.56 ? RED : firing < 0.78 ? ORANGE : PALE;
    colour = luck.y < 0.05 ? DARK : colour;

    float marks = dabs(v_uv, 10.0, 0.0, 0.5, 3);
    float joint = 1.0 - cut(0.0028, min(inset.x, inset.y), 0.001);
    float pointing = layeredNoise(v_uv, vec2(4.0), 5);
    colour = mix(colour, MORTAR, 0.8 * joint * cut(0.53, pointing, 0.03));
    colour = mix(colour, CRACK, 0.75 * joint * step(0.72, luck.z) * step(fract(at.y), 0.6));
    o_texel = vec4(colour * (0.95 + 0.1 * marks), mix(marks, luck.w, 0.5));
}
