// The shadows that near people throw by sun or moon. A texel of the map stands for one ray of light.
// Red is how near the ray passes to a body, 0.5 at its outline, so that shadows are crisp at any
// size. Green is the height at which it passes the first.

// Mirrored by `ThrongBlock` in render's throng.rs.
layout(std140) uniform Throng {
    mat4 u_throng; // To the map's coordinates times w, and the height.
    vec3 u_throng_light;
    float u_throng_texel; // Metres across a texel where w is 1.
};

uniform sampler2D u_throng_map;

const float THRONG_HEIGHTS = 12.0; // Metres from black to full green.
const float THRONG_OUTLINE = 0.45; // A little wide, since texels miss the middle of a thin limb.

// What passes less than `clearance` metres above a point does not shade it.
vec4 throngPlace(vec3 position, float clearance) {
    return u_throng * vec4(position, 1.0) + vec4(0.0, 0.0, clearance / THRONG_HEIGHTS, 0.0);
}

// Below 0 in a shadow: beside the bodies, and above them.
vec2 pastThrong(vec4 place) {
    return vec2(THRONG_OUTLINE, place.z) - textureLod(u_throng_map, place.xy / place.w, 0.0).rg;
}

// 1 in the sun, 0 in somebody's shadow. `brush` frays the outline.
float sunPastThrong(vec4 place, float brush) {
    vec2 past = (pastThrong(place) + vec2(0.16, 0.004) * brush) * vec2(12.0, 160.0);
    return clamp(max(past.x, past.y) + 0.5, 0.0, 1.0);
}

// The same without an outline, for what is lit as a whole.
float sunAmongThrong(vec3 position, float clearance) {
    vec2 past = pastThrong(throngPlace(position, clearance)) * vec2(3.0, 40.0);
    return clamp(max(past.x, past.y) + 0.5, 0.0, 1.0);
}
