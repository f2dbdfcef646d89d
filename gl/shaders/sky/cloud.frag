// Cuts a cloud's smooth fields into an outline and four flat tones.

#include "sky/sky.glsl"

// r: cover, 0.5 at the outline; gb: the way its puffs face; a: brush marks.
uniform sampler2D u_heap_atlas;

in vec3 v_direction;
in vec3 v_sprite;
flat in vec3 v_cloud;

out vec4 o_colour;

const float PARTING = 0.11; // Clouds part for the sun and the moon, within this angle.

void main() {
    vec4 heap = texture(u_heap_atlas, v_sprite.xy);
    float brush = heap.a - 0.5;
    float fromSun = distance(v_direction, u_glow_direction);
    float puff = dot(2.0 * heap.gb - 1.0, v_cloud.xy);
    vec3 colour = cloudTone(v_sprite.z + 0.15 * puff + 0.3 * brush + 0.2 * glowAt(fromSun, brush));

    float clearing = max(PARTING - fromSun, 0.0) * 5.0 * u_glow;
    float cover = edge(0.51, heap.r - clearing, 60.0);
    cover *= clamp(5.0 - 5.5 * v_cloud.z, 0.0, 1.0); // It fades before it has shrunk to a dot.
    cover *= (1.0 - lostInHaze(v_direction.y)) * (1.0 - lostInFog(v_direction.y));
    o_colour = vec4(colour, 1.0) * cover;
}
