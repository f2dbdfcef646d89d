// One square each for the sun, the moon and every star.

#include "lib/hash.glsl"
#include "lib/quad.glsl"
#include "sky/sky.glsl"

out vec2 v_disc;
flat out vec4 v_light; // Crispness of the rim, strength, and which part of it is dark.

const float DISC_RADIUS = 0.028;

void main() {
    int number = gl_VertexID / 6;
    vec4 luck = random4(vec2(number, 0.0), 1);
    vec3 direction = towards(TAU * luck.x, asin(0.08 + 0.91 * luck.y));
    float brightness = luck.z * luck.z * luck.z;
    float radius = max(0.0009 + 0.0017 * brightness, 1.1 * u_pixel_angle);
    float twinkle = 0.85 + 0.15 * sin(u_time * (2.0 + 3.0 * luck.w) + TAU * luck.z);
    float shining = clamp(4.0 * (min(3.0 * direction.y, 1.0) * u_stars - luck.w), 0.0, 1.0);
    float strength = shining * twinkle * (0.35 + 0.65 * luck.z);
    strength *= step(DISC_RADIUS, distance(direction, u_true_moon));
    vec2 phase = vec2(1.0, -2.0);
    if (number < 2) {
        direction = number == 0 ? u_true_sun : u_true_moon;
        radius = DISC_RADIUS;
        strength = number == 0 ? 1.0 : 0.3 + 0.7 * min(4.0 * u_stars, 1.0);
        phase = number == 0 ? phase : vec2(sign(0.501 - u_moon_phase), cos(TAU * u_moon_phase));
    }
    strength *= clamp(1.0 - 3.0 * u_ceiling, 0.0, 1.0) * (1.0 - 0.85 * lostInFog(direction.y));

    vec3 right = normalize(cross(direction, UP) + 1e-5);
    v_disc = listCorner();
    v_light = vec4(radius / u_pixel_angle, strength, phase);
    vec3 corner = direction + radius * (right * v_disc.x + cross(right, direction) * v_disc.y);
    gl_Position = strength > 0.0 ? onSky(corner) : CULLED;
}
