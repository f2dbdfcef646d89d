// Canvas: nearly flat, with long marks that break the light like folds.

#include "bake/marks.glsl"

void main() {
    float marks = dabs(v_uv * vec2(2.0, 1.0), 6.0, 1.57, 0.6, 1);
    o_texel = vec4(1.0 - vec3(0.06, 0.11, 0.14) * marks, marks);
}
