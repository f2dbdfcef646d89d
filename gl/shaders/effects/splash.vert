// Rings where drops strike the puddles, one flat square each.

#include "effects/air.glsl"
#include "lib/quad.glsl"

out vec3 v_ring; // z: age, from 0 to 1.
flat out vec3 v_ink;

const float AREA = 24.0; // Metres each way.

void main() {
    int ring = gl_VertexID / 6;
    float life = random4(vec2(ring, 0.0), 6).x + 1.5 * u_time;
    vec4 luck = random4(vec2(ring, life), 7);
    vec2 origin = u_eye.xz - 0.5 * AREA;
    vec3 centre = onGround(origin + mod(luck.xy * AREA - origin, AREA)) + 0.04 * UP;
    float hollow = textureLod(u_layout, mapCoordinate(centre), 0.0).b;
    bool onWater = waterIn(hollow, u_wetness) > PUDDLE + 0.04 && !isUnderRoof(centre);

    v_ring = vec3(listCorner(), fract(life));
    v_ink = paleInk();
    vec3 corner = centre + vec3(v_ring.x, 0.0, v_ring.y) * (0.05 + 0.2 * v_ring.z);
    gl_Position = onWater ? u_view_projection * vec4(corner, 1.0) : CULLED;
}
