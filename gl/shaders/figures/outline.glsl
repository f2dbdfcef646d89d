// Where a fragment lies against the outline of its stroke or dab. Most fragments are hidden and run
// little else, so every sum here counts. flatten.glsl explains u, v and s.

#include "figures/paintbox.glsl"
#include "figures/pen.glsl"
#include "lib/frame.glsl"

#define VARYING in
#include "figures/stroke_varyings.glsl"

out vec4 o_colour;

// The stroke is a ball swept from t = 0 to 1, and is seen as a swept disc.
struct Outline {
    float t;       // of the nearest disc
    float swell;   // 1 a third of the way along, and 0 at both ends
    float radius;  // of that disc
    vec2 radial;   // from its middle, in u and v
    float outside; // distance out from the silhouette, negative within it
    float lit;     // how far the nearest edge faces the light, from -1 to 1
    float bumps;   // what roughness adds to the radius
};

// Of `crumpled`: cloth that bunches on a limb or a trunk, and cloth that hangs in pleats.
const vec2 BUNCHED = vec2(8.5);
const vec2 PLEATED = vec2(0.9, 15.0);

float personSeed() {
    return v_pen.z;
}

// Steps whenever the ink is drawn anew.
float drawing() {
    return v_pen.w;
}

float pixelSize() {
    return v_pen.y;
}

// From 0 to 1 as somebody gets too small for every line to be drawn.
float smallness() {
    return clamp((pixelSize() - 0.005) / 0.008, 0.0, 1.0);
}

// `fill` and `line` for a field that is in metres, which need no derivatives.
float cover(float field) {
    return clamp(0.5 - field / pixelSize(), 0.0, 1.0);
}

float stitch(float field, float halfWidth) {
    return min(cover(abs(field) - halfWidth), 2.0 * halfWidth / pixelSize());
}

// A mark that fades as it gets smaller than a pixel, instead of flickering.
float spot(vec2 offset, vec2 halfSize) {
    vec2 sizes = halfSize / pixelSize();
    vec2 covered = clamp(sizes - abs(offset) / pixelSize() + 0.5, vec2(0.0), min(2.0 * sizes, 1.0));
    return covered.x * covered.y;
}

// The corners that folds make in a silhouette, from -1 to 1, about `grain` to the metre along it
// and across it.
float crumpled(vec2 grain) {
    vec2 phases = grain.x * v_point.x * vec2(1.0, 0.43) + grain.y * v_point.y * vec2(0.45, -0.8);
    vec2 zigzag = abs(fract(phases + personSeed()) - 0.5);
    return 2.0 * (zigzag.x + zigzag.y) - 1.0;
}

// The same for the round bumps of curls.
float curled(float grain) {
    vec2 phases = grain * (v_point.x * vec2(0.9, 0.5) + v_point.y * vec2(0.45, -0.85));
    vec2 fromTop = fract(phases + personSeed()) - 0.5;
    return 1.0 - 4.0 * dot(fromTop, fromTop);
}

Outline outlineOf(float bumps) {
    Outline o;
    o.t = clamp(v_point.x * v_nearest.x + abs(v_point.y) * v_nearest.y, 0.0, 1.0);
    o.swell = 6.75 * o.t * (1.0 - o.t) * (1.0 - o.t);
    o.bumps = v_form.y * bumps;
    o.radius = v_capsule.x + o.t * v_capsule.y + o.swell * v_form.x + o.bumps;
    o.radial = v_point.xy - vec2(o.t * v_capsule.z, o.swell * v_form.z);
#ifdef DAB
    float flatter = v_point.x < 0.0 ? abs(v_caps.x) : v_point.x > v_capsule.z ? abs(v_caps.y) : 1.0;
    o.radial.x *= flatter;
#else
    const float flatter = 1.0;
#endif

    vec2 outward = flatter * o.radial.x * v_outward.xy + vec2(0.0, o.radial.y * v_outward.z);
    float perStep = inversesqrt(dot(outward, outward) + 1e-12);
    float reach = length(o.radial) + 1e-6;
    o.outside = (reach - o.radius) * reach * perStep;
    o.lit = dot(outward, v_screen_key.xy) * perStep;
    return o;
}

// The way from the eye to the point at a depth on this ray, over the way to the quad.
float alongRay(float s) {
    return 1.0 + (s - v_point.z) * v_depth.x;
}

vec3 paintPoint(float s) {
    return mix(v_paint_eye, v_paint, alongRay(s));
}
