// The trunk brush: ribs, shoulders, bust, belly, neck and shirt tail, with the top painted on.
// Colours: the top, skin, its accent, the second garment. Traits: the Top of tailoring.glsl, and
// the forearms: the x and y of each one's elbow and hand, then the radii of their shadows.
// Prints need PRINTED; second garments, collars and hoods need TAILORED.

#include "figures/stroke.glsl"
#include "figures/fabric.glsl"
#include "figures/tailoring.glsl"

// What is on the trunk at one point, before it is lit.
struct Coat {
    vec3 colour;
    float bare;  // 1 on skin
    float seams; // ink
    float light; // added to the light, for the shadows that edges throw
};

float emblem(Top top, vec2 p) {
    vec2 q = fromEmblem(top, p);
    float reach = length(q);
    float sun = max(reach - 0.066, min(-q.y, -0.006 * (wave(p.y / 0.019) + 0.35)));
    float bolt = abs(q.x - 0.45 * q.y + 0.017 * sign(q.y)) + 0.3 * abs(q.y) - 0.027;
    float turn = 0.25 * (1.0 - q.y / (abs(q.x) + abs(q.y) + 1e-6)) * sign(q.x);
    float spiral = max(reach - 0.088, 0.036 * abs(fract(reach / 0.036 + turn) - 0.5) - 0.0095);
    return cover(top.emblem == EMBLEM_SUN ? sun : top.emblem == EMBLEM_BOLT ? bolt : spiral);
}

vec3 topFabric(Top top, vec3 p, float front) {
    vec3 ground = unpackColour(v_colours.x);
    vec3 accent = unpackColour(v_colours.z);
#ifdef PRINTED
    // On the shoulders the cloth turns level, so there the print runs on in x and z.
    vec2 cloth = unroll(p * vec3(1.0, 1.0, 1.4), 0.14);
    cloth = mix(cloth, vec2(1.15 * p.x, p.y + 0.06 - 0.55 * abs(p.z)), smoothstep(0.2, 0.4, p.y));
    return printed(top.pattern, p, cloth, ground, accent);
#else
    return mix(ground, accent, emblem(top, p.xy) * showsEmblem(top, front));
#endif
}

// A shirt's collar and buttons, or a hood's strings and pouch.
void sewFront(Top top, vec3 p, float front, float neckHole, float pen, inout Coat coat) {
    float x = abs(p.x);
    float points = 0.352 - p.y - 0.55 * min(x, 0.06) + 0.9 * max(x - 0.05, 0.0);
    float flap = max(neckHole - mix(0.014, 0.034, front), max(points, x - 0.095));
    float placket = stitch(p.x - 0.01, 0.25 * pen);
    float buttons = cover(length(vec2(p.x + 0.002, 0.07 * (fract(p.y / 0.07) - 0.5))) - 0.0035);
    float collared = float(top.neck == NECK_COLLAR);
    float fastening = front * max(placket, buttons) * step(p.y, 0.34);
    coat.seams = mix(coat.seams, max(stitch(flap, 0.4 * pen), fastening), collared);
    coat.light -= 0.8 * collared * front * cover(abs(flap - 0.006) - 0.006);

    float hooded = front * float(top.neck == NECK_HOOD && top.layer == LAYER_NONE);
    float strings = stitch(x - 0.036 - 0.004 * wave(p.y * 6.0), 0.0035);
    strings *= cover(abs(p.y - 0.335) - 0.05);
    float pouch = max(abs(p.y) - 0.07, x - 0.1 + 0.45 * max(p.y, 0.0));
    coat.colour = mix(coat.colour, unpackColour(v_colours.z), hooded * strings);
    coat.seams = max(coat.seams, hooded * stitch(pouch, 0.3 * pen));

    // A hood throws its shadow between the shoulder blades, and its hem is ribbed.
    float hoodie = float(top.neck == NECK_HOOD);
    float underHood = 0.285 - 0.03 * v_key.y + 1.05 * abs(p.x + 0.03 * v_key.x) - p.y;
    coat.light -= 0.9 * hoodie * (1.0 - front) * cover(max(underHood, x - 0.125));
    coat.seams = max(coat.seams, 0.7 * hoodie * stitch(p.y + 0.088, 0.3 * pen));
}

// The second garment, with its lapels, pocket and buckles.
void sewLayer(Top top, vec3 p, float front, float pen, inout Coat coat) {
    float field = layer(top, p, front);
    float within = cover(field);
    float x = abs(p.x);
    bool jacket = top.layer == LAYER_JACKET;
    bool bibbed = top.layer == LAYER_DUNGAREES || top.layer == LAYER_APRON;
    within *= jacket ? 1.0 - coat.bare : 1.0;
    coat.bare *= 1.0 - within;

    float lapel = max(field - 0.55 * (p.y - 0.27), 0.31 - p.y + 0.6 * field - 0.03);
    float pocket = max(x - 0.05, abs(p.y - 0.185) - 0.042);
    float stitched = jacket ? lapel : bibbed ? pocket : 1.0;
    coat.colour *= jacket ? 1.0 - 0.18 * cover(lapel) * front * (1.0 - coat.bare) : 1.0;
    coat.colour = mix(coat.colour, unpackColour(v_colours.w), within);
    float buckleY = top.layer == LAYER_BRACES ? 0.045 : 0.262;
    float buckle = cover(length(vec2(x - 0.085, p.y - buckleY)) - 0.011) * within * front;
    coat.colour = mix(coat.colour, BRASS, top.layer >= LAYER_DUNGAREES ? buckle : 0.0);

    float stitches = stitch(stitched, 0.3 * pen) * front * (jacket ? 1.0 - within : within);
    float edges = max(stitch(field, 0.45 * pen), stitches) * (jacket ? 1.0 - coat.bare : 1.0);
    coat.seams = max(coat.seams * (jacket ? within : 1.0 - within), edges);
    // The upper garment throws a shadow on the lower, on the side away from the light.
    float under = jacket ? -field : field;
    float thrown = clamp(0.006 + 0.25 * p.x * v_key.x * (jacket ? 1.0 : -0.4), 0.0, 0.02);
    coat.light -= 0.7 * step(0.0, under) * cover(under - thrown);
}

Coat coatAt(Top top, vec3 p, float front, float pen) {
    float neckHole = neckline(top, p, front);
    float bare = bareness(top, p, neckHole);
    Coat coat = Coat(topFabric(top, p, front), cover(bare), 0.0, 0.0);
    coat.seams = 0.6 * stitch(neckHole - 0.013, 0.25 * pen);
#ifdef TAILORED
    sewFront(top, p, front, neckHole, pen, coat);
#endif
    float x = abs(p.x);
    float collarbone = arch(x, 0.016, 0.095);
    float bones = stitch(p.y - 0.364 - 0.125 * x - 0.004 * collarbone, 0.3 * pen * collarbone);
    float breast = arch(x, 0.012, 0.135);
    bones += stitch(p.y - 0.222 + 0.026 * breast, 0.4 * pen * breast * step(top.bust, 0.5));
    float spine = stitch(p.x, 0.35 * pen * arch(p.y, 0.0, 0.36));
    float navel = cover(length(vec2(2.0 * p.x, p.y - 0.016)) - 0.008);
    coat.seams = mix(coat.seams, 0.55 * mix(spine, max(bones, navel), front), coat.bare);
    coat.seams = max(coat.seams, stitch(bare, 0.4 * pen));
    coat.colour = mix(coat.colour, unpackColour(v_colours.y), coat.bare);
    float chinShadow = p.y - 0.435 + 0.6 * p.z - 0.5 * p.x * v_key.x;
    coat.light -= top.isNeck * smoothstep(-0.006, 0.006, chinShadow);
#ifdef TAILORED
    sewLayer(top, p, front, pen, coat);
#endif

    float chain = stitch(0.08 * oval(p.xy, vec2(0.0, NAPE), vec2(0.058, 0.092)), 0.0013);
    float pendant = cover(distance(p.xy, vec2(0.0, NAPE - 0.1)) - 0.009);
    float gold = max(chain * step(p.y, NAPE - 0.015), pendant) * front * top.necklace;
    coat.colour = mix(mix(coat.colour, BRASS, gold), STRAP, cover(straps(top, p)));
    return coat;
}

// Folds hang from the armpits and swing in towards the waist; a turned chest drags them aslant.
Creases folds(Top top, vec3 p, float drift, Trace trace) {
    float aslant = 0.45 * wave(personSeed()) + 1.3 * top.wrung;
    float swag = p.y - (0.55 + 3.0 * abs(p.x)) * abs(p.x) + aslant * p.x * sign(p.z);
    float slack = fadeOut(0.06, 0.3, p.y) * (1.0 - 0.5 * top.belly);
    float armpit = fadeOut(0.0, 0.1, distance(vec2(abs(p.x), p.y), vec2(0.15, 0.23)));
    float aside = min(13.0 * abs(p.x), 1.0);
    float strain = 0.08 + slack * aside * (0.55 + 0.3 * (drift + abs(top.wrung)));
    return crease(swag * 8.0 + 0.24 * drift, strain + 0.5 * armpit, penFragments(trace));
}

// How far a point lies outside the shadow of a forearm that is held before the trunk.
float underForearm(vec2 p, vec4 forearm, float radius) {
    vec2 fromElbow = p - forearm.xy;
    vec2 toHand = forearm.zw - forearm.xy;
    float along = clamp(dot(fromElbow, toHand) / (dot(toHand, toHand) + 1e-5), 0.0, 1.0);
    return length(fromElbow - along * toHand) - radius;
}

float forearmShadows(vec3 p) {
    vec2 thrown = p.xy + 0.04 * v_key.xy + vec2(0.0, 0.012);
    return cover(min(underForearm(thrown, v_traits[3], v_traits[5].x),
                     underForearm(thrown, v_traits[4], v_traits[5].y)));
}

void main() {
    Top top = readTop();
    Trace trace = traceStroke(crumpled(BUNCHED));
    Surface surface = hemmedSurface(trace);
    vec3 p = surface.hit.point;
    float front = step(-0.012, p.z);
    float drift = sway(p, vec3(4.3, 3.1, 2.9), personSeed());
    Coat coat = coatAt(top, p, front, trace.pen);
    Creases creases = folds(top, p, drift, trace);
    float clothed = 1.0 - coat.bare;

    float light = dot(normalize(mix(trunkForm(top, p, front), surface.hit.normal, 0.12)), v_key);
    light += 0.1 * drift + coat.light + mix(SKIN_BIAS, CLOTH_BIAS, clothed);
    light = mix(light, min(light, -0.2), front * forearmShadows(p));
    light = folded(light, clothed * creases.dark * mix(0.6, 1.0, v_wrought)) - 2.0 * surface.lining;

    float runs = ragged(p, drift);
    float wet = wetness(p, runs);
    vec3 colour = muddied(soaked(coat.colour, wet * clothed), p, runs, fromSmear(p));
    colour = mixedTones(colour, light, coat.bare);
    colour = glistening(colour, wet * (1.0 - 0.4 * coat.bare), light, runs);
    float ink = max(coat.seams, 0.8 * creases.ink * clothed) * mix(0.4, 1.0, v_wrought);
    finishStroke(trace, surface, mix(colour, inkFor(coat.colour), ink), light, coat.colour);
}
