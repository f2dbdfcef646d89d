// What stroke.vert hands to the brushes. The includer defines VARYING as `in` or `out`. The linker
// drops what a brush does not read, which in software is worth more than shorter sums.

VARYING vec3 v_point;           // This point of the quad in capsule space, from the start.
flat VARYING vec4 v_capsule;    // The start's radius, its gain to the end, and the end's u and s.
flat VARYING vec2 v_nearest;    // Times u and |v|, how far along the nearest disc lies.
flat VARYING vec4 v_form;       // Bulge, roughness, and the bend in v and s.
flat VARYING vec3 v_outward;    // How u grows along and across the screen, and v across it.
flat VARYING vec4 v_pen;        // Its width, a pixel's size, the person's seed, the drawing's.
flat VARYING vec2 v_depth;      // A unit of s over the range; the window's depth of infinity.
flat VARYING vec3 v_screen_key; // The key light along the stroke, across it and towards the eye.

VARYING vec3 v_paint;          // This point of the quad in paint space.
flat VARYING vec3 v_paint_eye; // The eye there.
flat VARYING vec4 v_traits[6];
flat VARYING vec4 v_stains; // The y above which it is wet and below which muddy; soaked; fallen.

#ifdef DAB
flat VARYING vec2 v_caps;    // How much flatter its ends are than round; negative if not inked.
flat VARYING vec3 v_dab_pen; // The outline's width, its sharpness and its strength.
flat VARYING vec2 v_heights; // The y of the start in paint space, and what it gains with u.
flat VARYING vec4 v_print;   // Repeats to the metre; 1 if crossed; its breadth; 1 for checks.
flat VARYING uvec4 v_lit_tones;
flat VARYING uvec4 v_shade_tones;
flat VARYING uvec2 v_mud_tones;
flat VARYING uint v_ink_tone;
flat VARYING vec3 v_highlight;
#else
flat VARYING vec2 v_crossing;  // What meetCapsule would have to divide by.
flat VARYING vec3 v_tuck;      // Over the range.
flat VARYING vec4 v_hems;      // Times u and s, the height along the stroke; those of open ends.
flat VARYING mat3 v_to_normal; // From a normal in capsule space to one in paint space.
flat VARYING uvec4 v_colours;
flat VARYING float v_erased;  // From 0 to 1, as the eye comes too near.
flat VARYING float v_wrought; // From 0, as plain as a dab, to 1.

// The `Lighting` of lighting.glsl.
flat VARYING vec3 v_key; // In paint space.
flat VARYING vec3 v_sunlit;
flat VARYING vec3 v_sunless;
flat VARYING vec3 v_shaded;
flat VARYING vec3 v_gleam;
flat VARYING vec3 v_veil;
flat VARYING vec3 v_ink;
VARYING vec3 v_shadow_point;    // This point of the quad in the sun's shadow map.
flat VARYING vec4 v_shadow_eye; // The eye in that map; w: the map's layer.
VARYING vec4 v_throng_point;    // Both in the map of the people's shadows.
flat VARYING vec4 v_throng_eye;
#endif
#ifdef TRACING
flat VARYING vec4 v_owner;
#endif
