// What stroke.vert hands to the brushes. The includer defines VARYING as `in` or `out`.

VARYING vec3 v_point;            // This point of the quad, in capsule space.
VARYING vec3 v_shadow_point;     // The same in the sun's shadow map.
flat VARYING vec4 v_shadow_eye;  // The eye in that map; w: the map's layer.
VARYING vec4 v_throng_point;     // Both in the map of the people's shadows.
flat VARYING vec4 v_throng_eye;
flat VARYING vec4 v_eye;         // In capsule space; w: the size of a pixel at a distance of 1.
flat VARYING vec4 v_capsule;     // Start radius, end radius, length; the depth of infinity.
flat VARYING vec4 v_form;        // Squash, cap, bulge, roughness.
flat VARYING vec3 v_tuck;
flat VARYING vec4 v_hems_seed;   // w: the number of the drawing, as the ink boils.
flat VARYING mat3 v_paint_turn;  // The stroke's axes in paint space.
flat VARYING vec3 v_paint_start; // The stroke's start in paint space.
flat VARYING uvec4 v_colours;
flat VARYING vec4 v_traits[5];
#ifdef TRACING
flat VARYING vec4 v_owner;
#endif

// The `Lighting` of lighting.glsl.
flat VARYING vec3 v_key; // In paint space.
flat VARYING vec3 v_sunlit;
flat VARYING vec3 v_sunless;
flat VARYING vec3 v_shaded;
flat VARYING vec3 v_gleam;
flat VARYING vec3 v_veil;
flat VARYING vec3 v_ink;
