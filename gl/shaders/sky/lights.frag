// A disc of cream, of which the moon's phase leaves a part dark.

#include "lib/paint.glsl"

in vec2 v_disc;
flat in vec4 v_light;

out vec4 o_colour;

const vec3 CREAM = vec3(1.0, 0.96, 0.80);
const float EARTHSHINE = 0.1;

void main() {
    float disc = clamp((1.0 - length(v_disc)) * v_light.x * 1.3, 0.0, 1.0);
    float terminator = v_light.w * (sqrt(max(1.0 - v_disc.y * v_disc.y, 0.0)) + 0.05);
    float lit = edge(terminator, v_light.z * v_disc.x, v_light.x);
    o_colour = vec4(CREAM, 1.0) * disc * v_light.y * max(lit, EARTHSHINE);
}
