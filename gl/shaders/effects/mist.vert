// Wisps of mist: long cards that drift low over the ground, in a square that wraps round the eye.

#include "lib/hash.glsl"
#include "lib/maps.glsl"
#include "lib/quad.glsl"

out vec4 v_wisp; // The corner, and where it lies in the noise.
flat out vec4 v_colour;

const float AREA = 64.0; // Metres each way.
const float DRIFT = 0.25; // Metres a second.

void main() {
    vec4 luck = random4(vec2(gl_VertexID / 6, 0.0), 12);
    vec2 origin = u_eye.xz - 0.5 * AREA;
    vec2 place = origin + mod(luck.xy * AREA + vec2(DRIFT * u_seconds, 0.0) - origin, AREA);
    vec2 size = vec2(4.0 + 5.0 * luck.z, 0.55 + 0.7 * luck.w);
    vec3 centre = onGround(place) + UP * (0.8 * size.y + 9.0 * luck.z * luck.z * luck.w);
    vec2 corner = listCorner();
    v_wisp = vec4(corner, luck.zw + corner * size * vec2(0.012, 0.05) + vec2(0.002 * u_time, 0.0));

    // They come and go where the square wraps, and part for the eye.
    float range = distance(place, u_eye.xz);
    float there = smoothstep(6.0, 11.0, range) * smoothstep(0.0, 9.0, 0.5 * AREA - range);
    vec3 position = centre + u_right * corner.x * size.x + u_up * corner.y * size.y;
    // Nor do they drift through a house.
    vec3 arm = 0.6 * size.x * u_right;
    there *= 1.0 - max(indoorsAt(centre), max(indoorsAt(centre + arm), indoorsAt(centre - arm)));
    v_colour = vec4(u_haze * 1.06 + 0.03, there * u_fog);
    gl_Position = there <= 0.0 ? CULLED : u_view_projection * vec4(position, 1.0);
}
