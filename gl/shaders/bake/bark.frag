// Bark and rough timber: long marks along v, tinted per vertex.

#include "bake/marks.glsl"

void main() {
    float marks = dabs(v_uv * vec2(3.0, 1.0), 12.0, 1.57, 0.5, 1);
    vec3 colour = mix(vec3(0.68, 0.64, 0.72), vec3(0.88, 0.86, 0.86), step(0.2, marks));
    o_texel = vec4(mix(colour, vec3(1.0), step(0.66, marks)), marks);
}
