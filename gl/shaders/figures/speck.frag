// A whole far person: straight limbs, a trunk and a head, laid over each other from the back.

#include "figures/paintbox.glsl"
#include "lib/frame.glsl"

in vec2 v_point;
flat in vec4 v_head_breast;
flat in vec4 v_hands;
flat in vec4 v_feet;
flat in vec4 v_axes;
flat in vec4 v_view;
flat in uvec4 v_colours;
flat in uint v_rucksack;
flat in vec3 v_lit;
flat in vec3 v_shaded;
flat in vec3 v_veil;

out vec4 o_colour;

const vec2 ARM_RADII = vec2(0.05, 0.032);
const vec2 LEG_RADII = vec2(0.088, 0.046);

// Where this point lies on one part of the body.
struct Part {
    float outside; // Negative within it.
    float along;   // From 0 at its start to 1 at its end.
    float across;  // From -1 at its left edge to 1 at its right.
};

// What has been laid so far.
struct Layers {
    vec3 colour;
    float outside;
    float across;
};

Part partBetween(vec2 start, vec2 end, vec2 radii) {
    vec2 axis = end - start;
    float along = clamp(dot(v_point - start, axis) / (dot(axis, axis) + 1e-5), 0.0, 1.0);
    vec2 radial = v_point - start - along * axis;
    float radius = mix(radii.x, radii.y, along);
    return Part(length(radial) - radius, along, radial.x / radius);
}

// A part covers what is under it, and takes the pixels to which it is nearest.
void lay(inout Layers layers, Part part, vec3 colour) {
    if (part.outside < max(layers.outside, 0.0)) {
        layers = Layers(colour, min(part.outside, layers.outside), part.across);
    }
}

float cover(uint garment) {
    return float(garment >> 24u) / 255.0;
}

void layLimb(inout Layers layers, Part limb, uint garment, vec3 skin) {
    lay(layers, limb, limb.along < 1.1 * cover(garment) ? unpackColour(garment) : skin);
}

void main() {
    float pixel = v_view.x;
    vec2 head = v_head_breast.xy;
    vec2 breast = v_head_breast.zw;
    vec3 skin = unpackColour(v_colours.x);
    vec2 shoulder = 0.16 * v_axes.xy;
    Part leftArm = partBetween(breast + shoulder, v_hands.xy, ARM_RADII);
    Part rightArm = partBetween(breast - shoulder, v_hands.zw, ARM_RADII);
    float breadth = 0.125 + 0.035 * abs(v_view.y);
    Part trunk = partBetween(breast * 0.9, breast * 0.1, vec2(breadth, breadth - 0.012));
    vec2 back = -0.2 * v_axes.zw;
    Part rucksack = partBetween(breast + back, 0.25 * breast + back, vec2(0.135));
    rucksack.outside += 9.0 * (1.0 - cover(v_rucksack));

    Layers layers = Layers(skin, 8.0, 0.0);
    layLimb(layers, partBetween(0.45 * shoulder, v_feet.xy, LEG_RADII), v_colours.w, skin);
    layLimb(layers, partBetween(-0.45 * shoulder, v_feet.zw, LEG_RADII), v_colours.w, skin);
    // Somebody who faces right shows their right arm.
    bool rightIsNear = v_axes.z > 0.0;
    layLimb(layers, rightIsNear ? leftArm : rightArm, v_colours.z, skin);
    lay(layers, rucksack, unpackColour(v_rucksack));
    if (v_view.y > 0.0 || rucksack.outside > 0.0) {
        bool belowWaist = dot(v_point, breast) < 0.08 * dot(breast, breast);
        lay(layers, trunk, unpackColour(belowWaist ? v_colours.w : v_colours.z));
    }
    layLimb(layers, rightIsNear ? rightArm : leftArm, v_colours.z, skin);

    // The face is a patch on the front of the head, and slides out of sight as that turns away.
    vec2 nape = head - vec2(0.0, 0.05 + 0.5 * cover(v_colours.y));
    vec2 face = head + 0.06 * v_axes.zw - vec2(0.0, 0.045);
    bool onFace = distance(v_point, face) < min(0.085 + 0.09 * v_view.y, 0.085);
    Part skull = partBetween(head + vec2(0.0, 0.025), nape, vec2(0.097, 0.08));
    lay(layers, skull, onFace ? skin : unpackColour(v_colours.y));

    // Half a pixel of dark rim stands in for the outline, and keeps thin limbs from vanishing.
    if (layers.outside > 0.3 * pixel) {
        discard;
    }
    float rim = clamp(layers.outside / pixel + 0.6, 0.0, 1.0) * min(0.035 / pixel, 0.7);
    bool lit = layers.across * v_view.z + 0.8 * v_view.w > 0.05;
    vec3 grade = lit ? v_lit : v_shaded * FLAT_SHADE;
    o_colour = vec4(mix(layers.colour, INK, rim) * grade + v_veil, SELF_INKED);
}
