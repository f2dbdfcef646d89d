// The cloth brush: sleeves, trouser legs, the trousers' seat and skirts.
// Paint space of a limb: the origin is the elbow or knee, y up the limb, z out of the joint's
// point. Paint space of a seat or skirt: the origin is the waist, y up, z forward.
// Colours: the cloth, its accent.

#include "figures/stroke.glsl"
#include "figures/fabric.glsl"

const int CUT_LIMB = 0;
const int CUT_SEAT = 1;
const int CUT_SKIRT = 2;

struct Garment {
    int cut;
    int pattern;
    float cuff;  // the width of the band at an open end
    float outer; // the sign of x on the limb's outer side
    float trim;  // 1 for piping down a limb, or a belt round the seat
};

Garment readGarment() {
    return Garment(int(v_traits[0].x), int(v_traits[0].y), v_traits[0].z, v_traits[0].w,
                   v_traits[1].x);
}

// Waistband, fly and pockets.
float seatSeams(vec3 p, float pen) {
    vec2 halfSeat = vec2(abs(p.x), p.y);
    float fly = flick(p.xy, vec2(0.004, -0.03), vec2(0.0, -0.2), 0.004, pen);
    float front = fly + flick(halfSeat, vec2(0.075, -0.035), vec2(0.16, -0.11), -0.016, pen);
    vec2 patchPocket = abs(halfSeat - vec2(0.078, -0.115)) - vec2(0.042, 0.04);
    float back = line(max(patchPocket.x, patchPocket.y), 0.7 * pen) + line(p.x, 0.7 * pen);
    return min(line(p.y + 0.035, pen) + (p.z > 0.0 ? front : back), 1.0);
}

void main() {
    Garment garment = readGarment();
    Trace trace = traceStroke(14.0);
    Surface surface = cutSurface(trace, insideHems(trace.front), insideHems(trace.back));
    vec3 p = surface.hit.point;
    vec3 ground = unpackColour(v_colours.x);
    vec3 accent = unpackColour(v_colours.y);

    vec2 cloth = unroll(p, garment.cut == CUT_LIMB ? 0.062 : length(p.xz));
    vec3 colour = printed(garment.pattern, p, cloth, ground, accent);
    float piping = line(abs(p.z) - 0.009, 0.0048) * step(1e-6, p.x * garment.outer);
    colour = mix(colour, accent, garment.trim * piping);

    float toHem = insideHems(surface.hit);
    float seams = line(toHem - garment.cuff, 0.3 * trace.pen) * step(0.001, garment.cuff);
    float drift = blots(p * vec3(10.0, 6.0, 10.0) + personSeed() + garment.outer);
    float patches = blots(p * vec3(13.0, 8.0, 13.0) - personSeed() + garment.outer);

    // A limb's cloth bunches at the joint and above the cuff; a skirt's falls from the hips.
    float slant = garment.outer * clamp(p.y * 9.0, -0.8, 1.3);
    float phase = (p.y + slant * p.x + 0.6 * p.z) * 11.0 + 0.4 * drift;
    float bunched = max(fadeOut(0.02, 0.14, abs(p.y)), fadeOut(0.03, 0.16, toHem));
    float strain = 0.14 + 0.42 * bunched + 0.42 * patches;
    if (garment.cut == CUT_SKIRT) {
        phase = unroll(p, 2.2).x + 0.3 * drift;
        strain = fadeOut(-0.4, -0.1, p.y) * (0.62 + 0.4 * patches);
    } else if (garment.cut == CUT_SEAT) {
        strain = 0.15;
        seams = seatSeams(p, 0.3 * trace.pen);
        float belt = garment.trim * fill(-0.035 - p.y);
        bool buckle = abs(p.x) < 0.018 && p.z > 0.0;
        colour = mix(colour, buckle ? vec3(0.85, 0.72, 0.4) : vec3(0.33, 0.19, 0.13), belt);
    }
    Creases creases = crease(phase, strain, penFragments(trace));

    // Flattening the normal along the limb hides the balls at its joints.
    vec3 normal = normalize(surface.hit.normal * vec3(1.0, 0.45, 1.0));
    float light = dot(normal, v_key) + creases.light + 0.2 * drift - 2.0 * surface.lining;
    colour = clothTones(colour, light) * (1.0 - 0.3 * surface.lining);
    colour = mix(colour, inkFor(ground), 0.7 * max(seams, creases.ink));
    finishStroke(trace, surface, colour, light, ground);
}
