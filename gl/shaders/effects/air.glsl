// A box of falling things that wraps round the eye.

#include "lib/hash.glsl"
#include "lib/maps.glsl"

const vec3 BOX = vec3(22.0, 10.0, 22.0);

// Where one of them is. The wind shears the box by `slant` and does not carry it, so a gust
// turns every path without making it jump.
vec3 falling(vec3 luck, float speed, vec3 slant) {
    vec3 origin = u_eye - BOX * vec3(0.5, 0.3, 0.5);
    float height = mod(luck.y * BOX.y - speed * u_seconds - origin.y, BOX.y);
    vec3 start = luck * BOX - slant * (height - 0.3 * BOX.y);
    return origin + vec3(mod(start.x - origin.x, BOX.x), height, mod(start.z - origin.z, BOX.z));
}

// Pale against whatever the hour's sky is.
vec3 paleInk() {
    return mix(u_haze, vec3(0.86, 0.94, 0.94), 0.75);
}
