// Where hair ends, in head space. The hair brush cuts along it; the face brush lays its shadow.

#include "figures/paintbox.glsl"

struct Haircut {
    float brow;    // the height of the hairline at the parting
    float parting; // its angle round the head
    float sweep;   // how steeply the hair falls from the parting
    float fall;    // how far hair hangs below the eyes; 0 leaves the ears free
};

Haircut readHaircut(vec4 traits) {
    return Haircut(traits.x, traits.y, traits.z, traits.w);
}

// How far a point lies inside the hair, roughly in metres.
float insideHair(Haircut cut, vec3 p) {
    float angle = atan(p.x, p.z + 1e-5);
    float around = abs(angle);
    float fromParting = abs(angle - cut.parting);
    float forehead = cut.brow - cut.sweep * fromParting * (0.5 + 0.5 * fromParting);
    float points = abs(fract(angle * 3.5 + 0.25 * wave(angle * 1.3)) - 0.5);

    float temple = mix(max(forehead, 0.02), -0.018, smoothstep(0.8, 1.2, around));
    float overEar = mix(temple, 0.02, smoothstep(1.28, 1.42, around));
    float cropped = mix(overEar, -0.07, smoothstep(1.65, 2.3, around)) + 0.008 * points;

    float besideFace = (around - 1.02 - 1.5 * max(-p.y - 0.06, 0.0)) * 0.08;
    float opening = max(p.y - forehead - 0.006 * points, besideFace);
    float hanging = min(opening, p.y + cut.fall - 0.2 * cut.fall * points);
    return cut.fall > 0.0 ? hanging : p.y - cropped;
}
