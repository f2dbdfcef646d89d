// Solids as the campfire sees them.

#include "lib/firelight.glsl"

layout(location = 0) in vec3 a_position;

const float HEARTH = 0.75; // Metres within which things are in the flames, and throw no shadow.

void main() {
    bool burning = distance(a_position.xz, u_fire.xz) < HEARTH;
    gl_Position = castByFire(burning ? u_fire + vec3(0.0, 1.0, 0.0) : a_position);
}
