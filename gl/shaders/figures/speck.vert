// Wraps a whole far person in one card that faces the eye, and flattens their joints onto it.
// The card's coordinates are the model's metres from the hips, to the right and up.

#include "figures/lighting.glsl"
#include "figures/speck.glsl"
#include "lib/quad.glsl"

out vec2 v_point;
flat out vec4 v_head_breast;
flat out vec4 v_hands;
flat out vec4 v_feet;
flat out vec4 v_axes; // Their left and their front on the card.
flat out vec4 v_view; // The size of a pixel, how far they face the eye, the key light on the card.
flat out uvec4 v_colours;
flat out uint v_rucksack;
flat out vec3 v_lit;
flat out vec3 v_shaded;
flat out vec3 v_veil;

vec2 onCard(uint joint, mat2x3 card) {
    return (unpackJoint(joint) - unpackJoint(a_trunk.z)) * card;
}

void main() {
    float scale = speckScale();
    mat3 turn = speckTurn();
    vec3 hips = unpackJoint(a_trunk.z);
    vec3 centre = a_place.xyz + turn * hips * scale;
    float range = distance(u_eye, centre);
    vec3 back = (u_eye - centre) / range;
    vec3 right = normalize(cross(u_up, back));
    vec3 up = cross(back, right);
    mat2x3 card = mat2x3(right * turn, up * turn);

    v_head_breast = vec4(onCard(a_trunk.x, card), onCard(a_trunk.y, card));
    v_hands = vec4(onCard(a_trunk.w, card), onCard(a_limbs.x, card));
    v_feet = vec4(onCard(a_limbs.y, card), onCard(a_limbs.z, card));
    v_axes = vec4(card[0].x, card[1].x, card[0].z, card[1].z);

    float pixel = range * u_pixel_angle / scale;
    float girth = (a_limbs.w >> 24u) > 0u ? 0.36 : 0.23;
    vec4 least = min(min(v_hands, v_feet) - 0.06, v_head_breast - vec2(0.13, girth).xxyy);
    vec4 most = max(max(v_hands, v_feet) + 0.06, v_head_breast + vec2(0.13, girth).xxyy);
    vec2 low = min(min(least.xy, least.zw), -0.17) - pixel;
    vec2 high = max(max(most.xy, most.zw), 0.17) + pixel;
    v_point = mix(low, high, 0.5 + 0.5 * stripCorner());
    // Drawn up to the eye a little, the card stays clear of the ground and of the seat.
    vec3 corner = centre + (right * v_point.x + up * v_point.y) * scale;
    gl_Position = u_view_projection * vec4(mix(corner, u_eye, 0.25 / range), 1.0);

    Lighting lighting = lightingAt(centre + 0.3 * UP);
    v_view = vec4(pixel, dot(back, turn[2]), dot(lighting.key, right), dot(lighting.key, back));
    v_colours = a_colours;
    v_rucksack = a_limbs.w;
    v_lit = mix(lighting.sunless, lighting.sunlit, lighting.sun);
    v_shaded = lighting.shaded;
    v_veil = lighting.veil;
}
