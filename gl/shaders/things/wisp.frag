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
    vec2 lobes = abs(fract(v_dab.zw * mat2(7.0, 3.0, -4.0, 8.0)) - 0.5);
    float torn = v_shaded.a * (2.2 * dot(lobes, lobes) + 1.4 * texture(u_brush, v_dab.zw).b - 0.6);
    float inside = 1.0 - length(point) - max(torn, 0.0) * (0.8 - 0.8 * v_lit.a);
    float light = edge(-0.2, dot(point, v_shape.yz) - 0.7 * torn + 0.2 * v_shaded.a, 14.0);
    float coverage = clamp(inside * mix(4.0, 30.0, v_shaded.a), 0.0, 1.0);
    o_colour = vec4(mix(v_shaded.rgb, v_lit.rgb, light), 1.0) * coverage * v_lit.a;
}
