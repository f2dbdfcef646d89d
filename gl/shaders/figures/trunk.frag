// The trunk brush: ribs, shoulders, bust, belly, neck and shirt tail, with the top painted on.
// Paint space: the origin is the middle of the waist, y up the spine, z forward.
// Colours: the top, its accent, skin, the shirt under a jacket. Jackets, like prints, need PRINTED.

#include "figures/stroke.glsl"
#include "figures/fabric.glsl"

const float NAPE = 0.43;
const int STRAPS_BAG = 1;
const int STRAPS_RUCKSACK = 2;

struct Top {
    int pattern;
    float neckDrop;  // how far the neckline hangs below the nape
    float neckWidth;
    float hem;        // the height below which the midriff is bare
    float sleeveless; // this and the other switches are 0 or 1
    float opening;    // half the gap down the front of a jacket
    float emblem;
    int straps;
    float bust;
    float belly;
    float necklace;
    float isNeck;
};

Top readTop() {
    return Top(int(v_traits[0].x), v_traits[0].y, v_traits[0].z, v_traits[0].w,
               v_traits[1].x, v_traits[1].y, v_traits[1].z, int(v_traits[1].w),
               v_traits[2].x, v_traits[2].y, v_traits[2].z, v_traits[2].w);
}

// The light on one smooth body, so that shadows run unbroken over the strokes it is built from.
float trunkLight(Top top, Hit hit, float front) {
    vec3 p = hit.point;
    vec3 form = normalize(vec3(p.x, 0.0, 1.5 * p.z + 1e-4));
    form.y = 0.8 * smoothstep(0.24, 0.42, p.y) * (1.0 - top.isNeck);
    float underBust = arch(p.y - 2.5 * pow(abs(abs(p.x) - 0.065), 1.8), 0.115, 0.205);
    form.y -= front * (0.15 + 0.7 * top.bust) * underBust * fadeOut(0.1, 0.16, abs(p.x));
    form.y -= front * top.belly * 0.7 * fadeOut(-0.08, 0.04, p.y);
    return dot(normalize(mix(normalize(form), hit.normal, 0.12)), v_key);
}

// Negative where skin shows.
float neckline(Top top, vec3 p, float front) {
    vec2 radii = vec2(top.neckWidth, mix(0.3 * top.neckDrop + 0.008, top.neckDrop, front));
    float hole = oval(vec2(p.x, min(p.y, NAPE)), vec2(0.0, NAPE), radii) * radii.y;
    return top.isNeck > 0.5 ? min(hole, NAPE - 0.012 - p.y) : hole;
}

float bareness(Top top, vec3 p, float neckHole) {
    vec2 halfBody = vec2(abs(p.x), min(p.y, 0.37));
    float armhole = 0.1 * oval(halfBody, vec2(0.21, 0.37), vec2(0.1, 0.145));
    return min(min(neckHole, p.y - top.hem), top.sleeveless > 0.5 ? armhole : 1.0);
}

// This and paintTop darken the light by the shadows that they draw.
vec3 paintSkin(Top top, vec3 p, inout float light, float front, float pen) {
    vec3 skin = unpackColour(v_colours.z);
    float chinShadow = p.y - 0.44 + 0.6 * p.z - 0.4 * p.x * v_key.x;
    float underHead = top.isNeck * smoothstep(-0.006, 0.006, chinShadow);
    light -= underHead;
    vec3 colour = skinTones(skin, light);

    vec2 halfFront = vec2(abs(p.x), p.y);
    float marks = flick(halfFront, vec2(0.016, 0.366), vec2(0.095, 0.376), 0.004, 0.3 * pen);
    marks += flick(p.xy, vec2(0.0, 0.008), vec2(0.001, 0.026), 0.002, 0.6 * pen);
    return mix(colour, skin * vec3(0.5, 0.36, 0.36), min(marks, 1.0) * front);
}

// A rising sun printed on the chest.
vec3 paintEmblem(vec2 p, vec3 colour, vec3 accent) {
    float disc = fill(oval(p, vec2(0.0, 0.235), vec2(0.068)));
    float gaps = fill(p.y - 0.235) * fill(wave(p.y / 0.019) + 0.35);
    return mix(colour, accent, disc * (1.0 - gaps));
}

vec3 paintTop(Top top, vec3 p, inout float light, float front, float neckHole, Trace trace) {
    vec3 ground = unpackColour(v_colours.x);
    vec3 accent = unpackColour(v_colours.y);
    // On the shoulders the cloth turns level, so there the print runs on in x and z.
    float level = smoothstep(0.2, 0.4, p.y);
    vec2 cloth = unroll(p * vec3(1.0, 1.0, 1.4), 0.14);
    cloth = mix(cloth, vec2(1.15 * p.x, p.y + 0.06 - 0.55 * abs(p.z)), level);
    vec3 colour = printed(top.pattern, p, cloth, ground, accent);
    colour = mix(colour, paintEmblem(p.xy, colour, accent), top.emblem * front);
    float seams = 0.6 * line(neckHole - 0.013, 0.25 * trace.pen);

#ifdef PRINTED
    if (top.opening > 0.0) {
        float gap = abs(p.x) - top.opening * (1.0 + 0.3 * wave(p.y * 2.1 + 0.2));
        float lapel = max(gap - 0.55 * (p.y - 0.29), 0.335 - p.y + 0.6 * gap - 0.03);
        colour = mix(colour, colour * 0.8, fill(lapel) * front);
        colour = mix(colour, unpackColour(v_colours.w), fill(gap) * front);
        float underEdge = fill(gap) * smoothstep(-0.022, -0.002, gap) * step(0.0, p.x * v_key.x);
        light -= 0.7 * front * underEdge;
        float lapelSeam = line(lapel, 0.35 * trace.pen) * step(0.0, gap);
        seams = front * max(line(gap, 0.5 * trace.pen), lapelSeam);
    }
#endif

    // Folds hang from the armpits and swing in towards the waist.
    float drift = blots(p * 7.0 + personSeed());
    float swag = p.y - 8.0 * p.x * p.x + 0.6 * p.x * wave(personSeed());
    float patches = blots(p * vec3(9.0, 11.0, 7.0) - personSeed());
    float strain = 0.06 + fadeOut(0.1, 0.33, p.y) * (0.33 + 0.55 * patches);
    Creases creases = crease(swag * 10.0 + 0.35 * drift, strain, penFragments(trace));

    light += creases.light;
    colour = clothTones(colour, light);
    return mix(colour, inkFor(ground), max(seams, 0.7 * creases.ink));
}

vec3 paintTrinkets(Top top, vec3 p, vec3 colour, float front) {
    float chain = oval(p.xy, vec2(0.0, NAPE), vec2(0.058, 0.092)) * 0.08;
    float pendant = fill(oval(p.xy, vec2(0.0, NAPE - 0.1), vec2(0.008, 0.01)));
    float gold = max(line(chain, 0.0013) * step(p.y, NAPE - 0.015), pendant) * front;
    colour = mix(colour, vec3(0.96, 0.76, 0.3), gold * top.necklace);

    float acrossChest = line(dot(p.xy - vec2(0.105, 0.4), vec2(0.87, -0.49)), 0.013);
    float overShoulders = line(abs(p.x) - 0.092 - 0.3 * max(0.27 - p.y, 0.0), 0.02);
    float straps = acrossChest * float(top.straps == STRAPS_BAG) +
                   overShoulders * float(top.straps == STRAPS_RUCKSACK);
    return mix(colour, vec3(0.2, 0.17, 0.23), straps * step(0.0, p.y));
}

void main() {
    Top top = readTop();
    Trace trace = traceStroke(15.0);
    Surface surface = cutSurface(trace, insideHems(trace.front), insideHems(trace.back));
    vec3 p = surface.hit.point;
    float front = smoothstep(-0.025, 0.0, p.z);
    float light = trunkLight(top, surface.hit, front) + 0.12 * blots(p * 15.0 + personSeed());
    light -= 2.0 * surface.lining;

    float neckHole = neckline(top, p, front);
    float bare = bareness(top, p, neckHole);
    vec3 ground = unpackColour(bare < 0.0 ? v_colours.z : v_colours.x);
    float skinLight = light;
    vec3 skin = paintSkin(top, p, skinLight, front, trace.pen);
    vec3 colour = mix(paintTop(top, p, light, front, neckHole, trace), skin, fill(bare));
    colour = mix(colour, inkFor(ground), line(bare, 0.35 * trace.pen));
    colour = paintTrinkets(top, p, colour, front);
    finishStroke(trace, surface, colour, bare < 0.0 ? skinLight : light, ground);
}
