// Flakes of snow, each a square that tumbles down.

#include "effects/air.glsl"
#include "lib/quad.glsl"

out vec2 v_disc;
flat out vec3 v_ink;

const float NEAREST = 0.8; // Metres from the eye.

void main() {
    vec4 luck = random4(vec2(gl_VertexID / 6, 0.0), 8);
    vec3 centre = falling(luck.xyz, 0.8 + 0.5 * luck.w, u_wind_direction * u_wind * 1.2);
    centre.xz += 0.18 * sin(u_seconds * (0.9 + luck.zx) + 40.0 * luck.yw);
    v_disc = listCorner();
    v_ink = mix(paleInk(), vec3(1.0), 0.7 - 0.5 * u_lamps_on);
    vec3 corner = centre + (u_right * v_disc.x + u_up * v_disc.y) * (0.012 + 0.014 * luck.w);
    bool hidden = distance(centre, u_eye) < NEAREST || isUnderRoof(centre);
    gl_Position = hidden ? CULLED : u_view_projection * vec4(corner, 1.0);
}
