// Where hair ends, in head space. The hair brush cuts along it; the face brush lays its shadow.

#include "figures/paintbox.glsl"

const float NO_HAIR = 1.0; // As the height of a hairline.

struct Haircut {
    float brow;    // the height of the hairline at the parting
    float parting; // its angle round the head
    float sweep;   // how steeply the hair falls from the parting
    float fall;    // how far hair hangs below the eyes; if negative, how far above them it ends
};

Haircut readHaircut(vec4 traits) {
    return Haircut(traits.x, traits.y, traits.z, traits.w);
}

// Radians from the nose, within 4 degrees.
float roundHead(vec3 p) {
    return 1.571 * (1.0 - p.z / (abs(p.x) + abs(p.z) + 1e-6)) * (p.x < 0.0 ? -1.0 : 1.0);
}

// How far a point lies inside the hair, roughly in metres.
float insideHair(Haircut cut, vec3 p) {
    float angle = roundHead(p);
    float around = abs(angle);
    float fromParting = abs(angle - cut.parting);
    float forehead = cut.brow - cut.sweep * fromParting * (0.5 + 0.5 * fromParting);
    float points = abs(fract(angle * (3.2 + 0.25 * angle)) - 0.5);

    vec3 past = clamp((around - vec3(0.82, 1.27, 1.7)) * vec3(2.9, 7.0, 1.8), 0.0, 1.0);
    float edge = mix(mix(mix(max(forehead, 0.02), -0.018, past.x), 0.02, past.y), -0.07, past.z);
    float wreath = cut.fall < 0.0 ? 0.16 * p.z + 0.012 * points - cut.fall - p.y : 1.0;
    float cropped = min(p.y - edge - 0.008 * points, wreath);

    float besideFace = (around - 1.0 - 1.5 * max(-p.y - 0.06, 0.0)) * 0.08;
    float opening = max(p.y - forehead - 0.006 * points, besideFace);
    float hanging = min(opening, p.y + cut.fall - 0.2 * cut.fall * points);
    return cut.brow >= NO_HAIR ? -1.0 : cut.fall > 0.0 ? hanging : cropped;
}
