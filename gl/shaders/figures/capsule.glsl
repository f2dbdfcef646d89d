// A flat tapered capsule that runs along x from the origin.

// `shape` is its radius at the start and at the end, and its length.
float alongCapsule(vec2 point, vec3 shape) {
    return clamp(point.x / shape.z, 0.0, 1.0);
}

// Negative within it.
float outsideCapsule(vec2 point, vec3 shape) {
    float along = alongCapsule(point, shape);
    return length(point - vec2(along * shape.z, 0.0)) - mix(shape.x, shape.y, along);
}
