// The quick brush for a head: face, short hair and the crown of a hat on one dab, in head space.
// Colours: skin, hair, hat, beard. Traits: a Haircut, and what `main` names.

#include "figures/dab.glsl"
#include "figures/hairline.glsl"

const vec3 EYE_DARKNESS = vec3(0.8, 0.85, 0.8);
const vec3 LIP_DARKNESS = vec3(0.4, 0.62, 0.6);
const vec3 HAIRLINE = vec3(0.66, 0.58, 0.6);

void main() {
    vec2 hat = v_traits[2].xy;     // the y of its edge between the ears, and its height
    vec2 beard = v_traits[2].zw;   // the |x| within which and the y above which it grows
    vec2 eyeSize = v_traits[3].xy; // with the glasses
    float gape = v_traits[3].z;
    float smile = v_traits[3].w;

    Outline outline = outlineOf(0.0);
    Dab dab = traceDab(outline, 0.0);
    vec3 p = frontPoint(outline);
    float x = abs(p.x);
    float inHair = insideHair(readHaircut(v_traits[0]), p);
    bool hatted = p.y > hat.x + 0.17 * p.z && p.y < hat.x + hat.y + 0.17 * p.z;
    bool bearded = x < beard.x && p.y > beard.y && p.z > 0.012 && p.y < 7.0 * x * x - 0.052;
    bool bare = !hatted && inHair < 0.0;

    bool overshadowed = inHair > -0.012 || p.y > hat.x;
    float light = dab.light + (bare ? (overshadowed ? -0.7 : 3.0 * p.z - 0.25) : 2.0 * p.y - 0.2);
    uvec4 tones = tonesIn(light);
    uint tone = bare ? (bearded ? tones.w : tones.x) : hatted ? tones.z : tones.y;
    vec3 colour = stained(tone, light, 0.0);
    colour *= !hatted && abs(inHair - 0.006) < 0.006 ? HAIRLINE : vec3(1.0);

    // Seen from the side an eye would be lost on the outline, so it is brought round.
    float eyeX = 0.033 + 0.02 * v_paint_eye.x * v_paint_eye.x / dot(v_paint_eye, v_paint_eye);
    float eyes = spot(vec2(x - eyeX, p.y - 0.002), max(eyeSize, 0.55 * pixelSize()));
    float brows = spot(vec2(x - eyeX, p.y - 0.026), vec2(0.02, 0.004));
    float aboveMouth = p.y + 0.073 - 14.0 * smile * x * x;
    float mouth = spot(vec2(x, aboveMouth), vec2(0.024, 0.005 + 0.007 * gape));
    float marked = bare && p.z > 0.01 ? clamp(1.7 - 30.0 * pixelSize(), 0.0, 1.0) : 0.0;
    vec3 darker = EYE_DARKNESS * min(1.9 * eyes + 0.6 * brows, 1.0) + LIP_DARKNESS * mouth;
    finishDab(dab, colour * (1.0 - marked * darker), light);
}
