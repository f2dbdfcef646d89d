// What the passes that paint the sky share.

#include "lib/frame.glsl"
#include "lib/paint.glsl"

// Mirrored by `SkyBlock` in render's sky.rs.
layout(std140) uniform Sky {
    vec3 u_sky_top;
    float u_stars;
    vec3 u_sky_middle;
    float u_heaps; // The share of the separate clouds that is there.
    vec3 u_sky_horizon;
    float u_ceiling; // How far the unbroken cloud has closed.
    vec3 u_sky_glow;
    float u_streaks; // 0 for heaped clouds lit from above, 1 for long ones lit from below.
    vec3 u_cloud_light;
    float u_moon_phase;
    vec3 u_cloud_middle;
    float u_glow; // The strength of the glow round u_glow_direction.
    vec3 u_cloud_shade;
    float u_ceiling_turn;
    vec3 u_glow_direction;
    float u_cloud_drift_x;
    vec3 u_true_sun;
    float u_cloud_drift_z;
    vec3 u_true_moon;
};

// A direction by its bearing and its height above the horizon, in radians.
vec3 towards(float bearing, float height) {
    return vec3(sin(bearing) * cos(height), sin(height), -cos(bearing) * cos(height));
}

// Behind everything, wherever the eye is.
vec4 onSky(vec3 direction) {
    vec4 clip = u_view_projection * vec4(direction, 0.0);
    return vec4(clip.xy, 0.999999 * clip.w, clip.w);
}

vec3 cloudTone(float light) {
    float middle = 0.55 * edge(0.24, light, 90.0) + 0.45 * edge(0.40, light, 90.0);
    return mix(mix(u_cloud_shade, u_cloud_middle, middle), u_cloud_light, edge(0.56, light, 90.0));
}

// Rings of light round the sun or the moon.
float glowAt(float fromSun, float brush) {
    return terraces(clamp(1.0 - fromSun * (2.8 - brush), 0.0, 0.86) * u_glow, 7.0);
}

// How much of a cloud at this height the air hides.
float lostInHaze(float height) {
    return clamp(0.5 - 3.2 * height, 0.04, 1.0);
}

// How much of the sky at this height the fog hides.
float lostInFog(float height) {
    return u_fog * clamp(1.1 - 0.6 * height, 0.0, 1.0);
}
