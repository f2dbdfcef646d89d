// A flat capsule.

#include "figures/capsule.glsl"

in vec2 v_point;
flat in vec3 v_capsule;
flat in vec3 v_colour;

out vec4 o_colour;

void main() {
    if (outsideCapsule(v_point, v_capsule) > 0.0) {
        discard;
    }
    o_colour = vec4(v_colour, 1.0);
}
