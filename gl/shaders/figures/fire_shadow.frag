// Only the depth of a flat capsule is wanted.

#include "figures/capsule.glsl"

in vec2 v_point;
flat in vec3 v_capsule;

void main() {
    if (outsideCapsule(v_point, v_capsule) > 0.0) {
        discard;
    }
}
