// One capsule of a posed person. Mirrored by `Caster` in shadows.rs.

layout(location = 0) in vec4 a_start; // In the world, with the radius.
layout(location = 1) in vec4 a_end;
layout(location = 2) in vec4 a_feet; // w: 1 on a floor, 0 on the ground.
