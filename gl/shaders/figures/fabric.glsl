// Prints and creases, shared by the trunk and cloth brushes.

#include "figures/outline.glsl"

const vec3 BRASS = vec3(0.9, 0.74, 0.36);

// Cloth unrolled from a tube round the y axis. The back mirrors the front, so there is no seam.
vec2 unroll(vec3 p, float radius) {
    return vec2(1.57 * radius * p.x / (abs(p.x) + abs(p.z) + 1e-5), p.y);
}

vec3 flowers(vec2 cloth, vec3 ground, vec3 petal) {
    vec2 grid = cloth / 0.075;
    grid.x += 0.5 * floor(grid.y);
    float chance = hash(floor(grid));
    vec2 p = fract(grid) - 0.5 + 0.27 * (vec2(chance, fract(chance * 7.0)) - 0.5);
    float x = dot(normalize(p + 1e-6), normalize(vec2(chance - 0.5, 0.3)));
    float fivePetals = x * (5.0 + x * x * (16.0 * x * x - 20.0)); // cos(5 acos x)
    float reach = (0.19 + 0.12 * chance) * (1.0 + 0.22 * fivePetals);
    vec3 colour = mix(ground, petal, fill(length(p) - reach));
    return mix(colour, vec3(0.95, 0.68, 0.2), fill(length(p) - 0.075));
}

// Plain unless PRINTED is defined.
vec3 printed(int pattern, vec3 p, vec2 cloth, vec3 ground, vec3 accent) {
#ifdef PRINTED
    float speckle = blots(p * 58.0);
    cloth += 0.003 * wave(cloth.x * 9.0 + cloth.y * 5.0);
    if (pattern == PATTERN_STRIPES) {
        return mix(ground, accent, fill(wave(cloth.y / 0.046) + 0.25));
    }
    if (pattern == PATTERN_PLAID) {
        float bands = fill(wave(cloth.x / 0.07) + 0.2) + fill(wave(cloth.y / 0.07) + 0.2);
        return mix(ground, accent, 0.42 * bands);
    }
    if (pattern == PATTERN_FLOWERS) {
        return flowers(cloth, ground, accent);
    }
    if (pattern == PATTERN_TIE_DYE) {
        float ring = wave(distance(cloth, vec2(0.02, 0.2)) / 0.13 + 0.16 * speckle);
        return mix(mix(ground, SUNLIGHT, 0.6 * fill(ring - 0.15)), accent, fill(ring + 0.4));
    }
    if (pattern == PATTERN_SPOTS) {
        return mix(ground, accent, fill(speckle + 0.33));
    }
#endif
    return ground;
}

struct Creases {
    float dark; // taken from the light, so that the shade runs out along a fold in a point
    float ink;
};

// Folds along the whole values of `phase`: each a sharp edge with a hollow under it, and of its own
// depth. `strain`, from 0 to 1, says how bunched the cloth is; the deepest folds are inked too.
Creases crease(float phase, float strain, float penFragments) {
    float fold = floor(phase + 0.75);
    float past = phase - fold;
    float spread = 0.35 + 0.4 * smallness(); // Far off, only the deepest are left.
    float depth = clamp(strain - spread * fract(0.618 * fold + personSeed()), 0.0, 1.0);
    float hollow = max(1.0 - max(8.0 * past, -2.2 * past), 0.0);
    float pressure = 2.0 * depth - 0.7 - 0.5 * smallness();
    float fragmentsAway = abs(past) / max(fwidth(phase), 1e-6);
    float ink = clamp(pressure * penFragments - fragmentsAway + 0.5, 0.0, 1.0);
    return Creases(max(1.45 * depth * hollow - 0.14, 0.0), ink * clamp(4.0 * pressure, 0.0, 1.0));
}

// Folds cut into the light, and leave what is in shade already as one calm shape.
float folded(float light, float dark) {
    return max(light - dark, min(light, 0.5 * (SHADE_EDGE + DEEP_EDGE)));
}
