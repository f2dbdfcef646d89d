// Lines of wooded hills round the horizon.

#include "lib/haze.glsl"

layout(location = 0) in vec4 a_ridge; // w: how much of its own colour shows through the haze.

flat out vec3 v_colour;

const vec3 WOOD_GREEN = vec3(0.3, 0.55, 0.4);

void main() {
    float clear = a_ridge.w * (1.0 - u_fog);
    v_colour = mix(u_haze, WOOD_GREEN * u_shade + u_shadow, clear);
    gl_Position = u_view_projection * vec4(a_ridge.xyz, 1.0);
}
