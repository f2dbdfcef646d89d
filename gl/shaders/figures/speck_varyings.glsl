// What speck.vert hands to speck.frag. The includer defines VARYING as `in` or `out`.
// Points are on the card: the model's metres from the hips, to the right and up.

VARYING vec2 v_point;
flat VARYING vec4 v_head_breast;
flat VARYING vec4 v_hands; // The further one, and the nearer.
flat VARYING vec4 v_feet;
flat VARYING vec4 v_bows;  // How far each elbow and knee stands to the left of its limb's chord.
flat VARYING vec4 v_axes;  // The way to the further shoulder, and their front.
flat VARYING vec4 v_view;  // The size of a pixel, how far they face the eye, the key light.
flat VARYING uvec4 v_colours;
flat VARYING uvec4 v_trim;
flat VARYING vec3 v_lit;
flat VARYING vec3 v_shaded;
flat VARYING vec3 v_veil;

// Of a shoulder and a hip joint from the spine.
const vec2 BREADTHS = vec2(0.165, 0.08);
