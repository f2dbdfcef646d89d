// A level square of water, which the banks cut to shape.

#include "lib/frame.glsl"
#include "lib/quad.glsl"

layout(location = 0) in vec4 a_pond; // The middle of its surface, and its radius.

out vec3 v_position;
out vec2 v_disc;

const float INTO_THE_BANK = 1.5; // Metres.

void main() {
    v_disc = stripCorner();
    v_position = a_pond.xyz + vec3(v_disc.x, 0.0, v_disc.y) * (a_pond.w + INTO_THE_BANK);
    gl_Position = u_view_projection * vec4(v_position, 1.0);
}
