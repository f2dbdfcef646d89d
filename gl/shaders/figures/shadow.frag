// A tint to multiply the ground by. The stencil lets overlapping shadows darken it only once.

#include "figures/capsule.glsl"

in vec2 v_point;
in vec3 v_tint;
flat in vec3 v_capsule;

out vec4 o_colour;

void main() {
    if (outsideCapsule(v_point, v_capsule) > 0.0) {
        discard;
    }
    o_colour = vec4(v_tint, 1.0);
}
