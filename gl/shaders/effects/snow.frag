// A dot of white.

in vec2 v_disc;
flat in vec3 v_ink;

out vec4 o_colour;

void main() {
    o_colour = vec4(v_ink, 1.0) * 0.9 * clamp(3.0 - 3.0 * length(v_disc), 0.0, 1.0);
}
