// One stretch of the mark's line, which swells and boils like the ink.

#include "lib/quad.glsl"
#include "things/mark.glsl"

layout(location = 0) in vec3 a_from;
layout(location = 1) in vec3 a_to;
layout(location = 2) in float a_weight;

uniform float u_dark; // 1 for the wider line of ink that sets the bright one off.

noperspective out vec2 v_point; // Pixels along and across it, from its start.
flat out vec3 v_capsule;        // Its radius at each end and its length, in pixels.
flat out vec4 v_paint;

const float PIXELS = 3.6;
const float INK_PIXELS = 1.2;
const float USUAL_HEIGHT = 720.0;

float radiusAt(vec3 position) {
    float pressure = 1.0 + 0.2 * sin(dot(position, vec3(13.0, 17.0, 11.0)) + 5.0 * u_time);
    float pixels = PIXELS * a_weight * pressure * mix(1.0, 0.6, u_hidden) + INK_PIXELS * u_dark;
    return pixels * max(u_resolution.y / USUAL_HEIGHT, 0.42);
}

void main() {
    vec4 from = markedPlace(a_from, 0.09);
    vec4 to = markedPlace(a_to, 0.09);
    vec2 way = 0.5 * u_resolution * (to.xy / to.w - from.xy / from.w) + 1e-4;
    vec2 along = normalize(way);
    v_capsule = vec3(radiusAt(a_from), radiusAt(a_to), length(way));
    vec2 corner = stripCorner();
    vec2 pixels = corner * (max(v_capsule.x, v_capsule.y) + 1.0);
    v_point = pixels + vec2(max(corner.x, 0.0) * v_capsule.z, 0.0);
    vec3 bright = mix(MARK, vec3(1.0, 0.98, 0.8), 0.6 * breath());
    v_paint = vec4(mix(bright, 0.8 * u_ink, u_dark), 1.0);
    vec4 clip = corner.x < 0.0 ? from : to;
    clip.xy += (along * pixels.x + vec2(-along.y, along.x) * pixels.y) * 2.0 / u_resolution * clip.w;
    gl_Position = min(from.w, to.w) < u_near ? CULLED : clip;
}
