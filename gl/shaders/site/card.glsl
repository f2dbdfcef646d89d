// The inputs of a card of foliage.

layout(location = 0) in vec4 a_position; // w: radius.
layout(location = 1) in vec4 a_corner;   // Offset in metres, and sprite coordinates.
layout(location = 2) in vec4 a_crown;    // The crown's normal; w: metres of sway in a storm.
layout(location = 3) in vec3 a_colour;
layout(location = 4) in vec3 a_accent; // Petals and fruit.
layout(location = 5) in vec4 a_lamps;  // The light of steady lamps; w: metres it is seen from.
