// A wisp as two hard-edged glazes, drawn out to a point at each end.

#include "lib/paint.glsl"

uniform sampler2D u_brush;

in vec4 v_wisp;
flat in vec4 v_colour;

out vec4 o_colour;

void main() {
    vec4 noise = textureLod(u_brush, v_wisp.zw, 0.0);
    float girth = 1.0 - abs(v_wisp.x);
    float bend = 0.6 * (1.0 - girth) * sin(4.0 * v_wisp.x + 40.0 * v_wisp.z);
    float across = (v_wisp.y - bend) / (girth + 0.05);
    float body = sqrt(girth) * (1.0 - across * across);
    float density = body * (0.15 + 1.2 * noise.b + 0.15 * noise.r);
    float glazes = 0.3 * edge(0.3, density, 50.0) + 0.25 * edge(0.58, density, 50.0);
    o_colour = vec4(v_colour.rgb, 1.0) * glazes * v_colour.a;
}
