// Bulbs, lanterns and sparks, each on a square that faces the eye.

#include "lib/hash.glsl"
#include "lib/haze.glsl"
#include "lib/maps.glsl"
#include "lib/show.glsl"

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec2 a_corner;
layout(location = 2) in vec3 a_shape; // Halo radius, the core's share, metres a spark rises.
layout(location = 3) in vec3 a_colour;

out vec2 v_disc;
flat out vec4 v_halo;
flat out vec4 v_glass;
flat out float v_crispness;

const vec3 WHITE_HOT = vec3(1.0, 0.98, 0.88);
const vec3 SPARK = vec3(1.0, 0.88, 0.36);
const vec3 EMBER = vec3(1.0, 0.42, 0.12);
const float LEAST_PIXELS = 2.6; // A halo's radius, so that far lights do not twinkle out.

void main() {
    vec4 luck = random4(vec2(4096.0 * a_shape.z, 0.0), 3);
    float age = fract(luck.x + (0.25 + 0.3 * luck.w) * u_time);
    vec3 drift = vec3(luck.y - 0.5, 1.2, luck.z - 0.5) * 0.8 + u_wind_direction * u_wind * age;
    drift.xz += 0.07 * sin(9.0 * age + TAU * luck.zw);
    vec3 centre = a_position + drift * age * a_shape.z;
    float range = distance(centre, u_eye) + 1e-3;
    float pixel = range * u_pixel_angle;
    float haze = hazeOver(range, u_haze_distance);
    float lit = max(u_lamps_on, 0.6 * indoorsAt(centre));

    // By day only the glass of a bulb shows, so the square shrinks to it.
    float size = lit > 0.0 ? 1.0 : a_shape.y * 1.4;
    float radius = a_shape.z > 0.0 ? a_shape.x * min(1.2 - 0.6 * age, 5.0 - 5.0 * age)
                                   : max(a_shape.x, lit * LEAST_PIXELS * pixel);
    vec3 offset = u_right * a_corner.x + u_up * a_corner.y;
    // A spark is a flick of the pen along its way.
    bool spark = a_shape.z > 0.0;
    radius *= spark ? smoothstep(0.3, 0.6, pulseOf(a_colour)) : 1.0; // A dying fire throws none.
    vec3 way = UP + 0.6 * cos(9.0 * age + TAU * luck.z) * u_right + u_wind_direction * u_wind;
    vec3 flick = 0.72 * u_right * a_corner.x + way * a_corner.y * (2.1 - 1.3 * age);
    vec3 position = centre + (spark ? flick : offset) * radius * size;
    position += (u_eye - centre) / range * min(radius * size, 0.6);

    vec3 glass = spark ? mix(SPARK, EMBER, age * age) : mix(a_colour, WHITE_HOT, 0.35 + 0.35 * lit);
    v_disc = a_corner * size;
    // A halo that is drawn too large is fainter, or a far string of bulbs would be one white line.
    float faint = sqrt(min(a_shape.x / (radius + 1e-5), 1.0));
    v_halo = vec4(a_colour, lit * faint * pulseOf(a_colour) * (1.0 - 0.5 * haze));
    glass = mix(a_colour, glass, faint * faint);
    v_glass = vec4(mix(glass, u_haze, haze * (1.0 - 0.7 * lit)), a_shape.y);
    v_crispness = radius / pixel;
    gl_Position = u_view_projection * vec4(position, 1.0);
}
