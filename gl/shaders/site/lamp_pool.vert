// The square of the lamp map that one lamp reaches.

#include "lib/lamps.glsl"
#include "lib/quad.glsl"

layout(location = 0) in vec4 a_position;
layout(location = 1) in vec4 a_aim;
layout(location = 2) in vec4 a_colour;

out vec2 v_place;
flat out Lamp v_lamp;

void main() {
    v_lamp = Lamp(a_position, a_aim, a_colour);
    float height = a_position.y - onGround(a_position.xz).y;
    float reach = 1.0 / a_position.w;
    v_place = a_position.xz + stripCorner() * sqrt(max(reach * reach - height * height, 0.0));
    gl_Position = vec4(2.0 * v_place / u_map_size, 0.0, 1.0);
}
