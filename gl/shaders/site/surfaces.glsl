// The pigments of the ground. The maps hold smooth fields; cutting them at brush-shifted
// thresholds gives crisp painted shapes at any distance.

#include "lib/paint.glsl"

// Each surface is there where its value passes 0.5.
struct Soil {
    float bare;
    float cobbles;
    float gravel;
    float forest;
    float field;
    float tar;
    float concrete;
    float lanes;   // Lanes from a road's left line.
    float hollow;  // How readily water stands here.
    float patches; // Dark to light.
};

struct Detail {
    float stone; // 1 within a cobble, 0 in a joint.
    float value; // That cobble's own.
    float brush;
    float pebbles;
};

const vec3 GRASS_DEEP = vec3(0.34, 0.54, 0.27);
const vec3 GRASS = vec3(0.50, 0.65, 0.27);
const vec3 GRASS_DRY = vec3(0.67, 0.73, 0.32);
const vec3 MOSS = vec3(0.30, 0.46, 0.27);
const vec3 BILBERRY = vec3(0.42, 0.53, 0.27);
const vec3 NEEDLES = vec3(0.70, 0.55, 0.33);
const vec3 EARTH_DAMP = vec3(0.77, 0.59, 0.42);
const vec3 EARTH = vec3(0.86, 0.70, 0.49);
const vec3 SAND = vec3(0.93, 0.80, 0.58);
const vec3 GRAVEL = vec3(0.84, 0.77, 0.68);
const vec3 FURROW = vec3(0.58, 0.42, 0.31);
const vec3 STONE_COOL = vec3(0.69, 0.64, 0.63);
const vec3 STONE_WARM = vec3(0.88, 0.74, 0.62);
const vec3 CONCRETE = vec3(0.78, 0.75, 0.71);
const vec3 TAR = vec3(0.56, 0.54, 0.63);
const vec3 ROAD_PAINT = vec3(0.93, 0.91, 0.84);
const vec3 TURF_EDGE = vec3(0.33, 0.40, 0.22);
const vec3 JOINT = vec3(0.52, 0.44, 0.37);
const float MOST_LANES = 8.0; // Mirrored in render's layout.rs.
const float SLAB = 3.0;       // Metres, like the two below.
const float FURROW_PITCH = 1.5;
const float DASH_PITCH = 9.0;

Soil soilOf(vec4 layoutTexel, vec4 land) {
    vec3 paired = 2.0 * vec3(layoutTexel.g, land.rg) - 1.0;
    return Soil(layoutTexel.r, paired.x, -paired.x, -paired.y, paired.y, paired.z, -paired.z,
                land.a * MOST_LANES - 1.0, layoutTexel.b, layoutTexel.a);
}

vec3 threeTones(vec3 dark, vec3 middle, vec3 light, float value) {
    return value < 0.38 ? dark : value < 0.6 ? middle : light;
}

// 0 on each whole number, 0.5 between two.
vec2 fromWhole(vec2 value) {
    return abs(fract(value + 0.5) - 0.5);
}

vec3 growth(Soil soil, Detail detail, float patches) {
    vec3 meadow = threeTones(GRASS_DEEP, GRASS, GRASS_DRY, patches + 0.5 * soil.bare);
    vec3 forestFloor = threeTones(MOSS, BILBERRY, NEEDLES, patches + 0.05 + 0.5 * soil.bare);
    return soil.forest + 0.8 * detail.brush > 0.5 ? forestFloor : meadow;
}

// Lines that are finer than a pixel would shimmer, so they fade with `nearness`.
vec3 bareGround(Soil soil, Detail detail, float patches, vec2 place, float nearness) {
    vec3 earth = threeTones(EARTH_DAMP, EARTH, SAND, patches - 0.45 * soil.hollow + 0.1);
    vec3 gravel = mix(earth, GRAVEL, 0.62) * (1.0 + 1.2 * (detail.pebbles - 0.5));
    float row = fromWhole(place / FURROW_PITCH).y + 0.3 * detail.brush;
    vec3 rows = row < 0.13 ? GRASS_DEEP : row < 0.3 ? FURROW : EARTH_DAMP;
    vec3 field = mix(mix(FURROW, GRASS, 0.5 * patches), rows, 0.35 + 0.65 * nearness);
    vec3 loose = soil.gravel + 0.5 * detail.brush > 0.5 ? gravel : earth;
    return soil.field + 0.3 * detail.brush > 0.5 ? field : loose;
}

// Stones drop out one by one towards the border.
vec3 cobbled(vec3 pigment, Soil soil, Detail detail, float patches) {
    float warmth = clamp(detail.value * 1.2 + soil.patches - 0.6, 0.0, 1.0);
    vec3 joint = mix(JOINT, pigment * 0.9, edge(0.55, patches, 10.0));
    vec3 paving = mix(joint, mix(STONE_COOL, STONE_WARM, warmth), detail.stone);
    return soil.cobbles + 0.6 * (detail.value - 0.5) > 0.5 ? paving : pigment;
}

vec3 sealed(vec3 pigment, Soil soil, Detail detail, float patches, vec2 place, float nearness) {
    vec3 weathering = threeTones(vec3(0.87, 0.88, 0.92), vec3(1.0), vec3(1.1, 1.08, 1.03), patches);
    // Cracks run along the joints of cobbles that are not there, and only in places.
    float cracked = edge(patches, 0.36, 20.0) * nearness * (1.0 - detail.stone);
    weathering *= 0.67 + 0.58 * detail.pebbles + 0.08 * step(0.1, detail.brush) - 0.2 * cracked;
    vec2 seams = fromWhole(place / SLAB);
    bool seam = min(seams.x, seams.y) < 0.011 + 0.03 * detail.brush;
    vec3 concrete = mix(CONCRETE, JOINT, seam ? nearness : 0.0);

    vec2 marks = fromWhole(vec2(soil.lanes, 0.5 * soil.lanes));
    bool gap = marks.y > 0.25 && fract((place.x + place.y) / DASH_PITCH) > 0.45;
    bool line = soil.lanes > -0.3 && marks.x < 0.036 + 0.03 * detail.brush && !gap;
    vec3 tar = mix(TAR, ROAD_PAINT, line ? 0.4 + 0.6 * nearness : 0.0);

    bool hard = max(soil.tar, soil.concrete) + 0.2 * detail.brush > 0.5;
    return hard ? (soil.tar > 0.0 ? tar : concrete) * weathering : pigment;
}

vec3 groundPigment(Soil soil, Detail detail, vec2 place, float range) {
    float patches = soil.patches + 0.26 * detail.brush;
    float wear = soil.bare + 0.42 * detail.brush;
    float nearness = clamp(1.3 - range / 70.0, 0.0, 1.0);
    vec3 bare = bareGround(soil, detail, patches, place, nearness);
    vec3 pigment = mix(growth(soil, detail, patches), bare, edge(0.5, wear, 35.0));
    pigment *= 0.5 + detail.pebbles;

    // A broken dark line runs where the turf ends.
    float lineWidth = 0.06 * (0.62 - patches) + 0.1 * detail.brush;
    pigment = abs(wear - 0.49) < lineWidth ? TURF_EDGE : pigment;
    return sealed(cobbled(pigment, soil, detail, patches), soil, detail, patches, place, nearness);
}
