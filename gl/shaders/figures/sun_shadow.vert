// One part of a body, as the map of lib/throng.glsl sees it.

#include "figures/caster.glsl"
#include "lib/maps.glsl"
#include "lib/throng.glsl"

out vec2 v_point;
flat out vec3 v_capsule;
flat out vec3 v_heights; // Of its ends in the map; z: one over the margin.

const float MARGIN_TEXELS = 1.45;
const float WIDEST_MARGIN = 0.12; // Metres.

void main() {
    vec4 start = throngPlace(a_start.xyz, 0.0);
    float margin = min(MARGIN_TEXELS * u_throng_texel * abs(start.w), WIDEST_MARGIN);
    vec3 point;
    vec4 corner = throngPlace(casterCorner(u_throng_light, margin, point), 0.0);
    v_point = point.xy;
    v_capsule = vec3(a_start.w, a_end.w, point.z);
    v_heights = vec3(start.z, throngPlace(a_end.xyz, 0.0).z, 1.0 / margin);
    vec4 clip = vec4(2.0 * corner.xy - corner.w, 0.0, corner.w);
    gl_Position = isUnderground(a_feet.xyz) ? CULLED : clip;
}
