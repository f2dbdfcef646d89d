// A tint to multiply the ground by. The stencil lets overlapping shadows darken it only once.

in vec2 v_point;
in vec3 v_tint;
flat in vec3 v_capsule;

out vec4 o_colour;

void main() {
    float along = clamp(v_point.x / v_capsule.z, 0.0, 1.0);
    vec2 radial = vec2(v_point.x - along * v_capsule.z, v_point.y);
    if (length(radial) > mix(v_capsule.x, v_capsule.y, along)) {
        discard;
    }
    o_colour = vec4(v_tint, 1.0);
}
