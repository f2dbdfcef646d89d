// Steam, dust, drops and sparks, each on a rectangle that faces the eye.

#include "lib/lamps.glsl"
#include "lib/quad.glsl"
#include "lib/shadow.glsl"
#include "lib/tones.glsl"

layout(location = 0) in vec4 a_place;  // w: radius.
layout(location = 1) in vec4 a_colour; // a: opacity.
layout(location = 2) in vec4 a_streak; // Metres by which it is drawn out each way; w: glow.

out vec4 v_dab; // From its middle, in radii; zw: on the brush's texture.
flat out vec4 v_lit; // a: opacity.
flat out vec4 v_shaded; // a: how ragged it is.
flat out vec3 v_shape;  // The radii by which it is drawn out; the way to the light.

const float LEAST_PIXELS = 0.8;

void main() {
    vec3 centre = a_place.xyz;
    float range = distance(centre, u_eye) + 1e-3;
    float radius = max(a_place.w, LEAST_PIXELS * range * u_pixel_angle);
    vec2 streak = a_streak.xyz * mat2x3(u_right, u_up) + vec2(1e-6, 0.0);
    vec2 along = normalize(streak);
    mat2 turn = mat2(along, -along.y, along.x);
    v_shape = vec3(length(streak) / radius, normalize(vec2(dot(u_sun_direction, u_right), 1.0)) * turn);
    v_dab.xy = stripCorner() * vec2(1.0 + v_shape.x, 1.0);
    v_dab.zw = 0.16 * v_dab.xy + 0.1 * (centre.xy + centre.zz);

    vec3 shade = mix(u_shade, roomShade(centre), indoorsAt(centre));
    Tones tones = tonesAt(centre, a_colour.rgb, shade, hazeOver(range, u_haze_distance));
    vec3 lamps = 0.6 * u_lamps_on * min(lampsOnGround(mapCoordinate(centre), 0.0), 1.0);
    vec3 veil = tones.veil + lamps * a_colour.rgb;
    vec3 lit = mix(1.15 * tones.shaded, tones.lit, sunAt(centre)) + veil;
    v_lit = vec4(mix(lit, a_colour.rgb, a_streak.w), a_colour.a * sqrt(a_place.w / radius));
    v_shaded.rgb = mix(mix(tones.shaded + veil, lit, 0.45), a_colour.rgb, a_streak.w);
    v_shaded.a = smoothstep(0.02, 0.05, a_place.w) * step(v_shape.x, 0.01);

    vec3 offset = mat2x3(u_right, u_up) * (turn * v_dab.xy) + (u_eye - centre) / range;
    gl_Position = u_view_projection * vec4(centre + radius * offset, 1.0);
}
