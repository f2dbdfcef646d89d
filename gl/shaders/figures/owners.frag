// Turns the number of the stroke that shows at each pixel into a depth.

#include "figures/owner.glsl"

uniform sampler2D u_scene;

in vec2 v_uv;

void main() {
    gl_FragDepth = ownerDepth(ownerOf(texture(u_scene, v_uv)));
}
