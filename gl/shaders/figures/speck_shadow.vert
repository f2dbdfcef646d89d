// A far person's whole shadow.

#include "figures/shadow.glsl"
#include "figures/speck.glsl"

void main() {
    vec3 feet = a_place.xyz;
    vec3 head = feet + UP * unpackJoint(a_trunk.x).y * speckScale();
    castShadow(vec4(feet, 0.17), vec4(head, 0.15), feet, 1.0, throwAt(feet, 1.0));
}
