// Buildings, trunks and props.

#include "lib/lamps.glsl"
#include "lib/paint.glsl"
#include "lib/shadow.glsl"
#include "lib/throng.glsl"
#include "lib/tones.glsl"

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec3 a_surface; // Texture coordinates and material layer.
layout(location = 3) in vec4 a_colour;  // a: how much it glows after dark; below 0 if fluorescent.
layout(location = 4) in vec2 a_shelter; // Metres it sways in a storm; 1 indoors.
layout(location = 5) in vec3 a_lamps;   // The light of steady lamps.

uniform float u_lift; // 1 for handy things, which keep more of their colour in the shade, as people do.

out vec4 v_surface; // w: ink depth.
out vec2 v_light;   // How squarely the sun strikes, and how much a room's lamps show by day.
out ShadowPlace v_shadow;
out vec4 v_throng;
out Tones v_tones;
#ifdef LAMPS
out vec3 v_lamps;
flat out vec4 v_tint; // a: how far the brush moves the rings of lamplight.
#endif
#ifdef FIRE
out vec4 v_fire;
#endif

const vec3 WINDOW_LIGHT = vec3(1.06, 0.8, 0.3);
const float BRUSH_INDOORS = 0.3; // Light is so even there that the rings would break into blots.
const float FLUORESCENCE = 1.15;
// The share of the sun that the ground throws back at a shaded wall.
const vec3 GROUND_GLARE = vec3(0.22, 0.17, 0.3);
const float SUN_GAIN = 1.35; // So that walls and roofs which the sun only grazes look sunny.
const float SKY_ON_TOPS = 0.13; // Tells a tread from its riser, when both are in the sun.
const vec3 SKY_ON_TILES = vec3(0.16, 0.08, 0.65);
const float CLOTH_TRANSLUCENCE = 0.36;
const vec3 LIFTED = vec3(1.42, 1.4, 1.16); // Over the brightness of the shade.
const vec2 LIFT = vec2(0.6, 0.2);           // In the open, and indoors.
// Layers, as in `Material` in scenery's vertex.rs.
const float TILES = 2.0;
const float CLOTH = 5.0;

// Shade leans to the warm bounce colour on undersides and near the ground. Faces that look up
// catch more sky, most of all when wet.
vec3 outdoorShade() {
    float upright = 1.0 - max(a_normal.y, 0.0);
    float low = exp(-0.5 * max(a_position.y, 0.0));
    float bounce = upright * (0.12 + 0.5 * low) - 0.5 * min(a_normal.y, 0.0);
    float sky = (0.96 + 0.09 * a_normal.x) * (1.0 + a_normal.y * (0.2 + 0.3 * u_wetness));
    vec3 glare = GROUND_GLARE * upright * max(u_sun - u_shade, 0.0);
    return mix(u_shade, u_bounce, min(bounce, 1.0)) * sky + glare;
}

// The sun shines through flags, tents and awnings, so they keep their colours in shade. Tiles have
// so little blue that they would turn brown, so they get more of the sky's.
vec3 byMaterial(vec3 shade) {
    vec3 onCloth = mix(shade, max(u_sun, shade), CLOTH_TRANSLUCENCE);
    vec3 onTiles = shade + SKY_ON_TILES * max(u_sun.r - u_shade.r, 0.0);
    return a_surface.z == CLOTH ? onCloth : a_surface.z == TILES ? onTiles : shade;
}

// No sun tells a room's walls apart, so each direction has a tone of its own.
vec3 indoorShade() {
    vec3 tone = 1.0 + a_normal * mat3(0.13, 0.1, 0.06, 0.1, 0.12, 0.06, 0.02, 0.1, 0.06);
    return roomShade(a_position) * tone;
}

// The tint drifts between warm and cool over a few metres, like a wash drying unevenly.
vec3 driftingTint() {
    vec2 waves = sin(a_position * mat2x3(0.55, 0.8, 0.3, 0.2, -0.5, 0.7));
    return a_colour.rgb * (1.0 + waves.x * waves.y * vec3(0.1, 0.11, 0.02));
}

// Glass turns to window light; canvas with a lantern behind it keeps some of its own colour, and
// fluorescent paint all of it. From -1 down to -2 it is an ember, which glows by day too.
Tones glowing(Tones tones, float haze) {
    vec3 filtered = mix(1.5 * a_colour.rgb, vec3(1.0), a_colour.a * a_colour.a);
    vec3 light = a_colour.a < 0.0 ? FLUORESCENCE * a_colour.rgb : WINDOW_LIGHT * filtered;
    vec3 emitted = light * (1.0 - 0.7 * haze) - u_shadow;
    float glow = max(min(abs(a_colour.a), 1.0) * u_lamps_on, -a_colour.a - 1.0);
    return Tones(mix(tones.lit, emitted, glow), mix(tones.shaded, emitted, glow), tones.veil);
}

float bulbsByDay() {
    bool inCellar = a_position.y < u_cellar_top;
    return inCellar ? CELLAR_BULBS * min(1.9 * a_lamps.r, 1.0) : min(a_lamps.r, ROOM_BULBS);
}

vec3 flapping() {
    float flap = sin(7.0 * u_time + dot(a_position, vec3(2.1, 1.3, 1.7)));
    return u_wind_direction * a_shelter.x * (u_wind + (0.12 + 0.4 * u_wind) * flap);
}

void main() {
    float range = distance(a_position, u_eye);
    float haze = hazeOver(range, u_haze_distance);
    vec3 shade = mix(byMaterial(outdoorShade()), indoorShade(), a_shelter.y);
    Tones tones = tonesAt(a_position, driftingTint(), shade, haze);
    vec3 lifted = a_colour.rgb * LIFTED * dot(shade, vec3(0.3, 0.4, 0.3)) * (1.0 - haze);
    float lift = u_lift * mix(LIFT.x, LIFT.y, a_shelter.y);
    tones.shaded = mix(tones.shaded, lifted * (1.0 + 0.1 * a_normal.y), lift);
    tones.lit *= 1.0 + SKY_ON_TOPS * max(5.0 * a_normal.y - 4.0, 0.0);
    v_tones = glowing(tones, haze);
    v_surface = vec4(a_surface, inkDepth(range));
    v_shadow = shadowPlace(a_position, a_normal);
    v_throng = throngPlace(a_position, -0.05);
    v_light.x = SUN_GAIN * max(dot(a_normal, u_sun_direction), 0.0);
    v_light.x *= a_position.y < u_cellar_top ? 1.0 - a_shelter.y : 1.0;
    v_light.y = bulbsByDay() * a_shelter.y * (1.0 - u_lamps_on);
#ifdef FIRE
    v_fire = firePlace(a_position + 0.14 * a_normal);
#endif
#ifdef LAMPS
    v_lamps = sceneryLamps(a_lamps, a_position, a_normal, a_shelter.y);
    v_lamps *= max(1.0 - abs(a_colour.a), 0.0) * (1.0 - haze);
    v_tint = vec4(a_colour.rgb, mix(1.0, BRUSH_INDOORS, a_shelter.y));
#endif
    gl_Position = u_view_projection * vec4(a_position + flapping(), 1.0);
}
