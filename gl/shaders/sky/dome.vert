// The sky as a bowl over the eye, so that no pixel has to work out its bearing.

#include "sky/sky.glsl"

layout(location = 0) in vec2 a_shares; // Once round, and from the horizon to the zenith.

out vec3 v_direction;
out vec2 v_panorama;

void main() {
    v_panorama = vec2(a_shares.x + u_ceiling_turn, a_shares.y);
    v_direction = towards(TAU * fract(a_shares.x), 0.25 * TAU * a_shares.y);
    gl_Position = onSky(v_direction);
}
