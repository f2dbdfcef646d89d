// Adds one lamp's light on the ground to the lamp map.

#include "lib/lamps.glsl"

in vec2 v_place;
flat in Lamp v_lamp;

out vec4 o_light;

void main() {
    vec3 position = onGround(v_place);
    float sameSide = 1.0 - abs(v_lamp.colour.a - indoorsAt(position));
    o_light = vec4(lampsOn(lampAt(v_lamp, position), UP) * sameSide, 0.0);
}
