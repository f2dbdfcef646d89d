// Adds one lamp's light on the ground to the lamp map.

#include "lib/lamps.glsl"

in vec2 v_place;
flat in Lamp v_lamp;

out vec4 o_light;

void main() {
    vec3 position = onGround(v_place);
    o_light = vec4(lampsOn(lampIn(v_lamp, position, roomAt(position + UP)), UP), 0.0);
}
