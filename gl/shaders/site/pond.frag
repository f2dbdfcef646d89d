// Water: green in the shallows, the sky and the far bank further out, and pale strokes of ripple.

#include "lib/haze.glsl"
#include "lib/maps.glsl"
#include "lib/paint.glsl"
#include "lib/shadow.glsl"
#include "lib/water.glsl"
#include "sky/sky.glsl"

uniform sampler2D u_brush;
uniform float u_mirrored; // How far the mirror holds this water's picture.

in vec3 v_position;
in vec2 v_disc;

out vec4 o_colour;

const vec3 SHALLOW = vec3(0.45, 0.58, 0.36);
const vec3 DEEP = vec3(0.16, 0.40, 0.44);

void main() {
    vec3 toEye = u_eye - v_position;
    float range = length(toEye);
    vec2 drifting = v_position.xz * vec2(0.045, 0.07) + 0.004 * u_time;
    vec4 marks = textureLod(u_brush, drifting, 0.0);
    float brush = marks.r - 0.5;
    float depth = v_position.y - onGround(v_position.xz).y + 0.1 * brush;

    vec3 light = mix(u_shade, u_sun, 0.25 + 0.75 * sunAt(v_position));
    vec3 bed = mix(SHALLOW, DEEP, terraces(clamp(depth * 1.4, 0.0, 1.0), 3.0)) * light + u_shadow;
    vec3 sky = mix(u_sky_middle, u_sky_top, terraces(marks.b + 0.2 * brush, 3.0));
    float swell = 0.3 * brush + 0.5 * (marks.b - 0.5);
    vec3 picture = mix(sky, mirrored(range, swell, 0.012), u_mirrored);
    float glancing = 1.0 - clamp(toEye.y / range, 0.0, 1.0);
    vec3 colour = mix(bed, picture, (0.25 + 0.5 * glancing * glancing) * edge(0.1, depth, 5.0));

    float ripple = edge(abs(marks.b - 0.5), 0.012, 120.0) * step(0.15, brush);
    float shore = edge(depth, 0.035, 60.0);
    colour = mix(colour, 0.5 * (u_sky_horizon + u_sun), 0.5 * max(ripple, shore));
    o_colour = vec4(mix(colour, u_haze, hazeOver(range, u_haze_distance)), inkDepth(range));
    if (dot(v_disc, v_disc) > 1.0) {
        discard;
    }
}
