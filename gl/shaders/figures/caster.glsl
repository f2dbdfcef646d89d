// One capsule of a posed person. Mirrored by `Caster` in shadows.rs.

layout(location = 0) in vec4 a_start; // In the world, with the radius.
layout(location = 1) in vec4 a_end;
layout(location = 2) in vec4 a_feet; // w: 1 on a floor, 0 on the ground.
layout(location = 3) in uint a_colour;

// This vertex's corner of a quad round the capsule as it is seen along a direction, with a margin.
// `point` gets the corner along and across the capsule from its start, and the capsule's length.
vec3 casterCorner(vec3 direction, float margin, out vec3 point) {
    vec3 axis = a_end.xyz - a_start.xyz;
    vec3 across = normalize(cross(direction, axis + vec3(1e-4, 0.0, 2e-4)));
    vec3 along = cross(across, direction);
    point.z = max(dot(axis, along), 1e-4);
    float reach = max(a_start.w, a_end.w) + margin;
    point.x = gl_VertexID < 2 ? -reach : point.z + reach;
    point.y = (gl_VertexID & 1) == 0 ? -reach : reach;
    return a_start.xyz + along * point.x + across * point.y;
}
