// A far person's stroke: a flat 2D capsule on a card just in front of the body part. It keeps the
// card's own depth, so hidden fragments are rejected before they are shaded.

#include "figures/lighting.glsl"
#include "figures/pen.glsl"

layout(location = 0) in vec4 a_start;    // world position, radius
layout(location = 1) in vec4 a_end;      // world position, radius
layout(location = 2) in vec4 a_facing;   // world direction of the part's front, squash along it
layout(location = 3) in vec4 a_style;    // split, cap, ink round the ends, marks
layout(location = 4) in uvec3 a_colours; // before the split, after it, the marks

out vec2 v_point;        // along and across the dab, in metres
flat out vec4 v_capsule; // start radius, end radius, length, cap
flat out vec3 v_style;   // split, ink round the ends, marks
flat out vec3 v_view;    // the key light across the dab and towards the eye, the size of a pixel
flat out vec3 v_facing;  // along, across, towards the eye
flat out uvec3 v_colours;
flat out vec3 v_lit;
flat out vec3 v_shaded;
flat out vec3 v_gleam;
flat out vec3 v_veil;

void main() {
    float range = distance(a_start.xyz, u_eye);
    vec3 ahead = (a_start.xyz - u_eye) / range;
    vec3 axis = a_end.xyz - a_start.xyz;
    vec3 across = normalize(cross(ahead, axis + vec3(1e-4, 0.0, 0.0)));
    vec3 along = cross(across, ahead);
    float span = dot(axis, along);
    float pixel = range * u_pixel_angle;
    float pen = dabPenWidth(pixel);

    v_facing = a_facing.xyz * mat3(along, across, -ahead);
    vec2 widthDepth = sqrt(1.0 - (1.0 - a_facing.w * a_facing.w) * v_facing.yz * v_facing.yz);
    vec2 radii = vec2(a_start.w, a_end.w) * widthDepth.x;
    float cap = mix(a_style.y, 1.0, abs(dot(normalize(axis), ahead)) * 0.5);

    bool atEnd = gl_VertexID >= 2;
    vec4 tip = atEnd ? a_end : a_start;
    float lengthwise = atEnd ? (radii.y + pen) * cap : -(radii.x + pen) * cap;
    float sideways = (max(radii.x, radii.y) + pen) * ((gl_VertexID & 1) == 0 ? -1.0 : 1.0);
    vec3 corner = tip.xyz + along * lengthwise + across * sideways - ahead * tip.w * widthDepth.y;
    gl_Position = u_view_projection * vec4(corner, 1.0);

    v_point = vec2((atEnd ? span : 0.0) + lengthwise, sideways);
    v_capsule = vec4(radii, max(span, 1e-4), cap);
    v_style = a_style.xzw;
    v_colours = a_colours;

    Lighting lighting = lightingAt(0.5 * (a_start.xyz + a_end.xyz) + 0.1 * UP);
    v_view = vec3(dot(lighting.key, across), -dot(lighting.key, ahead), pixel);
    v_lit = mix(lighting.sunless, lighting.sunlit, lighting.sun);
    v_shaded = lighting.shaded;
    v_gleam = lighting.gleam;
    v_veil = lighting.veil;
}
