// Bands of wash and the glow round the sun; if OVERCAST, rolls of cloud and curtains of rain.

#include "sky/sky.glsl"

// r: cover, 0.5 at the outline; g: light; b: streaks; a: curtains of rain.
uniform sampler2D u_panorama;

in vec3 v_direction;
in vec2 v_panorama;

out vec4 o_colour;

vec3 wash(float height, float brush) {
    // On a clear day the blue comes down almost to the horizon.
    float lift = min(2.2 * height, 0.17) * (1.0 - max(u_streaks, u_ceiling));
    float band = terraces(height * 2.3 + lift + 0.2 * brush, 10.0);
    vec3 colour = mix(u_sky_horizon, u_sky_middle, clamp(band * 2.3 - 0.25, 0.0, 1.0));
    return mix(colour, u_sky_top, clamp(band * 1.7 - 0.8, 0.0, 1.0));
}

void main() {
    vec4 field = texture(u_panorama, vec2(v_panorama.x, clamp(v_panorama.y, 0.002, 0.998)));
    vec3 direction = normalize(v_direction);
    float brush = field.b - 0.5;
    float glow = glowAt(distance(direction, u_glow_direction), brush);
    vec3 colour = mix(wash(direction.y, brush), u_sky_glow, glow * glow);
#ifdef OVERCAST
    colour = mix(colour, u_cloud_middle, 0.8 * u_rain * terraces(field.a, 5.0));
    // The dark undersides of the rolls come first, and the gaps between them close last.
    float lateness = 0.2 + field.g + 0.3 * brush + 0.25 * (field.a - 0.25);
    float cover = edge(0.5, field.r, 60.0) * edge(lateness, 1.3 * u_ceiling, 70.0);
    vec3 rolls = mix(cloudTone(field.g + 0.3 * glow), colour, lostInHaze(direction.y));
    colour = mix(colour, rolls, cover);
#endif
    o_colour = vec4(mix(colour, u_haze, lostInFog(direction.y)), 1.0);
}
