// A solid core in flat, slightly lopsided rings of light. This stands in for bloom.

#include "lib/paint.glsl"

in vec2 v_disc;
flat in vec4 v_halo;  // a: strength.
flat in vec4 v_glass; // a: the core's radius.
flat in float v_crispness;

out vec4 o_colour;

void main() {
    vec2 at = v_disc;
    float radius = length(at) * (1.0 + 0.07 * at.x * at.y + 0.04 * sin(7.0 * at.x + 5.0 * at.y));
    float rings = terraces(max(1.0 - radius, 0.0), 4.0);
    float core = v_glass.a > 0.0 ? edge(radius, v_glass.a, v_crispness) : 0.0;
    vec4 halo = vec4(v_halo.rgb, 0.35) * (0.22 * rings + 0.5 * rings * rings * rings) * v_halo.a;
    o_colour = mix(halo, vec4(v_glass.rgb, 1.0), core);
}
