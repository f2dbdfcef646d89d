// What the quick brushes share. A dab has the outline of the stroke that it stands in for, and a
// rougher depth. No neighbour hides its ink at a joint, so it leaves out what is tucked away.

#include "figures/outline.glsl"
#include "figures/stains.glsl"

// Ink that is tucked further than this is left out, along the sides and round the ends.
const vec2 DEEPEST_INK = vec2(0.05, 0.009);

struct Dab {
    Outline outline;
    float facing; // 1 in the middle, and 0 at the edge
    float s;      // the depth of its front in capsule space
    float ink;
    bool gone;
};

// `lessRadius` narrows it, as where an arm comes out of a sleeve.
Dab traceDab(Outline o, float lessRadius) {
    o.outside += lessRadius;
    float halfChord = sqrt(max(o.radius * o.radius - dot(o.radial, o.radial), 0.0));
    float middle = o.t * v_capsule.w;
    float kept = insideHems(o, middle + abs(halfChord) * sign(v_hems.y) * (o.t < 0.5 ? 1.0 : -1.0));

    float pen = v_pen.x * (1.0 - SHADING * o.lit);
    bool onEnd = abs(o.radial.x) > 0.6 * o.radius;
    bool inked = tuckAt(o.t) < (onEnd ? DEEPEST_INK.y : DEEPEST_INK.x);
    float past = max(inked ? o.outside : -1.0, 0.8 * pen - kept);
    float ink = clamp(1.5 * past / pixelSize() + 0.75, 0.0, 1.0) * inkStrength(pen, pixelSize());
    bool gone = kept < 0.0 || o.outside > (inked ? drawnWidth(pen, pixelSize()) : 0.0);
    return Dab(o, halfChord / o.radius, middle - halfChord, ink, gone);
}

// The light on it if it were round.
float roundLight(Dab dab) {
    return dab.outline.lit * sqrt(1.0 - min(dab.facing * dab.facing, 1.0)) +
           dab.facing * v_screen_key.z;
}

// 1 within a field that is in metres. It is soft, so that what is smaller than a pixel fades.
float cover(float field) {
    return clamp(0.5 - field / pixelSize(), 0.0, 1.0);
}

void finishDab(Dab dab, vec3 colour, float light, vec3 ground) {
    vec3 paint = graded(colour, light, v_sunlit, v_shaded);
    if (dab.gone) {
        discard;
    }
    o_colour = inked(paint, ground, dab.ink);
}
