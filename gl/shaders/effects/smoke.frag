// Smoke as two thin, hard-edged glazes: warm at the foot, the colour of the clouds above.

#include "lib/frame.glsl"
#include "lib/paint.glsl"

uniform sampler2D u_brush;

in vec4 v_strip;
flat in vec4 v_colour;

out vec4 o_colour;

void main() {
    float across = v_strip.x / v_strip.z;
    float along = clamp(v_strip.y, 0.0, 1.0);
    vec4 noise = texture(
        u_brush, vec2(0.2 * across + 0.5 * along + 7.0 * v_strip.w, 1.3 * along - 0.05 * u_time));

    float density = (1.0 - across * across) * (0.05 + 1.3 * noise.b + 0.1 * noise.r) - 0.36 * along;
    float glazes = 0.32 * edge(0.27, density, 60.0) + 0.33 * edge(0.5, density, 60.0);
    float fade = min(8.0 * along, 1.0) * min(3.0 * (1.0 - along), 1.0);
    vec3 colour = mix(u_smoke, v_colour.rgb, u_lamps_on * max(1.0 - 3.2 * along, 0.0));
    o_colour = vec4(colour, 1.0) * glazes * fade * v_colour.a;
}
