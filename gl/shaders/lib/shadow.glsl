// The sun's shadows: a fine map round the camera and a coarse one over the whole site.

#include "lib/frame.glsl"

// Mirrored by `ShadowBlock` in render's shadows.rs.
layout(std140) uniform Shadows {
    mat4 u_near_shadow; // To the map's coordinates, its layer and the depth in it.
    mat4 u_far_shadow;
    mat4 u_old_shadow;    // The last near map.
    vec2 u_shadow_texels; // Metres across a texel of the near and the far one.
    float u_lingering;    // The share of the brush marks that still show the old map.
};

uniform sampler2DArrayShadow u_shadow_maps;

// Shares of each map by which a brush mark drags an outline.
const float NEAR_DRAG = 0.0016;
const float FAR_DRAG = 0.0005;

struct ShadowPlace {
    vec4 near;
    vec4 far;
    vec4 old;
    vec3 drag; // Where a brush mark drags the outline; z: the marks above this show the old map.
};

// Stepping off the surface by a few texels keeps it from shading itself.
ShadowPlace shadowPlace(vec3 position, vec3 normal) {
    vec2 clearance = 1.8 * u_shadow_texels;
    vec4 near = vec4(position + clearance.x * normal, 1.0);
    // The wind stirs the outlines, which shows in the dapples under a tree.
    vec2 stir = (0.3 + 0.7 * min(2.0 * u_wind, 1.0)) * sin(vec2(2.3, 3.1) * u_time);
    return ShadowPlace(u_near_shadow * near,
                       u_far_shadow * vec4(position + clearance.y * normal, 1.0),
                       u_old_shadow * near,
                       vec3(vec2(1.0, 0.5) + 0.7 * stir, 0.25 - 0.5 * u_lingering));
}

// 1 in the sun, 0 in shadow. `brush` drags the outline by a few texels, and frays the borders
// between the maps.
float sunVisibility(ShadowPlace place, float brush) {
    vec4 fine = clamp(brush, -0.24, 0.24) > place.drag.z ? place.old : place.near;
    vec2 fromCentre = abs(fine.xy - 0.5);
    bool near = max(fromCentre.x, fromCentre.y) + 0.08 * brush < 0.45;
    vec4 coordinate = near ? fine : place.far;
    coordinate.xy += (near ? NEAR_DRAG : FAR_DRAG) * brush * place.drag.xy;
    return texture(u_shadow_maps, coordinate);
}

// The same beyond the near map.
float coarseSunVisibility(ShadowPlace place, float brush) {
    return texture(u_shadow_maps, place.far + vec4(FAR_DRAG * brush * place.drag.xy, 0.0, 0.0));
}

// For things that cast no shadow of their own, and are lit as a whole.
float sunAt(vec3 position) {
    vec4 near = u_near_shadow * vec4(position, 1.0);
    vec2 fromCentre = abs(near.xy - 0.5);
    bool isNear = max(fromCentre.x, fromCentre.y) < 0.45;
    return texture(u_shadow_maps, isNear ? near : u_far_shadow * vec4(position, 1.0));
}
