// A whole far person: limbs, a trunk and a head, laid over each other from the back.

#include "figures/paintbox.glsl"
#include "lib/frame.glsl"

#define VARYING in
#include "figures/speck_varyings.glsl"

out vec4 o_colour;

const vec2 ARM_RADII = vec2(0.048, 0.028);
const vec2 LEG_RADII = vec2(0.085, 0.04);
// The share of a leg's length from which it is shoe.
const float SHOE = 0.94;

// Where this point lies on one part of the body.
struct Part {
    float outside; // Negative within it.
    float along;   // From 0 at its start to 1 at its end.
    float across;  // From -1 at its left edge to 1 at its right.
};

// What has been laid so far.
struct Layers {
    uint colour;
    float outside;
    float across;
};

// `bow` draws its middle out to the left, for an elbow or a knee.
Part partBetween(vec2 start, vec2 end, vec2 radii, float bow) {
    vec2 axis = end - start;
    float perLength = inversesqrt(dot(axis, axis) + 1e-5);
    float along = clamp(dot(v_point - start, axis) * perLength * perLength, 0.0, 1.0);
    float aside = 2.0 * bow * perLength * min(along, 1.0 - along);
    vec2 radial = v_point - start - along * axis - aside * vec2(-axis.y, axis.x);
    float radius = mix(radii.x, radii.y, along) * (1.0 + min(abs(bow) * perLength, 0.8));
    return Part(length(radial) - radius, along, radial.x / radius);
}

// A part covers what is under it, and takes the pixels to which it is nearest.
void lay(inout Layers layers, Part part, uint colour) {
    if (part.outside < max(layers.outside, 0.0)) {
        layers = Layers(colour, min(part.outside, layers.outside), part.across);
    }
}

void layArm(inout Layers layers, float side, vec2 hand, float bow) {
    Part arm = partBetween(v_head_breast.zw + side * BREADTHS.x * v_axes.xy, hand, ARM_RADII, bow);
    lay(layers, arm, arm.along < 0.88 * carried(v_colours.z) ? v_colours.z : v_colours.x);
}

// A skirt makes it wider down to its hem.
void layLeg(inout Layers layers, float side, vec2 foot, float bow) {
    Part leg = partBetween(side * BREADTHS.y * v_axes.xy, foot, LEG_RADII, bow);
    bool clothed = leg.along < carried(v_colours.w);
    leg.outside -= clothed ? leg.along * carried(v_trim.z) : 0.0;
    lay(layers, leg, leg.along > SHOE ? v_trim.z : clothed ? v_colours.w : v_colours.x);
}

// The face is a patch on the front of the head, and slides out of sight as that turns away.
void layHead(inout Layers layers) {
    vec2 head = v_head_breast.xy;
    vec2 up = 4.0 * (head - v_head_breast.zw);
    vec2 nape = head - up * (0.05 + 0.5 * carried(v_trim.x));
    vec2 face = head + 0.06 * v_axes.zw - 0.035 * up;
    bool onFace = distance(v_point, face) < min(0.08 + 0.09 * v_view.y, 0.08);
    Part skull = partBetween(head + 0.035 * up, nape, vec2(carried(v_colours.y), 0.066), 0.0);
    lay(layers, skull, onFace ? v_colours.x : skull.along > 0.0 ? v_trim.x : v_colours.y);
}

void main() {
    vec2 breast = v_head_breast.zw;
    float breadth = carried(v_trim.y) * (0.74 + 0.26 * abs(v_view.y));
    Part trunk = partBetween(breast * 0.9, breast * 0.15, vec2(breadth, breadth - 0.01), 0.0);
    vec2 back = -0.2 * v_axes.zw;
    Part rucksack = partBetween(breast + back, 0.25 * breast + back, vec2(0.135), 0.0);
    rucksack.outside += 9.0 * (1.0 - carried(v_trim.w));

    Layers layers = Layers(v_colours.x, 8.0, 0.0);
    layLeg(layers, 1.0, v_feet.xy, v_bows.z);
    layLeg(layers, -1.0, v_feet.zw, v_bows.w);
    layArm(layers, 1.0, v_hands.xy, v_bows.x);
    lay(layers, rucksack, v_trim.w);
    if (v_view.y > 0.0 || rucksack.outside > 0.0) {
        bool belowWaist = dot(v_point, breast) < 0.08 * dot(breast, breast);
        lay(layers, trunk, belowWaist ? v_colours.w : v_trim.y);
    }
    layArm(layers, -1.0, v_hands.zw, v_bows.y);
    layHead(layers);

    // A dark rim stands in for the outline, and keeps thin limbs from vanishing. It starts as bold
    // as a dab's, and fades with distance.
    float pixel = v_view.x;
    if (layers.outside > max(0.022, 0.3 * pixel)) {
        discard;
    }
    float rim = clamp(1.5 * layers.outside / pixel + 0.7, 0.0, 1.0) * min(0.032 / pixel, 0.65);
    float across = clamp(layers.across, -1.0, 1.0);
    float light = across * v_view.z + (1.0 - 0.75 * across * across) * v_view.w + CLOTH_BIAS;
    vec3 grade = light > SHADE_EDGE ? v_lit : v_shaded * FLAT_SHADE;
    o_colour = vec4(mix(unpackColour(layers.colour), INK, rim) * grade + v_veil, SELF_INKED);
}
