// Wraps a whole far person in one card that faces the eye, and flattens their joints onto it.

#include "figures/lighting.glsl"
#include "figures/speck.glsl"
#include "lib/quad.glsl"

#define VARYING out
#include "figures/speck_varyings.glsl"

vec2 onCard(uint joint, mat2x3 card) {
    return (unpackJoint(joint) - unpackJoint(a_trunk.z)) * card;
}

uniform float u_busts; // 1 for those who are hidden up to BUST metres above their hips.

const float BUST = 0.15;

vec4 onCard(uvec2 joints, mat2x3 card) {
    return vec4(onCard(joints.x, card), onCard(joints.y, card));
}

float bow(vec2 root, vec2 middle, vec2 tip) {
    vec2 chord = normalize(tip - root + 1e-5);
    return dot(middle - root, vec2(-chord.y, chord.x));
}

// Sets the limbs, the further side first, and returns the corners round their joints.
vec4 placeLimbs(mat2x3 card) {
    // Somebody who faces right shows their right side.
    bool rightIsNear = card[0].z > 0.0;
    uvec4 tips = rightIsNear ? a_tips : a_tips.yxwz;
    uvec4 middles = rightIsNear ? a_middles : a_middles.yxwz;
    vec2 far = vec2(card[0].x, card[1].x) * (rightIsNear ? 1.0 : -1.0);
    v_axes = vec4(far, card[0].z, card[1].z);
    v_hands = onCard(tips.xy, card);
    v_feet = onCard(tips.zw, card);
    vec4 elbows = onCard(middles.xy, card);
    vec4 knees = onCard(middles.zw, card);
    v_bows = vec4(bow(v_head_breast.zw + BREADTHS.x * far, elbows.xy, v_hands.xy),
                  bow(v_head_breast.zw - BREADTHS.x * far, elbows.zw, v_hands.zw),
                  bow(BREADTHS.y * far, knees.xy, v_feet.xy),
                  bow(-BREADTHS.y * far, knees.zw, v_feet.zw));
    vec4 least = min(min(v_hands, v_feet), min(elbows, knees));
    vec4 most = max(max(v_hands, v_feet), max(elbows, knees));
    return vec4(min(least.xy, least.zw), max(most.xy, most.zw));
}

void main() {
    float scale = speckScale();
    mat3 turn = speckTurn();
    vec3 centre = a_place.xyz + turn * unpackJoint(a_trunk.z) * scale;
    float range = distance(u_eye, centre);
    vec3 back = (u_eye - centre) / range;
    vec3 right = normalize(cross(u_up, back));
    vec3 up = cross(back, right);
    mat2x3 card = mat2x3(right * turn, up * turn);
    v_head_breast = onCard(a_trunk.xy, card);
    vec4 limbs = placeLimbs(card);

    float pixel = range * u_pixel_angle / scale;
    vec4 girths = vec2(0.14, (a_trim.w >> 24u) > 0u ? 0.36 : 0.22).xxyy;
    vec4 least = v_head_breast - girths;
    vec4 most = v_head_breast + girths;
    vec2 low = min(min(min(least.xy, least.zw), limbs.xy - 0.07), -0.17) - pixel;
    low.y = u_busts > 0.0 ? BUST : low.y;
    vec2 high = max(max(max(most.xy, most.zw), limbs.zw + 0.07), 0.17) + pixel;
    v_point = mix(low, max(high, low), 0.5 + 0.5 * stripCorner());
    // Drawn up to the eye a little, the card stays clear of the ground and of the seat.
    vec3 corner = centre + (right * v_point.x + up * v_point.y) * scale;
    gl_Position = u_view_projection * vec4(mix(corner, u_eye, 0.25 / range), 1.0);

    Lighting lighting = lightingAt(centre + 0.1 * UP);
    v_view = vec4(pixel, dot(back, turn[2]), dot(lighting.key, right), dot(lighting.key, back));
    v_colours = a_colours;
    v_trim = a_trim;
    v_lit = mix(lighting.sunless, lighting.sunlit, lighting.sun) * 1.02 + 0.7 * lighting.gleam;
    v_shaded = lighting.shaded;
    v_veil = lighting.veil;
}
