// What the quick brushes share. A dab has the outline of the stroke it stands in for, a rougher
// depth, and the ready tones of dab_palette.glsl. A brush calls traceDab, picks, and finishes.

#include "figures/outline.glsl"

const vec3 WET = vec3(0.63, 0.64, 0.72);
// Light that a fold turns away or gathers, to each metre that it stands out.
const float FOLD_LIGHT = 24.0;

struct Dab {
    float light; // on it, if it were a tube
    float ink;
    bool gone;
};

// `lessRadius` narrows it, as where an arm comes out of a sleeve. No neighbour hides its ink at a
// joint, so it has none round an end that is tucked away.
Dab traceDab(Outline o, float lessRadius) {
    float outside = o.outside + lessRadius;
    float pastEnds = max(-v_point.x, v_point.x - v_capsule.z);
    bool inked = pastEnds < 0.3 * o.radius || (o.t < 0.5 ? v_caps.x : v_caps.y) > 0.0;
    float across = clamp(o.radial.y / o.radius, -1.0, 1.0);
    float light = across * v_screen_key.y + (1.0 - 0.75 * across * across) * v_screen_key.z;
    light += FOLD_LIGHT * o.bumps * min(1.4 - 1.2 * light, 1.0); // Full light irons them out.
    float width = inked ? v_dab_pen.x * (1.0 - 0.5 * SHADING * o.lit) : 0.0;
    float ink = inked ? clamp(outside * v_dab_pen.y + 0.5, 0.0, 1.0) * v_dab_pen.z : 0.0;
    return Dab(light, ink, outside > width);
}

// The point of its front in paint space.
vec3 frontPoint(Outline o) {
    float halfChord = sqrt(max(o.radius * o.radius - dot(o.radial, o.radial), 0.0));
    return paintPoint(o.t * v_capsule.w - halfChord);
}

// From 0 to a half and back, once to the unit.
float zigzag(float phase) {
    return abs(fract(phase) - 0.5);
}

bool inPrint(vec2 cloth) {
    float rows = zigzag(cloth.y * v_print.x);
    float columns = mix(rows, zigzag(cloth.x * v_print.x), v_print.y);
    return 0.5 * (rows + columns - v_print.w * abs(rows - columns)) < v_print.z;
}

uvec4 tonesIn(float light) {
    return light < SHADE_EDGE ? v_shade_tones : v_lit_tones;
}

uint mudIn(float light) {
    return light < SHADE_EDGE ? v_mud_tones.y : v_mud_tones.x;
}

// `height` is in paint space, and as ragged as the edges of rain and mud are to be.
vec3 stained(uint tone, float light, float height) {
    tone = height < v_stains.y ? mudIn(light) : tone;
    float wet = height > v_stains.x && tone < 0x80000000u ? v_stains.z : 0.0;
    return unpackColour(tone) * mix(vec3(1.0), WET, wet);
}

void finishDab(Dab dab, vec3 colour, float light) {
    if (dab.gone) {
        discard;
    }
    colour += light > GLEAM_EDGE ? v_highlight : vec3(0.0);
    o_colour = vec4(mix(colour, unpackColour(v_ink_tone), dab.ink), SELF_INKED);
}
