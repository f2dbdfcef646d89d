// An ink line with smooth sides. Like every blended pass it writes premultiplied alpha.

in vec3 v_line;
flat in vec3 v_ink;

out vec4 o_colour;

void main() {
    float coverage = clamp(v_line.y + 0.5 - abs(v_line.x), 0.0, 1.0);
    o_colour = vec4(v_ink, 1.0) * coverage * v_line.z;
}
