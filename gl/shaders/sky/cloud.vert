// Separate clouds, each a card bent round the sky. They drift over a square that wraps, whose
// middle is the zenith and whose rim is the horizon.

#include "lib/hash.glsl"
#include "lib/quad.glsl"
#include "sky/sky.glsl"

out vec3 v_direction;
out vec3 v_sprite; // z: the light on the cloud as a whole.
flat out vec3 v_cloud; // The way to the light across the card, and how far it has gone.

const int SEGMENTS = 6;             // `CLOUD_QUADS` in render's sky.rs counts them.
const vec2 ATLAS = vec2(4.0, 2.0);  // Heaps across and up; see render's heaps.rs.
const vec2 CARD_LOW = vec2(-2.7, -0.3); // A card's corners, in units of its cloud's size.
const vec2 CARD_HIGH = vec2(2.7, 2.4);

void main() {
    int quad = gl_VertexID / 6;
    int number = quad / SEGMENTS;
    vec4 luck = random4(vec2(number, 0.0), 9);
    vec2 even = fract(float(number) * vec2(0.7548777, 0.5698403)) + 0.08 * luck.xy;
    vec2 place = 2.0 * fract(even + vec2(u_cloud_drift_x, u_cloud_drift_z)) - 1.0;
    float away = length(place) + 1e-4;
    float base = mix(66.0, 1.5, pow(away, 0.52)) + 3.0 * u_streaks;
    float bearing = atan(place.x + 1e-5, -place.y);

    float there = min(24.0 * (1.04 * u_heaps - luck.z), min(24.0 - 24.0 * away, 9.0 * away - 0.3));
    float size = (0.6 + 0.75 * luck.w) * (3.0 + 0.135 * min(base, 30.0));
    size *= sqrt(clamp(there, 0.0, 1.0)); // It shrinks away, and stays in one piece.
    vec2 degrees = size * mix(vec2(1.25, 1.0), vec2(2.1, 0.42), u_streaks);

    vec2 corner = 0.5 * listCorner() + 0.5;
    corner.x = (corner.x + float(quad % SEGMENTS)) / float(SEGMENTS);
    corner.y *= min(0.3 + 2.1 * min(corner.x, 1.0 - corner.x), 1.0); // No cloud fills the corners.
    vec2 local = mix(CARD_LOW, CARD_HIGH, corner);
    vec2 angles = radians(local * degrees + vec2(0.0, base));
    v_direction = towards(bearing + angles.x / cos(radians(min(base, 50.0))), angles.y);

    float sideways = 0.7 * dot(u_glow_direction, towards(bearing + 0.25 * TAU, 0.0)) + 0.2;
    vec2 light = vec2(sideways, mix(0.8, -0.9, u_streaks));
    float whole = (local.y - 0.5) * light.y + 0.3 * local.x * light.x;
    vec2 tile = vec2(number % int(ATLAS.x), number / int(ATLAS.x) % int(ATLAS.y));
    v_sprite = vec3((tile + corner) / ATLAS, mix(0.5, 0.44, u_streaks) + 0.27 * whole);
    v_cloud = vec3(light, 1.0 - min(there, 1.0));
    gl_Position = there > 0.0 ? onSky(v_direction) : CULLED;
}
