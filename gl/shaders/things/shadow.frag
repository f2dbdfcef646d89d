// A tint to multiply the floor by. The stencil lets overlapping shadows darken it only once.

#include "lib/shadow.glsl"
#include "lib/throng.glsl"

uniform sampler2D u_scene; // a: ink depth.

in ShadowPlace v_shadow;
in vec4 v_throng;
in float v_range;
flat in vec4 v_tint;

out vec4 o_colour;

const float BEYOND_THE_EDGE = 0.012; // In ink depth: what shows here lies far below a table's top.

void main() {
    float shown = texelFetch(u_scene, ivec2(gl_FragCoord.xy), 0).a;
    float sun = mix(1.0, sunVisibility(v_shadow, 0.0) * sunPastThrong(v_throng, 0.0), v_tint.a);
    if (sun < 0.4 || shown > inkDepth(v_range) + BEYOND_THE_EDGE) {
        discard;
    }
    o_colour = vec4(v_tint.rgb, 1.0);
}
