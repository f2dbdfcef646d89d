// Solids as the sun sees them.

#include "lib/frame.glsl"

layout(location = 0) in vec3 a_position;

void main() {
    gl_Position = u_view_projection * vec4(a_position, 1.0);
}
