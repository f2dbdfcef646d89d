// The tooth of the paper.

#include "bake/marks.glsl"

void main() {
    float tooth = 0.5 * noise(v_uv, vec2(256.0, 200.0), 9) + 0.27 * noise(v_uv, vec2(110.0), 10);
    o_texel = vec4(tooth + 0.23 * dabs(v_uv, 14.0, 0.7, 0.8, 11));
}
