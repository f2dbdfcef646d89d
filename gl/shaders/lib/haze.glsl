// The air between the eye and a thing.

#include "lib/frame.glsl"

// How much haze lies in `range` metres of air. The first metres are clear.
float hazeOver(float range, float hazeDistance) {
    float depth = max(range - min(45.0, 0.16 * hazeDistance), 0.0);
    return depth / (depth + hazeDistance);
}

float hazeAt(vec3 position) {
    return hazeOver(distance(position, u_eye), u_haze_distance);
}
