// Turns the number of the stroke that shows at each pixel into a depth.

#include "figures/owner.glsl"

uniform sampler2D u_owners;

in vec2 v_uv;

out vec4 o_colour;

void main() {
    gl_FragDepth = ownerDepth(ownerOf(texture(u_owners, v_uv)));
    o_colour = vec4(0.0);
}
