// One tongue of flame: a teardrop torn by rising noise, in four nested flat colours.

#include "lib/frame.glsl"
#include "lib/paint.glsl"

uniform sampler2D u_brush;

in vec4 v_strip;
flat in vec4 v_colour; // r: how hot this tongue is.

out vec4 o_colour;

const vec3 CRIMSON = vec3(0.86, 0.20, 0.14);
const vec3 ORANGE = vec3(1.0, 0.48, 0.10);
const vec3 YELLOW = vec3(1.0, 0.80, 0.22);
const vec3 CREAM = vec3(1.0, 0.97, 0.74);

void main() {
    float across = v_strip.x / v_strip.z;
    float along = clamp(v_strip.y, 0.0, 1.0);
    vec2 rising = vec2(0.11 * across + 9.0 * v_strip.w, 0.3 * along - 0.5 * u_time);
    float noise = texture(u_brush, rising).b - 0.5;

    float outline = 2.3 * sqrt(along) * (1.0 - along) * (1.0 - 0.5 * along);
    float inside =
        outline - abs(across + 1.4 * noise * along) + 1.5 * noise * along * (1.0 - along) - 0.06;
    float heat = inside * v_colour.r + 0.3 * (0.45 - along);

    vec3 colour = mix(CRIMSON, ORANGE, edge(0.05, heat, 40.0));
    colour = mix(colour, YELLOW, edge(0.27, heat, 40.0));
    colour = mix(colour, CREAM, edge(0.62, heat, 40.0));
    colour = mix(u_haze, colour, 0.4 + 0.6 * v_colour.a);
    o_colour = vec4(colour, 1.0) * edge(0.0, inside, 30.0);
}
