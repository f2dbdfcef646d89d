// Rain and mud. Their edges are heights in paint space, so they stay put however a body is held.

#include "figures/outline.glsl"

const vec3 DRYING_MUD = vec3(0.6, 0.48, 0.34);
const vec3 SHEEN = vec3(0.86, 0.93, 1.0);

// Runs and splashes, from -1 to 1. `drift` is any slower noise that the brush has at hand.
float ragged(vec3 p, float drift) {
    vec2 phases = p.x * vec2(19.0, -9.0) + p.y * vec2(3.0, 11.0) + p.z * vec2(-8.0, 17.0);
    vec2 zigzag = abs(fract(phases + drift * vec2(0.9, -0.7)) - 0.5);
    return 2.0 * (zigzag.x + zigzag.y) - 1.0;
}

// 1 where rain has soaked in, and a little more along the edge, where it gathers.
float wetness(vec3 p, float runs) {
    float dry = v_stains.x + 0.06 * runs - p.y;
    return v_stains.z * (1.3 * cover(dry) - 0.3 * cover(dry + 0.012));
}

// A pigment under the mud that has climbed from the shoes. `fromFall` is how far this point lies
// from where a fall leaves its mark, in radii of that mark.
vec3 muddied(vec3 colour, vec3 p, float runs, float fromFall) {
    float splashed = 0.3 * (p.y - v_stains.y) + 0.04 * runs;
    float smeared = 0.05 * (fromFall + 0.6 - 1.7 * v_stains.w + 0.55 * runs);
    float clean = min(splashed, smeared);
    return mix(mix(colour, DRYING_MUD, 0.6 * cover(clean)), MUD, 0.85 * cover(clean + 0.015));
}

// A long streak of sky on what is wet, which follows the form where it faces the light.
vec3 glistening(vec3 colour, float wet, float light, float runs) {
    float streak = line(light - 0.55, 0.035 * (runs + 0.45));
    return mix(colour, SHEEN, 0.34 * wet * streak);
}
