// The cut of a top, for the trunk's brushes. Fields are negative inside, and roughly in metres.
// Paint space: the origin is the middle of the waist, y up the spine, z forward.

#include "figures/outline.glsl"

const float NAPE = 0.43;
const vec3 STRAP = vec3(0.2, 0.17, 0.23);

const int NECK_CREW = 0;
const int NECK_SCOOP = 1;
const int NECK_VEE = 2;
const int NECK_COLLAR = 3;
const int NECK_HOOD = 4;
const int LAYER_NONE = 0;
const int LAYER_JACKET = 1;
const int LAYER_WAISTCOAT = 2;
const int LAYER_DUNGAREES = 3;
const int LAYER_BRACES = 4;
const int LAYER_APRON = 5;
const int EMBLEM_NONE = 0;
const int EMBLEM_SUN = 1;
const int EMBLEM_BOLT = 2;
const int EMBLEM_SPIRAL = 3;
const int STRAPS_NONE = 0;
const int STRAPS_BAG = 1;

struct Top {
    int straps;
    int neck;
    int layer;
    int emblem;
    int pattern;
    float hem;        // the height below which the trunk is bare
    float sleeveless; // this and the other switches are 0 or 1
    float isNeck;
    float bust;
    float belly;
    float necklace;
    float wrung;      // how far the chest is turned and tipped against the hips, from -1 to 1
};

Top readTop() {
    ivec4 kinds = ivec4(v_traits[0]);
    return Top(kinds.x, kinds.y, kinds.z, kinds.w,
               int(v_traits[1].x), v_traits[1].y, v_traits[1].z, v_traits[1].w,
               v_traits[2].x, v_traits[2].y, v_traits[2].z, v_traits[2].w);
}

// The normal of one smooth body, so that shadows run unbroken over the strokes it is built from.
vec3 trunkForm(Top top, vec3 p, float front) {
    vec3 form = normalize(vec3(p.x, 0.0, 1.5 * p.z + 1e-4));
    form.y = 0.8 * smoothstep(0.24, 0.42, p.y) * (1.0 - top.isNeck);
    form.y += (1.0 - front) * 0.32 * wave(2.7 * p.y + 0.2); // Shoulder blades, hollow and seat.
    float fromNipple = abs(p.x) - 0.06;
    float underBust = arch(p.y - 3.0 * fromNipple * fromNipple, 0.125, 0.2);
    form.y -= front * 0.8 * top.bust * underBust * fadeOut(0.12, 0.2, abs(p.x));
    form.y += front * top.belly * clamp(9.0 * (p.y - 0.07), -1.0, 0.35);
    return normalize(form);
}

float neckline(Top top, vec3 p, float front) {
    bool pointed = top.neck == NECK_VEE || top.neck == NECK_COLLAR;
    vec2 radii = top.neck == NECK_SCOOP ? vec2(0.082, 0.12) : vec2(0.066, 0.06);
    radii *= top.neck == NECK_HOOD ? 0.8 : 1.0;
    radii.y = mix(0.3 * radii.y + 0.008, radii.y, front);
    float hole = oval(vec2(p.x, min(p.y, NAPE)), vec2(0.0, NAPE), radii) * radii.y;
    float point = top.neck == NECK_VEE ? 0.3 : 0.335;
    float vee = max(0.9 * abs(p.x) - 0.45 * (p.y - point), abs(p.x) - 0.062);
    hole = pointed && front > 0.5 ? vee : hole;
    return top.isNeck > 0.5 ? min(hole, NAPE - 0.012 - p.y) : hole;
}

float armhole(vec3 p) {
    return 0.1 * oval(vec2(abs(p.x), min(p.y, 0.37)), vec2(0.21, 0.37), vec2(0.1, 0.145));
}

// Where skin shows.
float bareness(Top top, vec3 p, float neckHole) {
    return min(min(neckHole, p.y - top.hem), top.sleeveless > 0.5 ? armhole(p) : 1.0);
}

// Where the second garment shows.
float layer(Top top, vec3 p, float front) {
    float x = abs(p.x);
    float behind = 1.0 - front;
    float opening = x - 0.042 - 0.1 * abs(p.y - 0.2) + behind;
    float lapels = 0.012 + 0.24 * max(p.y - 0.1, 0.0) - x;
    float waistcoat = max(-armhole(p), mix(lapels, min(0.085 - x, p.y - 0.39), behind));
    float crossed = mix(1.0, clamp(4.2 * p.y - 0.6, 0.0, 1.0), behind);
    float braces = max(abs(x - 0.086 * crossed) - 0.016, -p.y - 0.01);
    float bib = max(x - 0.1 - max(0.13 - p.y, 0.0), p.y - mix(0.275, 0.17, behind));
    float halter = max(abs(x - 0.092 + 0.17 * (p.y - 0.27)) - 0.009, 0.27 + 0.13 * behind - p.y);
    float apron = min(min(bib + behind, halter), abs(p.y - 0.025) - 0.009);

    float field = top.layer == LAYER_JACKET ? opening : 1.0;
    field = top.layer == LAYER_WAISTCOAT ? waistcoat : field;
    field = top.layer == LAYER_DUNGAREES ? min(bib, braces) : field;
    field = top.layer == LAYER_BRACES ? braces : field;
    return top.layer == LAYER_APRON ? apron : field;
}

// Those of a bag or a rucksack.
float straps(Top top, vec3 p) {
    float acrossChest = abs(dot(p.xy - vec2(0.105, 0.4), vec2(0.87, -0.49))) - 0.012;
    float overShoulders = abs(abs(p.x) - 0.092 - 0.3 * max(0.27 - p.y, 0.0)) - 0.02;
    float field = top.straps == STRAPS_BAG ? acrossChest : overShoulders;
    return top.straps == STRAPS_NONE ? 1.0 : max(field, -p.y);
}

// From the middle of the emblem, which keeps clear of a hood and its strings.
vec2 fromEmblem(Top top, vec2 p) {
    return p - vec2(0.0, top.neck == NECK_HOOD ? 0.19 : 0.235);
}

float showsEmblem(Top top, float front) {
    return top.emblem == EMBLEM_NONE ? 0.0 : top.emblem == EMBLEM_SPIRAL ? 1.0 : front;
}

// From where a fall smears it, for `muddied`.
float fromSmear(vec3 p) {
    return 0.25 + 11.0 * distance(p, vec3(0.1, 0.05, 0.08));
}
