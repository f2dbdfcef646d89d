// The two fields of lib/throng.glsl. Of overlapping capsules, the blending keeps the greater.

#include "figures/capsule.glsl"

in vec2 v_point;
flat in vec3 v_capsule;
flat in vec3 v_heights;

out vec4 o_fields;

// The height slopes away round a capsule, which keeps its shadow smooth on the body behind.
const float SKIRT = 0.06;

void main() {
    float outside = outsideCapsule(v_point, v_capsule) * v_heights.z;
    float height = mix(v_heights.x, v_heights.y, alongCapsule(v_point, v_capsule));
    o_fields = vec4(0.5 - 0.5 * outside, height - SKIRT * max(outside, 0.0), 0.0, 0.0);
}
