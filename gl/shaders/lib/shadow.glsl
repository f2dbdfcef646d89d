// The sun's shadows: a fine map round the camera and a coarse one over the whole site.

#include "lib/frame.glsl"

// Mirrored by `ShadowBlock` in render's shadows.rs.
layout(std140) uniform Shadows {
    mat4 u_near_shadow; // To the map's coordinates, its layer and the depth in it.
    mat4 u_far_shadow;
    vec2 u_shadow_texels; // Metres across a texel of each.
};

uniform sampler2DArrayShadow u_shadow_maps;

struct ShadowPlace {
    vec4 near;
    vec4 far;
};

// Stepping off the surface by a few texels keeps it from shading itself.
ShadowPlace shadowPlace(vec3 position, vec3 normal) {
    vec2 clearance = 1.8 * u_shadow_texels;
    return ShadowPlace(u_near_shadow * vec4(position + clearance.x * normal, 1.0),
                       u_far_shadow * vec4(position + clearance.y * normal, 1.0));
}

// 1 in the sun, 0 in shadow. `brush` drags the outline by a few texels, and frays the border
// between the two maps.
float sunVisibility(ShadowPlace place, float brush) {
    vec2 fromCentre = abs(place.near.xy - 0.5);
    bool near = max(fromCentre.x, fromCentre.y) + 0.08 * brush < 0.45;
    vec4 coordinate = near ? place.near : place.far;
    coordinate.xy += (near ? 0.0016 : 0.0005) * brush * vec2(1.0, 0.5);
    return texture(u_shadow_maps, coordinate);
}

// For things that cast no shadow of their own.
float sunAt(vec3 position) {
    return sunVisibility(shadowPlace(position, vec3(0.0)), 0.0);
}
