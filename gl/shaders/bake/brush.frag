// r: level brush marks, b: smooth noise. Read by flames, smoke and beams.

#include "bake/marks.glsl"

void main() {
    float flowing = 0.7 * noise(v_uv, vec2(9.0), 3) + 0.3 * noise(v_uv, vec2(20.0), 4);
    o_texel = vec4(dabs(v_uv, 20.0, 0.0, 0.5, 1), 0.0, flowing, 1.0);
}
