// Rain and mud. Their edges are heights in paint space, so they stay put however a body is held.

#include "figures/outline.glsl"

// Mirrored in stains.rs, for specks.
const vec3 SOAKED = vec3(0.62, 0.63, 0.72);
const vec3 MUD = vec3(0.42, 0.3, 0.2);
const vec3 DRYING_MUD = vec3(0.6, 0.48, 0.34);
const vec3 SHEEN = vec3(0.86, 0.93, 1.0);

// Runs and splashes, from -1 to 1.
float ragged(vec3 p) {
#ifdef DAB
    return 0.6 * wave(17.0 * p.x + 6.0 * p.y);
#else
    return blots(p * vec3(52.0, 19.0, 52.0) + personSeed());
#endif
}

// 1 where rain has soaked in.
float wetness(vec3 p, float runs) {
    return v_stains.z * fill(v_stains.x + 0.075 * runs - p.y);
}

// A pigment under the mud that has climbed from the shoes. `fromFall` is how far this point lies
// from where a fall leaves its mark, in radii of that mark.
vec3 muddied(vec3 colour, vec3 p, float runs, float fromFall) {
    float splashed = p.y - v_stains.y + 0.1 * runs;
    float smeared = 0.06 * (fromFall + 0.6 - 1.6 * v_stains.w + 0.55 * runs);
    float clean = min(splashed, smeared);
    return mix(colour, mix(DRYING_MUD, MUD, fill(clean + 0.016)), 0.88 * fill(clean));
}

// Wet cloth is darker and richer.
vec3 soaked(vec3 colour, float wet) {
    return colour * mix(vec3(1.0), SOAKED + 0.22 * colour * colour, wet);
}

// Streaks of sky on what is wet and faces the light.
vec3 glistening(vec3 colour, float wet, float light, float runs) {
    return mix(colour, SHEEN, 0.42 * wet * fill(0.98 - 0.8 * light - 0.34 * runs));
}
