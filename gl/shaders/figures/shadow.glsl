// Lays a capsule on the ground as a quad for shadow.frag.

#include "figures/lighting.glsl"

out vec2 v_point; // Along and across the shadow, in metres.
out vec3 v_tint;
flat out vec3 v_capsule; // Start radius, end radius, length.

// The longest shadow, over the height of what casts it.
const float LONGEST = 2.6;

// What somebody who stands at a place throws on the ground.
struct Throw {
    vec2 reach; // Metres along the ground for each metre of height.
    vec3 tint;
    float bySun; // 1 if the sun throws it, 0 if lamps do.
};

// `sunlit` is 0 to leave out the sun's shadow.
Throw throwAt(vec3 feet, float sunlit) {
    float haze = hazeAt(feet);
    Tones ground = mixTones(vec3(0.5), u_shade, haze);
    Throw thrown;
    vec3 shadeOverSun = (ground.shaded + ground.veil) / (ground.lit + ground.veil + 1e-4);
    thrown.tint = min(mix(vec3(1.0), shadeOverSun, 0.88 * sunlit), 1.0);
    thrown.bySun = 1.0;
    vec3 towards = u_sun_direction;
#ifdef LAMPS
    Light light = lightAt(feet + UP);
    float share = lampShare(light);
    // Light from all round leaves a short, faint shadow.
    vec3 lamps = light.lamps.towards;
    float focus = min(length(lamps), 1.0);
    lamps.y = max(lamps.y, 0.3) + 1.0 - focus;
    towards = mix(lamps, towards, sunlit * (1.0 - share));
    float depth = focus * (1.0 - fireShareAt(feet)); // The fire has a map of its own.
    thrown.tint = mix(thrown.tint, mix(vec3(1.0), vec3(0.52, 0.52, 0.72), depth), share);
    thrown.bySun = sunlit * (1.0 - share);
#endif
    thrown.reach = -towards.xz / max(towards.y, length(towards.xz) / LONGEST + 1e-4);
    return thrown;
}

// This vertex's corner of the quad round two discs on the ground, each as x, z and radius. `level`
// is 1 to lie flat at the height of the feet, and 0 to follow the ground.
vec3 layShadow(vec3 start, vec3 end, vec3 feet, float level) {
    vec2 axis = end.xy - start.xy + 1e-4;
    vec2 along = normalize(axis);
    v_capsule = vec3(start.z, end.z, length(axis));
    float margin = max(start.z, end.z);
    v_point = vec2(gl_VertexID < 2 ? -start.z : v_capsule.z + end.z,
                   (gl_VertexID & 1) == 0 ? -margin : margin);
    vec3 corner = onGround(start.xy + along * v_point.x + vec2(-along.y, along.x) * v_point.y);
    corner.y = mix(corner.y, isUnderground(feet) ? feet.y : max(corner.y, feet.y), level);

    // Slid along the line of sight, it keeps its place on the screen and clears the ground's bumps.
    float range = distance(corner, u_eye);
    float grazing = range / max(abs(u_eye.y - corner.y), 0.1);
    float slide = min(0.06 * grazing, 0.4 + 0.05 * range) / max(range, 1.0);
    gl_Position = u_view_projection * vec4(mix(corner, u_eye, slide), 1.0);
    return corner;
}

// It fades out where the ground lies in shadow already.
vec3 tintAt(Throw thrown, vec3 ground) {
    float sun = sunVisibility(shadowPlace(ground, UP), 0.0);
    return mix(vec3(1.0), thrown.tint, mix(1.0, sun, thrown.bySun));
}

void castShadow(vec4 start, vec4 end, vec3 feet, float level, Throw thrown) {
    vec2 heights = max(vec2(start.y, end.y) - feet.y, 0.0);
    vec3 corner = layShadow(vec3(start.xz + thrown.reach * heights.x, start.w),
                            vec3(end.xz + thrown.reach * heights.y, end.w), feet, level);
    v_tint = tintAt(thrown, corner);
}
