// Limewash in broad marks, tinted per vertex. Also serves for stone and painted things.

#include "bake/marks.glsl"

void main() {
    float marks = dabs(v_uv, 9.0, 1.3, 1.4, 1);
    float stain = layeredNoise(v_uv, vec2(3.0, 2.0), 3) + 0.3 * (marks - 0.5);
    vec3 colour = mix(vec3(0.90, 0.85, 0.82), vec3(0.96, 0.94, 0.90), cut(0.36, stain, 0.01));
    colour = mix(colour, vec3(1.0), cut(0.58, stain, 0.01));

    float crack = 1.0 - cut(0.003, abs(layeredNoise(v_uv, vec2(4.0), 8) - 0.5), 0.002);
    colour *= 1.0 - 0.3 * crack * cut(0.74, noise(v_uv, vec2(6.0), 12), 0.04);
    o_texel = vec4(colour, marks);
}
