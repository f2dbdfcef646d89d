// Rain as pale slanting pen strokes, one thin triangle each.

#include "effects/air.glsl"

out vec3 v_line;
flat out vec3 v_ink;

const float SPEED = 9.0;   // Metres a second.
const float NEAREST = 2.0; // Metres from the eye.

void main() {
    int corner = gl_VertexID % 3;
    vec4 luck = random4(vec2(gl_VertexID / 3, 0.0), 5);
    vec3 slant = u_wind_direction * u_wind * (0.4 + 0.11 * luck.w);
    vec3 head = falling(luck.xyz, SPEED, slant);
    vec3 tail = head + (UP - slant) * (0.36 + 0.63 * luck.w);

    float side = corner == 2 ? 0.0 : float(corner) * 2.0 - 1.0;
    vec4 clip = u_view_projection * vec4(corner == 2 ? tail : head, 1.0);
    float halfWidth = 0.55 * max(u_resolution.y / 720.0, 1.0);
    v_line = vec3(side * (halfWidth + 0.75), halfWidth, corner == 2 ? 0.0 : 0.35 + 0.45 * luck.w);
    v_ink = paleInk();
    clip.x += v_line.x * 2.0 / u_resolution.x * clip.w;
    bool hidden = distance(head, u_eye) < NEAREST || isUnderRoof(head) || isUnderRoof(tail);
    gl_Position = hidden ? CULLED : clip;
}
