// What the glaze on a marked thing and the line round it share.

#include "lib/frame.glsl"

uniform float u_hidden; // 1 to draw through whatever stands before it.

const vec3 MARK = vec3(1.0, 0.86, 0.34);

// From 0 to 1 and back, slowly.
float breath() {
    return 0.5 + 0.5 * sin(3.4 * u_time);
}

// It steps towards the eye by so many metres, to clear the floor.
vec4 markedPlace(vec3 position, float stride) {
    vec4 clip = u_view_projection * vec4(position + stride * normalize(u_eye - position), 1.0);
    clip.z = mix(clip.z, -0.999 * clip.w, u_hidden);
    return clip;
}
