// The gear brush: shoes, hats, bags and bottles, each in the frame of the part that carries it.

#include "figures/stroke.glsl"

void main() {
    vec3 ground = unpackColour(v_colours.x);
    vec3 accent = unpackColour(v_colours.y);
    vec2 band = v_traits[0].xy; // the y and half height of a sole, hatband or label
    float laces = v_traits[0].z;
    float ribs = v_traits[0].w;
    float gloss = v_traits[1].z;

    Trace trace = traceStroke(crumpled(1.5 * BUNCHED));
    Surface surface = hemmedSurface(trace);
    vec3 p = surface.hit.point;
    float drift = wave(dot(p, vec3(7.0, 9.0, 5.0)) + personSeed());
    float runs = ragged(p, 0.4 * drift);
    float wet = wetness(p, runs);

    float inBand = abs(p.y - band.x) - band.y;
    vec3 colour = soaked(mix(ground, accent, cover(inBand)), wet * (1.0 - gloss));
    float light = dot(surface.hit.normal, v_key) + (0.06 * drift + 0.02 * runs) * (1.0 - gloss);
    light += CLOTH_BIAS - 2.0 * surface.lining;
    colour = clothTones(muddied(colour, p, runs, 9.0), light);
    float fromGleam = trace.outline.radial.y - 0.6 * v_screen_key.y * trace.outline.radius;
    float streak = stitch(fromGleam, 0.003 * (1.0 + 0.7 * drift)) * step(0.3, light);
    colour = mix(glistening(colour, wet, light, runs), SHEEN, 0.4 * gloss * v_wrought * streak);

    float instep = cover(max(abs(p.x) - 0.016, abs(p.z - 0.072) - 0.036));
    float lacing = instep * fill(wave(p.z / 0.018) + 0.6);
    float knitting = fill(wave(9.0 * p.x / (abs(p.x) + abs(p.z) + 1e-4)) + 0.8);
    float marks = max(stitch(inBand, 0.3 * trace.pen), 0.35 * ribs * knitting);
    marks = max(marks, 0.7 * laces * lacing * step(-0.045, p.y));
    finishStroke(trace, surface, mix(colour, inkFor(ground), marks * v_wrought), light, ground);
}
