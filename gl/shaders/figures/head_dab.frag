// The quick brush for a head: face, short hair and the crown of a hat on one dab, in head space.
// Colours: skin, hair, hat. Traits: a Haircut; the beard, glasses, the hat's edge and the gape.

#include "figures/beard.glsl"
#include "figures/dab.glsl"
#include "figures/hairline.glsl"

const int GLASSES_NONE = 0;
const int GLASSES_DARK = 3;

// A mark that fades as it gets smaller than a pixel, instead of flickering.
float spot(vec2 offset, vec2 halfSize) {
    vec2 most = min(2.0 * halfSize / pixelSize(), 1.0);
    vec2 covered = clamp((halfSize - abs(offset)) / pixelSize() + 0.5, vec2(0.0), most);
    return covered.x * covered.y;
}

vec3 paintFeatures(vec3 colour, vec3 p, vec3 hair, int glasses, float gape) {
    vec2 q = vec2(abs(p.x) - 0.033, p.y);
    vec2 eyeSize = glasses == GLASSES_DARK ? vec2(0.026, 0.016) : vec2(0.013, 0.0048);
    float rims = glasses == GLASSES_NONE ? 0.0 : 0.3 * spot(q, vec2(0.028, 0.02));
    colour = mix(colour, 0.6 * hair, 0.9 * spot(q - vec2(0.002, 0.022), vec2(0.02, 0.003)));
    colour = mix(colour, INK, max(0.9 * spot(q - vec2(0.0, 0.002), eyeSize), rims));
    float nose = spot(p.xy - vec2(0.0, -0.044), vec2(0.013, 0.002));
    float mouth = spot(p.xy - vec2(0.0, -0.071), vec2(0.023, 0.004 + 0.007 * gape));
    return colour * (1.0 - vec3(0.45, 0.62, 0.6) * (mouth + nose));
}

void main() {
    vec3 skin = unpackColour(v_colours.x);
    vec3 hair = soaked(unpackColour(v_colours.y), v_stains.z);
    float hatEdge = v_traits[1].z;

    Dab dab = traceDab(outlineOf(0.0), 0.0);
    vec3 p = paintPoint(dab.s);
    float inHair = insideHair(readHaircut(v_traits[0]), p);
    float hairy = cover(-inHair);
    float hatted = cover(hatEdge + 0.17 * p.z - p.y) * cover(p.y - hatEdge - v_traits[2].x);

    int beard = int(v_traits[1].x);
    vec3 colour = mix(skin, hair, cover(whiskers(beard, p, 0.0, 0.0)) * thickness(beard));
    colour = mix(colour, paintFeatures(colour, p, hair, int(v_traits[1].y), v_traits[1].w), step(0.025, p.z));
    colour = mix(mix(colour, hair * 0.92, hairy), soaked(unpackColour(v_colours.z), v_stains.z), hatted);

    float bare = 1.0 - max(hairy, hatted);
    float light = dot(normalize(vec3(1.2 * p.x, 0.45 * p.y, p.z + 0.005)), v_key);
    light -= 0.7 * bare * cover(max(-0.012 - inHair, 0.0) - 0.004) * (1.0 - hairy);
    finishDab(dab, quickTones(colour, light, bare), light, mix(hair, skin, bare));
}
