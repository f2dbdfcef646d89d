// Repaints the floor in its shade. The stencil lets overlapping shadows do so only once.

#include "lib/shadow.glsl"
#include "lib/throng.glsl"
#include "lib/tones.glsl"
#include "site/ground_shade.glsl"

uniform sampler2D u_scene; // a: ink depth.

in ShadowPlace v_shadow;
in vec4 v_throng;
in float v_range;
flat in Tones v_tones;
flat in vec3 v_kind;

out vec4 o_colour;

const float BEYOND_THE_EDGE = 0.012; // In ink depth: what shows here lies far below a table's top.
const vec3 PATCH = vec3(0.68, 0.7, 0.8);

vec3 inShade(vec3 sunlit) {
    vec3 pigment = clamp((sunlit - v_tones.veil) / (v_tones.lit + 1e-3), 0.0, 1.0);
    vec3 shade = 1.12 * v_tones.shaded * shadeOfGround(pigment, pigment.g > pigment.r, v_kind.z);
    return mix(sunlit, pigment * shade + v_tones.veil, v_kind.y);
}

void main() {
    vec4 shown = texelFetch(u_scene, ivec2(gl_FragCoord.xy), 0);
    float sun = sunVisibility(v_shadow, 0.0) * sunPastThrong(v_throng, 0.0);
    bool isPatch = v_kind.x > 0.0;
    if (!isPatch && sun < 0.4 || shown.a > inkDepth(v_range) + BEYOND_THE_EDGE) {
        discard;
    }
    // It is fainter where the sun throws a shadow too.
    float depth = v_kind.x * (1.0 - 0.5 * sun * v_kind.z * v_kind.y);
    vec3 colour = isPatch ? shown.rgb * mix(vec3(1.0), PATCH, depth) : inShade(shown.rgb);
    // As much as can be is left of the finished picture, which has the paper's grain.
    vec3 kept = min(colour / (shown.rgb + 1e-3), 1.0);
    float least = min(kept.r, min(kept.g, kept.b));
    o_colour = vec4(colour - least * shown.rgb, 1.0 - least);
}
