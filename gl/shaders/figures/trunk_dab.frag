// The quick brush for a trunk, with the colours and traits of trunk.frag. Second garments and
// straps need TAILORED.

#include "figures/dab.glsl"
#include "figures/tailoring.glsl"

void main() {
    Top top = readTop();
    float folds = crumpled(BUNCHED);
    Outline outline = outlineOf(folds);
    Dab dab = traceDab(outline, 0.0);
    vec3 p = frontPoint(outline);
    float front = step(-0.012, p.z);

    float depth = mix(0.04, top.neck == NECK_CREW || top.neck == NECK_HOOD ? 0.06 : 0.115, front);
    bool inNeck = p.y - 19.0 * p.x * p.x > NAPE - depth;
    bool inArmhole = top.sleeveless * min(abs(p.x) - 0.112, abs(p.x) + 0.7 * p.y - 0.315) > 0.0;
    bool bare = inNeck || inArmhole || p.y < top.hem;
    vec2 q = fromEmblem(top, p.xy);
    float reach = length(top.emblem == EMBLEM_BOLT ? vec2(4.0 * q.x - 1.2 * q.y, 0.8 * q.y) : q);
    bool emblem = reach < showsEmblem(top, front) * (top.emblem == EMBLEM_SPIRAL ? 0.085 : 0.062);
    vec2 cloth = vec2(p.x + 0.5 * p.z, top.pattern == PATTERN_TIE_DYE ? reach : p.y);
    bool printed = emblem || inPrint(cloth);

    float light = dab.light + max(3.0 * p.y - 0.9, 0.0) + (bare ? SKIN_BIAS : CLOTH_BIAS);
    uvec4 tones = tonesIn(light);
    uint tone = bare ? tones.y : printed ? tones.z : tones.x;
#ifdef TAILORED
    tone = layer(top, p, front) < 0.0 && !(bare && top.layer == LAYER_JACKET) ? tones.w : tone;
    tone = straps(top, p) < 0.0 ? v_ink_tone : tone;
#endif
    finishDab(dab, stained(tone, light, p.y + 0.06 * folds), light);
}
