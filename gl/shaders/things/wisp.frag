// A dab in two flat tones. A large one is torn by the brush, and more so as it thins.

#include "lib/paint.glsl"

uniform sampler2D u_brush;

in vec4 v_dab;
flat in vec4 v_lit;
flat in vec4 v_shaded;
flat in vec3 v_shape;

out vec4 o_colour;

void main() {
    vec2 point = v_dab.xy - vec2(clamp(v_dab.x, -v_shape.x, v_shape.x), 0.0);
    float torn = v_shaded.a * texture(u_brush, v_dab.zw).b;
    float inside = 1.0 - length(point) - torn * (0.75 - 0.6 * v_lit.a);
    float light = edge(-0.2, dot(point, v_shape.yz) + 0.8 * torn - 0.4 * v_shaded.a, 14.0);
    float coverage = clamp(inside * mix(4.0, 30.0, v_shaded.a), 0.0, 1.0);
    o_colour = vec4(mix(v_shaded.rgb, v_lit.rgb, light), 1.0) * coverage * v_lit.a;
}
