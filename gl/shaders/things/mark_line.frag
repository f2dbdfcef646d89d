// A stroke with round ends and smooth sides.

#include "figures/capsule.glsl"

noperspective in vec2 v_point;
flat in vec3 v_capsule;
flat in vec4 v_paint;

out vec4 o_colour;

void main() {
    float coverage = min(0.5 - outsideCapsule(v_point, v_capsule), 1.0);
    if (coverage < 0.15) {
        discard;
    }
    o_colour = v_paint * coverage;
}
