// Wraps one stroke in a quad that faces the eye.
//
// Three spaces meet here. World space is metres. Paint space is the body part's own frame on a
// person 1.75 m tall: faces and clothes are drawn in it. Capsule space is paint space turned and
// stretched until the stroke is a round tapered capsule that runs up the y axis from the origin.

#include "figures/lighting.glsl"
#include "figures/owner.glsl"
#include "figures/pen.glsl"
#include "lib/quad.glsl"

layout(location = 0) in vec4 a_start;        // world position, radius
layout(location = 1) in vec4 a_end;          // world position, radius
layout(location = 2) in vec3 a_side;         // world direction in which the radii are measured
layout(location = 3) in vec4 a_form;         // squash, cap, bulge, roughness
layout(location = 4) in vec3 a_tuck;         // ink pushed back at the start, middle and end
layout(location = 5) in vec3 a_hems_seed;    // start cut open, end cut open, the person's seed
layout(location = 6) in vec3 a_paint_origin; // the paint frame in world space; the length of
layout(location = 7) in vec3 a_paint_right;  // its axes is the person's scale
layout(location = 8) in vec3 a_paint_up;
layout(location = 9) in uvec4 a_colours;     // four 0xBBGGRR colours, named by the brush
layout(location = 10) in vec4 a_traits_0;    // twenty numbers, named by the brush
layout(location = 11) in vec4 a_traits_1;
layout(location = 12) in vec4 a_traits_2;
layout(location = 13) in vec4 a_traits_3;
layout(location = 14) in vec4 a_traits_4;

#define VARYING out
#include "figures/stroke_varyings.glsl"

uniform float u_first_number; // Of this draw's strokes.

// The brush must cover the very pixels that were traced.
invariant gl_Position;

const float PERSPECTIVE_MARGIN = 1.04;
const float DRAWINGS_A_SECOND = 8.0;

// The corner of the trapezium round both ends, in the plane through the stroke's middle.
// `shape` takes the unit ball to the ellipsoid that is swept along the stroke.
vec3 quadCorner(mat3 shape, float swell) {
    vec3 middle = 0.5 * (a_start.xyz + a_end.xyz);
    float range = distance(middle, u_eye);
    vec3 ahead = (middle - u_eye) / range;

    vec2 depths = vec2(dot(a_start.xyz - u_eye, ahead), dot(a_end.xyz - u_eye, ahead));
    vec2 enlarge = range / max(depths, 1e-3);
    vec3 start = u_eye + (a_start.xyz - u_eye) * enlarge.x;
    vec3 end = u_eye + (a_end.xyz - u_eye) * enlarge.y;
    vec2 radii = (vec2(a_start.w, a_end.w) + swell) * enlarge * PERSPECTIVE_MARGIN;

    vec3 across = normalize(cross(ahead, end - start + 1e-4 * shape[0]));
    vec3 along = cross(across, ahead);
    float pixel = range * u_pixel_angle;
    float ink = drawnWidth(1.8 * penWidth(pixel), pixel);
    float span = dot(end - start, along);
    vec2 caps = radii * length(along * shape) + ink;

    float x = stripCorner().y < 0.0 ? min(-caps.x, span - caps.y) : max(caps.x, span + caps.y);

    // The long side leans with the taper, and is pushed out until it clears both ends.
    float taper = (radii.y - radii.x) * length(across * shape);
    float lean = taper / (max(span, 0.0) + 3.0 * abs(taper) + 1e-6);
    vec3 side = stripCorner().x * across;
    vec2 clear = radii * length((side - lean * along) * shape) - vec2(0.0, lean * span);
    return start + along * x + side * (max(clear.x, clear.y) + 1.06 * ink + lean * x);
}

// A stroke that reaches round the eye has no quad that could hold it.
bool touchesEye() {
    vec3 middle = 0.5 * (a_start.xyz + a_end.xyz);
    vec3 ahead = normalize(middle - u_eye + 1e-6);
    float nearest = min(dot(a_start.xyz - u_eye, ahead), dot(a_end.xyz - u_eye, ahead));
    return nearest < 1.3 * max(a_start.w, a_end.w) + 0.05;
}

// All strokes of one paint are lit at its origin, so no seam shows between them.
void light(vec3 corner, mat3 worldToPaint) {
    Lighting lighting = lightingAt(a_paint_origin);
    v_key = worldToPaint * lighting.key;
    v_sunlit = lighting.sunlit;
    v_sunless = lighting.sunless;
    v_shaded = lighting.shaded;
    v_gleam = lighting.gleam;
    v_veil = lighting.veil;
    v_ink = lighting.ink;

    vec2 fromCentre = abs(shadowPlace(a_paint_origin, UP).near.xy - 0.5);
    bool near = max(fromCentre.x, fromCentre.y) < 0.45;
    ShadowPlace point = shadowPlace(corner, UP);
    ShadowPlace eye = shadowPlace(u_eye, UP);
    v_shadow_point = near ? point.near.xyw : point.far.xyw;
    v_shadow_eye = near ? eye.near.xywz : eye.far.xywz;
    v_throng_point = throngPlace(corner, ABOVE_OWN_SKIN);
    v_throng_eye = throngPlace(u_eye, ABOVE_OWN_SKIN);
}

void main() {
    vec3 axis = normalize(a_end.xyz - a_start.xyz);
    vec3 front = normalize(cross(a_side, axis) + 1e-6);
    mat3 frame = mat3(cross(axis, front), axis, front);
    vec3 stretch = vec3(1.0, a_form.y, a_form.x);

    float scale = length(a_paint_up);
    vec3 right = a_paint_right / scale;
    vec3 up = a_paint_up / scale;
    mat3 worldToPaint = transpose(mat3(right, up, cross(right, up)));

    mat3 shape = mat3(frame[0], frame[1] * stretch.y, frame[2] * stretch.z);
    vec3 corner = quadCorner(shape, (max(a_form.z, 0.0) + a_form.w) * scale);
    gl_Position = touchesEye() ? CULLED : u_view_projection * vec4(corner, 1.0);
    float number = u_first_number + float(gl_InstanceID);
#ifdef TRACING
    v_owner = ownerColour(number);
#else
    gl_Position.z = (2.0 * ownerDepth(number + 0.5) - 1.0) * gl_Position.w;
#endif

    v_point = (corner - a_start.xyz) * frame / (stretch * scale);
    v_eye = vec4((u_eye - a_start.xyz) * frame / (stretch * scale), u_pixel_angle);
    v_capsule.xyz = vec3(a_start.w, a_end.w, distance(a_start.xyz, a_end.xyz) / stretch.y) / scale;
    v_capsule.w = u_far / (u_far - u_near);
    v_form = a_form;
    v_tuck = a_tuck;
    v_hems_seed = vec4(a_hems_seed, mod(floor(u_seconds * DRAWINGS_A_SECOND), 64.0));
    v_paint_turn = worldToPaint * frame;
    v_paint_start = worldToPaint * (a_start.xyz - a_paint_origin) / scale;
    v_colours = a_colours;
    v_traits = vec4[5](a_traits_0, a_traits_1, a_traits_2, a_traits_3, a_traits_4);
    light(corner, worldToPaint);
}
