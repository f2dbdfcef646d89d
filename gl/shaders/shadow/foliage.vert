// Foliage cards, turned to face the sun.

#include "lib/frame.glsl"
#include "site/card.glsl"

out vec2 v_sprite;

void main() {
    v_sprite = a_corner.zw;
    vec3 offset = u_right * a_corner.x + u_up * a_corner.y;
    gl_Position = u_view_projection * vec4(a_position.xyz + offset, 1.0);
}
