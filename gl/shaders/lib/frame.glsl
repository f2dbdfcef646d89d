// What every pass knows about the frame. Metres, y up. Colours are display values, not linear:
// they mix the way paint does, and what palettes.json says is what the screen shows.
// In software a uniform costs a fragment shader as much as a dozen sums, so pass on what you can.

// Mirrored by `ViewBlock` in render's view.rs.
layout(std140) uniform View {
    mat4 u_view_projection;
    vec3 u_eye;
    float u_pixel_angle; // The size of a pixel at a distance of 1.
    vec3 u_right;
    float u_near;
    vec3 u_up;
    float u_far;
    vec2 u_resolution;
};

// Mirrored by `FrameBlock` in render's frame.rs.
layout(std140) uniform Frame {
    vec3 u_sun_direction; // Towards the sun, or the moon at night. Never below the horizon.
    float u_time;         // Seconds, advancing in twelfths.
    vec3 u_sun;           // Multiplies a lit pigment.
    float u_seconds;      // The same clock, running smoothly.
    vec3 u_shade;         // Multiplies a shaded pigment.
    float u_lamps_on;     // 0 by day, 1 at night.
    vec3 u_bounce;        // Replaces u_shade on faces that look at the ground.
    float u_rain;
    vec3 u_shadow; // Added in shade: the darkest colour of the picture.
    float u_wetness;
    vec3 u_haze;
    float u_haze_distance;
    vec3 u_ink;
    float u_wind; // 0 is calm, 1 a storm.
    vec3 u_wind_direction;
    float u_map_size; // The side of the square that the maps of the site cover.
    vec3 u_room;      // Replaces u_shade indoors.
    float u_lamplight; // Multiplies the light of steady lamps in the open.
    vec3 u_smoke;
    float u_fog;
    vec3 u_cloud_shadows; // How far they have drifted, and the share of the land that they cover.
    float u_cellar_top;   // Indoors, what lies below this height is in a cellar.
    float u_altitude;     // Of the eye above the ground.
};

const float TAU = 6.2831853;
const vec3 UP = vec3(0.0, 1.0, 0.0);
const vec4 CULLED = vec4(2.0, 2.0, 2.0, 1.0);

// Logarithmic distance. Whatever is opaque writes it to alpha, where finish.frag finds silhouettes.
float inkDepth(float range) {
    return log2(max(range, 0.75)) / 9.0 + 0.111;
}

// In place of inkDepth, for what draws its own outline.
const float SELF_INKED = 0.0;
