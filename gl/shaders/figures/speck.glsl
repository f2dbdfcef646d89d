// A speck's record: a whole far person. Mirrored by `Speck` in specks/speck.rs.

layout(location = 0) in vec4 a_place;    // The feet in the world, and the yaw.
layout(location = 1) in uvec3 a_trunk;   // Head, breast, hips.
layout(location = 2) in uvec4 a_tips;    // Left and right hand, left and right foot.
layout(location = 3) in uvec4 a_middles; // Their elbows and knees.
layout(location = 4) in uvec4 a_colours; // Skin, crown, sleeves, bottom; each carries a share.
layout(location = 5) in uvec4 a_trim;    // Hair, trunk, shoes, rucksack; the same.

const float STEPS_A_METRE = 100.0;
const vec3 CORNER = vec3(-1.28, -0.1, -1.28);

// Their height over the model's.
float speckScale() {
    return 2.0 * float(a_colours.x >> 24u) / 255.0;
}

// From their own frame to the world's.
mat3 speckTurn() {
    float s = sin(a_place.w);
    float c = cos(a_place.w);
    return mat3(c, 0.0, -s, 0.0, 1.0, 0.0, s, 0.0, c);
}

// In their own frame, in the model's metres.
vec3 unpackJoint(uint bits) {
    return vec3(uvec3(bits, bits >> 8u, bits >> 16u) & 255u) / STEPS_A_METRE + CORNER;
}
