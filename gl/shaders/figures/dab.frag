// Two colours, two tones and a few marks. Limbs are inked along their sides only, which keeps
// their joints clean.

#include "figures/paintbox.glsl"
#include "figures/pen.glsl"
#include "lib/frame.glsl"

in vec2 v_point;        // along and across the dab, in metres
flat in vec4 v_capsule; // start radius, end radius, length, cap
flat in vec3 v_style;   // split, ink round the ends, marks
flat in vec3 v_view;    // the key light across the dab and towards the eye, the size of a pixel
flat in vec3 v_facing;  // along, across, towards the eye
flat in uvec3 v_colours;
flat in vec3 v_lit;
flat in vec3 v_shaded;
flat in vec3 v_gleam;
flat in vec3 v_veil;

out vec4 o_colour;

const int MARKS_NONE = 0;
const int MARKS_STRIPES = 1;
const int MARKS_DOTS = 2;
const int MARKS_OPEN_JACKET = 3;
const int MARKS_FACE = 4;
const int MARKS_SUNGLASSES = 5;

// Soft-edged, so that marks smaller than a pixel fade instead of flickering.
float spot(vec2 offset, vec2 halfSize, float pixel) {
    vec2 most = min(2.0 * halfSize / pixel, 1.0);
    vec2 cover = clamp((halfSize - abs(offset)) / pixel + 0.5, vec2(0.0), most);
    return cover.x * cover.y;
}

// Eyes and a mouth, slid across the dab as the head turns.
float faceMarks(bool sunglasses, float pixel) {
    vec2 p = v_point - 0.055 * v_facing.xy;
    vec2 eyeSize = sunglasses ? vec2(0.017, 0.03) : vec2(0.007, 0.014);
    float eyes = spot(vec2(p.x - 0.012, abs(p.y) - 0.035 * v_facing.z), eyeSize, pixel);
    float mouth = spot(vec2(p.x - 0.085, p.y), vec2(0.004, 0.022), pixel);
    return (eyes + 0.7 * mouth) * step(0.0, v_facing.z);
}

float clothMarks(int marks, float pixel) {
    vec2 bands = wave(vec3(v_point / (marks == MARKS_DOTS ? 0.08 : 0.055), 0.0)).xy;
    float print = 0.015 * (marks == MARKS_DOTS ? bands.x * bands.y - 0.45 : bands.x - 0.25);
    float shirt = 0.045 * v_facing.z - abs(v_point.y - 0.11 * v_facing.y);
    float inside = marks == MARKS_OPEN_JACKET ? shirt : print;
    return marks == MARKS_NONE ? 0.0 : clamp(inside / pixel + 0.4, 0.0, 1.0);
}

void main() {
    float t = clamp(v_point.x / v_capsule.z, 0.0, 1.0);
    float radius = mix(v_capsule.x, v_capsule.y, t);
    vec2 radial = vec2((v_point.x - t * v_capsule.z) / v_capsule.w, v_point.y);
    float outside = length(radial) - radius;
    float inked = max(v_style.y, step(abs(radial.x), 0.55 * radius));
    if (outside > dabPenWidth(v_view.z) * inked) {
        discard;
    }

    int marks = int(v_style.z);
    bool beforeSplit = v_point.x < v_style.x * v_capsule.z;
    float marked = marks >= MARKS_FACE ? faceMarks(marks == MARKS_SUNGLASSES, v_view.z)
                                       : clothMarks(marks, v_view.z) * float(beforeSplit);
    vec3 ground = unpackColour(beforeSplit ? v_colours.x : v_colours.y);
    vec3 colour = mix(ground, unpackColour(v_colours.z), marked);

    float across = radial.y / radius;
    float light = across * v_view.x + (1.0 - 0.7 * across * across) * v_view.y;
    light += 0.13 * wave(3.3 * v_point.x + 4.0 * v_point.y + 90.0 * v_capsule.x) - 0.08;
    float ink = 0.88 * inked * clamp(1.6 * outside / v_view.z + 0.6, 0.0, 1.0);
    colour = mix(colour, inkFor(ground), ink);
    colour *= light < SHADE_EDGE ? v_shaded * FLAT_SHADE : v_lit * 1.03;
#ifdef LAMPS
    colour += v_gleam * (1.0 - ink) * clamp(light / GLEAM_EDGE, 0.0, 1.0);
#endif
    o_colour = vec4(colour + v_veil, SELF_INKED);
}
