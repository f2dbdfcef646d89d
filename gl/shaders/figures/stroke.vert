// Wraps one stroke in a quad that faces the eye. With DAB it is drawn in one pass, at the depth of
// a card just before it, so that the driver can skip it where it is hidden.
//
// Paint space is the body part's own frame on a person 1.75 m tall: faces and clothes are drawn in
// it, and all lengths that are handed on are in its units. flatten.glsl explains capsule space.

#include "figures/flatten.glsl"
#include "figures/lighting.glsl"
#include "figures/owner.glsl"
#include "figures/pen.glsl"
#include "lib/quad.glsl"

layout(location = 0) in vec4 a_start;        // world position, radius
layout(location = 1) in vec4 a_end;          // world position, radius
layout(location = 2) in vec4 a_side;         // world direction of the radii; the person's seed
layout(location = 3) in vec4 a_form;         // squash, cap, bulge, roughness
layout(location = 4) in vec4 a_tuck;         // ink pushed back at start, middle and end; fineness
layout(location = 5) in vec4 a_bend;         // world offset a third of the way along; open + erased
layout(location = 6) in vec4 a_paint_origin; // the paint frame in the world; its height if standing
layout(location = 7) in vec4 a_paint_right;  // its axes are as long as its scale; how wet it is
layout(location = 8) in vec4 a_paint_up;     // how dirty it is
layout(location = 9) in uvec4 a_colours;     // four 0xBBGGRR colours, named by the brush
layout(location = 10) in vec4 a_traits_0;    // numbers, named by the brush
layout(location = 11) in vec4 a_traits_1;
layout(location = 12) in vec4 a_traits_2;
layout(location = 13) in vec4 a_traits_3;
layout(location = 14) in vec4 a_traits_4;
layout(location = 15) in vec4 a_traits_5;    // of a dab: its card's world offset, and lift

#define VARYING out
#include "figures/stroke_varyings.glsl"
#ifdef DAB
#include "figures/dab_palette.glsl"
#endif

uniform float u_first_number; // Of this draw's strokes.

// The brush must cover the very pixels that were traced.
invariant gl_Position;

const float DRAWINGS_A_SECOND = 8.0;
const int OPEN_START = 1;
const int OPEN_END = 2;
const float NEVER = 9.0;
// A dab has no ink round an end that is tucked further than this.
const float DEEPEST_DAB_INK = 0.009;
// Metres before the eye touches a stroke, over which it is erased.
const float ERASED_OVER = 0.1;

// A stroke that reaches round the eye has no quad that could hold it.
float clearOfEye(Flat f) {
    return f.range - abs(f.behind.x) - 1.3 * max(a_start.w, a_end.w) - 0.05;
}

// All that the outline and the depth follow from. `bend` is in capsule space.
void shape(Flat f, vec3 corner, vec3 bend, float sideOn, float scale) {
    vec3 axis = f.axis / scale;
    float taper = (f.radii.y - f.radii.x) / scale;
    float a = axis.x * axis.x - taper * taper;
    v_point = (corner - f.start - f.ahead * f.behind.x) * f.rulers / scale;
    v_capsule = vec4(f.radii.x / scale, taper, axis.x, axis.z);
    v_nearest = vec2(1.0, taper * inversesqrt(max(a, 1e-10))) / axis.x;
    v_form = vec4(a_form.z * sideOn, a_form.w, bend.yz);
    v_outward = vec3(dot(f.rulers[0], f.along), f.across * mat2x3(f.rulers));
    v_depth = vec2(scale / (f.range * dot(f.rulers[2], f.ahead)), u_far / (u_far - u_near));
}

void paint(vec3 corner, mat3 worldToPaint, float scale) {
    v_paint = worldToPaint * (corner - a_paint_origin.xyz) / scale;
    v_paint_eye = worldToPaint * (u_eye - a_paint_origin.xyz) / scale;
    v_traits = vec4[6](a_traits_0, a_traits_1, a_traits_2, a_traits_3, a_traits_4, a_traits_5);

    // Mirrored by `Stains` in stains.rs.
    float wet = a_paint_right.w;
    float dirty = a_paint_up.w;
    float mudLine = dirty < 0.02 ? -NEVER : min(0.8 * dirty, 0.42) - 0.1;
    v_stains.xy = vec2(1.5 - 1.7 * wet, mudLine) - a_paint_origin.w;
    v_stains.zw = smoothstep(vec2(0.0, 0.5), vec2(0.12, 0.85), vec2(wet, dirty));
}

#ifdef DAB
// `ends` is as for quadCorner.
void readyDab(Flat f, vec2 ends, float scale, Lighting lighting) {
    v_caps = mix(vec2(-1.0), vec2(1.0), lessThan(a_tuck.xz, vec2(DEEPEST_DAB_INK))) / ends;
    float pixel = v_pen.y;
    // Folds of under a pixel would only make its edges crawl.
    v_form.y *= smoothstep(0.1, 0.7, a_tuck.w) * (1.0 - smoothstep(0.014, 0.028, pixel));
    v_dab_pen = vec3(drawnWidth(v_pen.x, pixel), 1.5 / pixel, inkStrength(v_pen.x, pixel));
    vec3 up = a_paint_up.xyz / (scale * scale);
    v_heights.x = dot(a_start.xyz - a_paint_origin.xyz, up);
    v_heights.y = dot(a_end.xyz - a_start.xyz, up) * scale / max(f.axis.x, 0.5 * f.radii.x);
    mixPalette(a_colours, int(a_traits_1.x), pixel, a_tuck.w, lighting);
}
#else
void readyStroke(Flat f, vec3 corner, bvec2 open, mat3 worldToPaint, float scale,
                 Lighting lighting) {
    float a = v_capsule.z * v_capsule.z - v_capsule.y * v_capsule.y + 1e-9;
    float slope = v_capsule.w;
    v_crossing = vec2(1.0, slope * inversesqrt(max(a + slope * slope, 1e-10))) / a;
    v_tuck = a_tuck.xyz * scale / f.range;
    v_hems.xy = normalize(f.axis.xz) * a_form.y;
    v_hems.zw = mix(vec2(-NEVER, NEVER), vec2(0.0, length(f.axis) * a_form.y / scale), open);
    v_to_normal = worldToPaint * f.rulers;
    v_colours = a_colours;
    v_erased = max(fract(a_bend.w), 1.0 - clearOfEye(f) / ERASED_OVER);
    v_wrought = smoothstep(1.0, 1.5, a_tuck.w);

    v_key = worldToPaint * lighting.key;
    v_sunlit = lighting.sunlit;
    v_sunless = lighting.sunless;
    v_shaded = lighting.shaded;
    v_gleam = lighting.gleam;
    v_veil = lighting.veil;
    v_ink = lighting.ink;
    vec2 fromCentre = abs(shadowPlace(a_paint_origin.xyz, UP).near.xy - 0.5);
    bool near = max(fromCentre.x, fromCentre.y) < 0.45;
    ShadowPlace point = shadowPlace(corner, UP);
    ShadowPlace eye = shadowPlace(u_eye, UP);
    v_shadow_point = near ? point.near.xyw : point.far.xyw;
    v_shadow_eye = near ? eye.near.xywz : eye.far.xywz;
    v_throng_point = throngPlace(corner, ABOVE_OWN_SKIN);
    v_throng_eye = throngPlace(u_eye, ABOVE_OWN_SKIN);
}
#endif

// Where a corner is drawn: a dab's at its card, a stroke's at its turn to be painted.
vec4 placed(Flat f, vec3 corner) {
    vec4 clip = u_view_projection * vec4(corner, 1.0);
    float number = u_first_number + float(gl_InstanceID);
#if defined(DAB)
    float layering = dot(a_traits_5, vec4(f.ahead, -1.0));
    vec2 fronts = f.behind - f.radii * length(f.ahead * f.shape) + layering;
    float alongRay = 1.0 + (stripCorner().y < 0.0 ? fronts.x : fronts.y) / f.range;
    vec4 card = u_view_projection * vec4(mix(u_eye, corner, alongRay), 1.0);
    clip.z = card.z / card.w * clip.w;
#elif defined(TRACING)
    v_owner = ownerColour(number);
#else
    clip.z = (2.0 * ownerDepth(number + 0.5) - 1.0) * clip.w;
#endif
    return clearOfEye(f) < 0.0 ? CULLED : clip;
}

void main() {
    Flat f = flatten(a_start, a_end, a_side.xyz, vec3(1.0, a_form.yx));
    float scale = length(a_paint_up.xyz);
    vec3 right = a_paint_right.xyz / scale;
    vec3 up = a_paint_up.xyz / scale;
    mat3 worldToPaint = transpose(mat3(right, up, cross(right, up)));

    // Muscle and curves fade as the stroke comes to point at the eye.
    float sideOn = f.axis.x * f.axis.x / dot(f.axis, f.axis);
    vec3 bend = a_bend.xyz * f.rulers * sideOn / scale;
    float pixel = f.range * u_pixel_angle / scale;
    float drawing = mod(floor(u_seconds * DRAWINGS_A_SECOND), 64.0);
    float pen = penWidth(pixel, max(a_start.w, a_end.w) / scale);
    v_pen = vec4(pen, pixel, a_side.w, a_side.w + 0.382 * drawing);

    // An open end shows as an ellipse, which is the flatter the more it is seen from the side.
    bvec2 open = notEqual(ivec2(a_bend.w) & ivec2(OPEN_START, OPEN_END), ivec2(0));
    vec2 ends = mix(vec2(1.0), vec2(min(sqrt(max(1.0 - sideOn, 0.0)) + 0.12, 1.0)), open);
    float swell = max(a_form.z * sideOn + stripCorner().x * bend.y, 0.0);
    vec3 room = vec3(swell, a_form.w, widestInk(v_pen.x, pixel)) * scale;
    vec3 corner = quadCorner(f, stripCorner(), ends, room);
    gl_Position = placed(f, corner);
    shape(f, corner, bend, sideOn, scale);
    paint(corner, worldToPaint, scale);

    // All strokes of one paint are lit at its origin, so no seam shows between them.
    Lighting lighting = lightingAt(a_paint_origin.xyz);
    v_screen_key = lighting.key * mat3(f.along, f.across, -f.ahead);
#ifdef DAB
    readyDab(f, ends, scale, lighting);
#else
    readyStroke(f, corner, open, worldToPaint, scale, lighting);
#endif
}
