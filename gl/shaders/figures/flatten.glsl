// Lays a stroke flat on the plane that faces the eye through its middle.
//
// Each end is put where perspective shows it, and at that size. Beyond that the eye is taken to be
// far off, so all rays through one stroke are parallel and its outline is a problem in two
// dimensions. Capsule space is the world turned and stretched until the stroke is round; in it, u
// runs along the stroke as the eye sees it, v across it, and s away from the eye.

#include "lib/frame.glsl"

struct Flat {
    vec3 ahead;   // The way to it from the eye, and two directions on the plane.
    vec3 along;
    vec3 across;
    float range;  // From the eye to the plane.
    vec2 behind;  // How far each end truly lies behind the plane.
    vec3 start;   // On the plane.
    float span;   // From there to the end.
    vec2 radii;
    mat3 shape;   // Takes the unit ball to the ellipsoid that is swept along the stroke.
    mat3 rulers;  // A vector of the world, times this, gives its u, v and s.
    vec3 axis;    // From start to end in u, v and s.
};

// `stretch` is of the ball, against its radius: to the side, lengthwise and to the front.
Flat flatten(vec4 start, vec4 end, vec3 side, vec3 stretch) {
    vec3 axis = normalize(end.xyz - start.xyz);
    vec3 front = normalize(cross(side, axis) + 1e-6);
    mat3 frame = mat3(cross(axis, front), axis, front);

    Flat f;
    f.shape = mat3(frame[0], frame[1] * stretch.y, frame[2] * stretch.z);
    vec3 toMiddle = 0.5 * (start.xyz + end.xyz) - u_eye;
    f.range = length(toMiddle);
    f.ahead = toMiddle / f.range;
    f.behind = vec2(-0.5, 0.5) * dot(end.xyz - start.xyz, f.ahead);
    vec2 enlarge = f.range / max(f.range + f.behind, 1e-3);
    f.radii = vec2(start.w, end.w) * enlarge;
    f.start = u_eye + (start.xyz - u_eye) * enlarge.x;
    vec3 toEnd = u_eye + (end.xyz - u_eye) * enlarge.y - f.start;
    f.across = normalize(cross(f.ahead, axis + 1e-4 * frame[0]));
    f.along = cross(f.across, f.ahead);
    f.span = max(dot(toEnd, f.along), 1e-5);

    vec3 s = normalize(f.ahead * frame / stretch);
    vec3 v = normalize(cross(s, f.along * frame / stretch));
    f.rulers = frame * mat3(cross(v, s) / stretch, v / stretch, s / stretch);
    f.axis = (f.along * f.span + f.ahead * 2.0 * f.behind.y) * f.rulers;
    return f;
}

// A corner, from -1 to 1, of the trapezium round both ends. `ends` is how much of each shows.
// `room` is what the radius gains on the corner's side and by roughness, and the outline's width.
vec3 quadCorner(Flat f, vec2 corner, vec2 ends, vec3 room) {
    vec2 caps = (f.radii * ends + room.y) * length(f.along * f.shape) + room.z;
    float x = corner.y < 0.0 ? min(-caps.x, f.span - caps.y) : max(caps.x, f.span + caps.y);

    // The long side leans with the taper, and is pushed out until it clears both ends.
    float taper = (f.radii.y - f.radii.x) * length(f.across * f.shape);
    float lean = taper / (f.span + 3.0 * abs(taper));
    vec3 side = corner.x * f.across;
    vec2 clear = (f.radii + room.x + room.y) * length((side - lean * f.along) * f.shape);
    float reach = max(clear.x, clear.y - lean * f.span) + 1.06 * room.z + lean * x;
    return f.start + f.along * x + side * reach;
}
