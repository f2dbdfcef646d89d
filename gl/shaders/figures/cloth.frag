// The cloth brush: sleeves, trouser legs, the trousers' seat, skirts, aprons and hoods.
// Paint space of a limb: the origin is the elbow or knee, y up the limb, z out of the joint's
// point. Paint space of a seat or skirt: the origin is the waist, y up, z forward.
// Colours: the cloth, its accent.

#include "figures/stroke.glsl"
#include "figures/fabric.glsl"

const int CUT_LEG = 0;
const int CUT_SEAT = 1;
const int CUT_SKIRT = 2;
const int CUT_NECKWEAR = 3;
const int CUT_SLEEVE = 4;

struct Garment {
    int cut;
    int pattern;
    float cuff;    // the width of the band at an open end
    float outer;   // the sign of x on the limb's outer side
    float trim;    // 1 for piping down a limb, or a belt round the seat
    float pockets; // 1 for one on the thigh, and a patch on the knee
    float bent;    // from 0, a straight limb, to 1, a right angle
    float shaded;  // the y above which another garment throws its shadow on it
};

Garment readGarment() {
    return Garment(int(v_traits[0].x), int(v_traits[0].y), v_traits[0].z, v_traits[0].w,
                   v_traits[1].x, v_traits[1].y, v_traits[1].z, v_traits[1].w);
}

// Waistband, fly and pockets, as the distance from the nearest seam.
float seatSeams(vec3 p) {
    float x = abs(p.x);
    float slit = abs(length(vec2(x - 0.165, p.y + 0.035)) - 0.075) + step(-0.035, p.y);
    vec2 patchPocket = abs(vec2(x - 0.078, p.y + 0.12)) - vec2(0.042, 0.04);
    float pockets = p.z > 0.0 ? slit : abs(max(patchPocket.x, patchPocket.y));
    return min(min(abs(p.y + 0.035), x), pockets);
}

// A limb's cloth fans out from the crook of the joint, and bunches above the cuff. A skirt's falls
// from the hips.
Creases folds(Garment garment, vec3 p, float toHem, float drift, Trace trace) {
    float slant = garment.outer * clamp(p.y * 9.0, -1.1, 1.7);
    float fanned = p.y * (1.0 - 4.0 * p.z * fadeOut(0.05, 0.2, abs(p.y)));
    float phase = (fanned + slant * p.x + 0.4 * p.z) * 9.0 + 0.15 * drift;
    float crook = fadeOut(0.02, 0.16, abs(p.y)) * (0.7 + garment.bent * (0.3 - 9.0 * p.z));
    float strain = 0.2 + 0.55 * max(crook, 0.8 * fadeOut(0.03, 0.15, toHem)) + 0.25 * drift;
    if (garment.cut == CUT_SKIRT) {
        phase = unroll(p, 9.5 * v_capsule.x).x + 0.07 * drift + personSeed();
        strain = 0.7 * fadeOut(-0.5, 0.0, p.y);
    } else if (garment.cut == CUT_SEAT) {
        phase = 11.0 * (p.y - 0.6 * abs(p.x));
        strain = fadeOut(-0.2, -0.08, p.y) * (0.55 + 0.25 * drift);
    }
    return crease(phase, garment.cut == CUT_NECKWEAR ? 0.0 : strain, penFragments(trace));
}

void main() {
    Garment garment = readGarment();
    Trace trace = traceStroke(crumpled(garment.cut == CUT_SKIRT ? PLEATED : BUNCHED));
    Surface surface = hemmedSurface(trace);
    vec3 p = surface.hit.point;
    bool onLimb = garment.cut == CUT_LEG || garment.cut == CUT_SLEEVE;
    vec3 ground = unpackColour(v_colours.x);
    vec3 accent = unpackColour(v_colours.y);
    vec2 cloth = unroll(p, onLimb ? 0.062 : length(p.xz));
    vec3 colour = printed(garment.pattern, p, cloth, ground, accent);

    float outside = step(1e-6, p.x * garment.outer);
    float piping = garment.trim * v_wrought * outside * stitch(abs(p.z) - 0.009, 0.0048);
    float kneePatch = max(abs(p.y + 0.015) - 0.08, 0.022 - p.z);
    float pocket = max(abs(p.y - 0.2) - 0.07, abs(p.z) - 0.052) + 1.0 - outside;
    float flap = max(pocket, 0.235 - p.y);
    float patched = garment.pockets * v_wrought * cover(min(kneePatch, flap));
    colour = mix(colour, accent, max(piping, patched));
    float belt = garment.cut == CUT_SEAT ? garment.trim * cover(-0.035 - p.y) : 0.0;
    colour = mix(colour, abs(p.x) < 0.018 && p.z > 0.0 ? BRASS : vec3(0.33, 0.19, 0.13), belt);

    float toHem = insideHems(trace.outline, surface.hit.s);
    float toSeam = garment.cuff > 0.0 ? abs(toHem - garment.cuff) : 1.0;
    toSeam = garment.pockets > 0.5 ? min(toSeam, min(abs(pocket), abs(kneePatch))) : toSeam;
    toSeam = garment.cut == CUT_SEAT ? seatSeams(p) : toSeam;
    toSeam = garment.cut == CUT_NECKWEAR ? abs(p.x) : toSeam;
    float seams = 0.8 * cover(toSeam - 0.3 * trace.pen);

    float drift = sway(p, vec3(3.0, 3.4, -4.0), personSeed() + 0.3 * garment.outer);
    Creases creases = folds(garment, p, toHem, drift, trace);
    float light = limbLight(surface.hit, float(garment.cut == CUT_SLEEVE));
    light += 0.09 * drift + CLOTH_BIAS;
    light = folded(light, creases.dark * mix(0.6, 1.0, v_wrought)) - 2.0 * surface.lining;
    light -= 0.9 * smoothstep(-0.025, 0.025, p.y - garment.shaded - 0.25 * p.x * v_key.x);

    float runs = ragged(p, drift);
    float wet = wetness(p, runs);
    float fromFall = onLimb ? 13.0 * distance(p, vec3(0.0, -0.02, 0.06))
                            : 8.0 * distance(p, vec3(0.02, -0.17, -0.13));
    colour = clothTones(muddied(soaked(colour, wet), p, runs, fromFall), light);
    colour = glistening(colour, wet, light, runs) * (1.0 - 0.3 * surface.lining);
    colour = mix(colour, inkFor(ground), 0.8 * max(seams, creases.ink) * v_wrought);
    finishStroke(trace, surface, colour, light, ground);
}
