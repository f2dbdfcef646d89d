// A stage light's beam: a dry-brushed wedge of its colour.

#include "lib/frame.glsl"
#include "lib/paint.glsl"

uniform sampler2D u_brush;

in vec4 v_strip;
flat in vec4 v_colour;

out vec4 o_colour;

void main() {
    float across = clamp(v_strip.x / v_strip.z, -1.0, 1.0);
    float along = clamp(v_strip.y, 0.0, 1.0);
    float bristles =
        texture(u_brush, vec2(0.035 * along + 0.01 * u_time, 0.13 * across + v_strip.w)).r;

    float body = (1.0 - along) * (0.75 + 0.5 * bristles) * (1.0 - 0.45 * across * across);
    float strength = 0.62 * terraces(body * sqrt(body), 6.0) * edge(abs(across), 0.95, 20.0);
    o_colour = vec4(v_colour.rgb, 0.45) * strength * v_colour.a;
}
