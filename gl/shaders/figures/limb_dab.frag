// The quick brush for all but heads and trunks: one colour or print, with a band of another.
// Colours: its own, the band's, the print's.

#include "figures/dab.glsl"

void main() {
    vec2 band = v_traits[0].xy;    // the y and half height of the band
    float slimmer = v_traits[1].y; // how much, within the band
    bool pleated = v_traits[1].w > 0.5;

    vec2 p = vec2(v_point.y, v_heights.x + v_heights.y * v_point.x);
    bool banded = abs(p.y - band.x) < band.y;
    float folds = crumpled(pleated ? PLEATED : BUNCHED);
    Outline outline = outlineOf(banded ? 0.0 : folds);
    Dab dab = traceDab(outline, banded ? slimmer : 0.0);

    float light = dab.light + (banded ? SKIN_BIAS : CLOTH_BIAS);
    uvec4 tones = tonesIn(light);
    uint tone = banded ? tones.y : inPrint(p) ? tones.z : tones.x;
    // Only limbs are slimmer in their band, and a fall muddies them at the joint.
    bool fallenOn = slimmer > 0.0 && abs(p.y + 0.03 * folds) < 0.075 * v_stains.w * (1.0 - folds);
    finishDab(dab, stained(fallenOn ? mudIn(light) : tone, light, p.y + 0.11 * folds), light);
}
