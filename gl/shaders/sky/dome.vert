// The sky as a bowl over the eye, so that no pixel has to work out its bearing.

#include "lib/quad.glsl"
#include "sky/sky.glsl"

out vec3 v_direction;
out vec2 v_panorama; // Once round, and from the horizon to the zenith.

// Their product is `DOME_QUADS` in render's sky.rs.
const int COLUMNS = 32;
const int ROWS = 9; // One lies below the horizon.

void main() {
    int quad = gl_VertexID / 6;
    vec2 corner = vec2(quad % COLUMNS, quad / COLUMNS) + 0.5 * listCorner() + 0.5;
    vec2 at = corner / vec2(COLUMNS, ROWS);
    float height = (corner.y - 1.0) / float(ROWS - 1);
    v_panorama = vec2(at.x + u_ceiling_turn, height);
    v_direction = towards(TAU * fract(at.x), 0.25 * TAU * height);
    gl_Position = onSky(v_direction);
}
