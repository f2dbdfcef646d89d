// A warm glaze on the marked thing. It also keeps the line off it.

#include "things/mark.glsl"

layout(location = 0) in vec3 a_position;

flat out vec4 v_glaze;

void main() {
    float strength = (1.0 - u_hidden) * (0.05 + 0.1 * breath());
    v_glaze = vec4(MARK, 0.55) * strength;
    gl_Position = markedPlace(a_position, 0.01);
}
