// The quick brush for all but heads and trunks: one colour or print, with a band of another.
// Colours: its own, the band's, the print's.

#include "figures/dab.glsl"
#include "figures/fabric.glsl"

void main() {
    vec2 band = v_traits[0].xy;   // the y and half height of the band
    int pattern = int(v_traits[1].x);
    float slimmer = v_traits[1].y; // how much, within the band
    float bareBand = step(1e-4, slimmer);

    Outline outline = outlineOf(0.0);
    vec3 p = vec3(outline.radial.y, v_heights.x + v_heights.y * v_point.x * v_nearest.x, 0.0);
    float banded = cover(abs(p.y - band.x) - band.y);
    Dab dab = traceDab(outline, banded * slimmer);

    vec3 ground = unpackColour(v_colours.x);
    ground = mix(ground, unpackColour(v_colours.z), hintedPrint(pattern, p.xy, pixelSize()));
    ground = mix(ground, unpackColour(v_colours.y), banded);
    float runs = ragged(p);
    float bare = banded * bareBand;
    vec3 colour = soaked(ground, wetness(p, runs) * (1.0 - bare));
    colour = muddied(colour, p, runs, abs(p.y) * 16.0);

    float light = roundLight(dab) + 0.13 * wave(3.3 * p.y + 4.0 * p.x + personSeed());
    light += mix(CLOTH_BIAS, 0.0, bare);
    finishDab(dab, quickTones(colour, light, bare), light, ground);
}
