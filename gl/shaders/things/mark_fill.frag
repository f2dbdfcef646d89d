// One flat colour, premultiplied.

flat in vec4 v_glaze;

out vec4 o_colour;

void main() {
    o_colour = v_glaze;
}
