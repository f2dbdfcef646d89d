// A pale ring that fades as it spreads.

in vec3 v_ring;
flat in vec3 v_ink;

out vec4 o_colour;

void main() {
    float line = clamp(1.4 - 9.0 * abs(length(v_ring.xy) - 0.8), 0.0, 1.0);
    o_colour = vec4(v_ink, 1.0) * line * 0.75 * (1.0 - v_ring.z);
}
