// The ground's detail. r: inside a cobble, g: that cobble's value, b: brush, a: pebbles.

#include "bake/marks.glsl"

const float COBBLES = 24.0;

// Distance to the joint, and the value of the nearest stone.
vec2 cobble(vec2 at) {
    float nearest = 9.0;
    float second = 9.0;
    float value = 0.0;
    for (int i = 0; i < 9; ++i) {
        vec2 cell = floor(at) + vec2(i % 3, i / 3) - 1.0;
        vec4 luck = luckOf(wrapped(cell, vec2(COBBLES)), 1);
        float range = distance(at, cell + 0.15 + 0.7 * luck.xy);
        second = min(second, max(range, nearest));
        value = range < nearest ? luck.z : value;
        nearest = min(nearest, range);
    }
    return vec2(second - nearest - 0.35 * nearest * nearest, value);
}

// 0.5 for bare earth, more on a pebble, less on the mark beside it.
float pebbles(vec2 uv) {
    vec4 luck = luckOf(uv * 40.0, 8);
    vec2 local = (fract(uv * 40.0) - 0.35 - 0.3 * luck.xy) / (0.1 + 0.2 * luck.z * luck.z);
    float shape = length(local) < 1.0 ? 0.1 : length(local - 0.45) < 1.0 ? -0.32 : 0.0;
    return 0.5 + shape * step(0.76, luck.w);
}

void main() {
    vec2 stone = cobble(unsteadyHand(v_uv, 30.0, 0.008) * COBBLES);
    float brush = 0.58 * dabs(v_uv, 11.0, 0.3, 1.6, 3) + 0.42 * dabs(v_uv, 34.0, 0.3, 2.2, 5);
    o_texel = vec4(cut(0.04, stone.x, 0.03), stone.y, brush, pebbles(v_uv) + 0.07 * (brush - 0.5));
}
