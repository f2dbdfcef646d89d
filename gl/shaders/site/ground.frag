// The ground in the light of the hour; if WET, with the rain's puddles; if SOAKED, with poured water
// and mud.

#include "lib/lamps.glsl"
#include "lib/shadow.glsl"
#include "lib/throng.glsl"
#include "lib/tones.glsl"
#include "lib/water.glsl"
#include "site/ground_shade.glsl"
#include "site/surfaces.glsl"
#ifdef SOAKED
#include "site/soak.glsl"
#endif

uniform sampler2D u_paving; // See bake/paving.frag.

in vec4 v_place;
in vec4 v_to_eye;
in ShadowPlace v_shadow;
in vec4 v_throng;
in vec4 v_cloud;
flat in Tones v_tones;
flat in vec4 v_room;
flat in vec4 v_haze;
#ifdef FIRE
in vec4 v_fire;
#endif

out vec4 o_colour;

const float PAVING_REPEAT = 8.0; // Metres.
const float SHARPER_MIPMAP = -1.0;
const float CLEAR_OF_THE_WOODS = 0.63; // From the middle, in widths of the map.
const mat2 FIELDS_PER_METRE = mat2(0.011, 0.002, 0.003, -0.007);

// Beyond the maps lies a patchwork of fields.
Soil withFarFields(Soil soil) {
    vec2 cell = floor(FIELDS_PER_METRE * v_place.xy);
    float crop = fract((cell.x * 0.377 + cell.y * 0.611) * (cell.x + 3.0 * cell.y + 0.7));
    float outwards = max(abs(v_place.z - 0.5), abs(v_place.w - 0.5));
    bool beyond = outwards > 0.5;
    soil.patches = beyond ? 0.22 + 0.27 * floor(fract(7.0 * crop) * 3.0) : soil.patches;
    soil.bare = outwards > CLEAR_OF_THE_WOODS && crop > 0.8 ? 1.0 : soil.bare;
    return soil;
}

// Wet ground darkens and mirrors a little, in streaks; puddles mirror fully and have a dark rim.
vec3 paintWater(vec3 colour, Soil soil, Detail detail, float wetness, float range) {
    float proud = 0.07 * max(soil.cobbles, 0.0) * detail.stone * detail.value;
    float depth = waterIn(soil.hollow, wetness) + 0.14 * detail.brush - proud;
    float puddle = edge(PUDDLE, depth, 70.0) * min(8.0 * wetness, 1.0);
    float sheen = edge(0.5, soil.bare, 8.0) * edge(0.0, detail.brush + soil.hollow - 0.2, 12.0);
    colour *= 1.0 - wetness * (0.1 + 0.28 * edge(PUDDLE - 0.05, depth, 50.0));
    vec3 picture = mirrored(range, detail.brush, 0.07 * (1.0 - puddle));
    return mix(colour, picture, max(0.86 * puddle, 0.36 * sheen * wetness));
}

#ifdef SOAKED
// A film of poured water gleams in streaks; where it is deeper it mirrors fully.
vec3 paintPuddles(vec3 colour, Soak soak, Soil soil, Detail detail, float range) {
    float proud = 0.12 * max(soil.cobbles, 0.0) * detail.stone * detail.value;
    float depth = soak.depth * (1.0 + 0.7 * detail.brush) - proud;
    float puddle = edge(0.21, depth, 70.0);
    float gleam = edge(0.09, depth, 50.0) * edge(0.06, detail.brush, 20.0);
    colour *= 1.0 - 0.22 * edge(0.17, depth, 60.0);
    vec3 picture = mirrored(range, detail.brush, 0.07 * (1.0 - puddle));
    picture *= mix(vec3(1.0), 0.8 * STAIN_TINT, soak.stain);
    // From above, the bottom shows through.
    float gloss = 0.88 - 0.4 * v_to_eye.y / range - 0.25 * soak.stain + 0.3 * min(detail.brush, 0.0);
    return mix(colour, picture + 0.06, max(gloss * puddle, 0.26 * gleam));
}
#endif

void main() {
    vec4 land = texture(u_land, v_place.zw);
    vec4 paving = texture(u_paving, v_place.xy / PAVING_REPEAT, SHARPER_MIPMAP);
    Soil soil = withFarFields(soilOf(texture(u_layout, v_place.zw), land));
    float range = length(v_to_eye.xyz);
    // From afar the marks would show how they repeat.
    float brush = (paving.b - 0.5) * clamp(1.25 - range / 160.0, 0.3, 1.0);
    Detail detail = Detail(paving.r, paving.g, brush, paving.a);
    vec3 pigment = groundPigment(soil, detail, v_place.xy, range);
    float open = clamp((UNDER_THINGS - land.b) * 8.0 - 0.3, 0.0, 1.0);
#ifdef SOAKED
    Soak soak = soakAt(v_place, soil, open, range);
    pigment = soakedPigment(pigment, soak, detail, v_place.xy, range);
#endif

    float sun = sunVisibility(v_shadow, 1.6 * detail.brush) * sunPastThrong(v_throng, brush);
    float sunlight = mix(-0.1, 0.5 * v_to_eye.w, sun) + 0.2 * detail.brush;
    vec3 shaded = v_tones.shaded * mix(1.12, 0.8, edge(0.2, land.b - 0.25 * detail.brush, 16.0));
    bool grown = pigment.g > pigment.r || (soil.forest > 0.0 && pigment.b < 0.4);
    shaded *= shadeOfGround(pigment, grown, v_room.a);
    shaded = mix(shaded, paintRoom(v_room.rgb, soil.patches + 0.4 * brush), indoorsBy(land.b));
    float cloud = terraces(edge(0.0, underCloud(v_cloud) + 0.07 * brush, 14.0), 2.0);
    vec3 lit = mix(v_tones.lit, shaded, CLOUD_SHADE * cloud);
    vec3 colour = pigment * paintSun(shaded, lit, sunlight) + v_tones.veil;
#ifdef WET
    float wetness = u_wetness * open;
#else
    float wetness = 0.0;
#endif
#ifdef LAMPS
    vec3 lamps = lampsOnGround(v_place.zw, wetness);
#ifdef FIRE
    lamps *= pastFire(v_fire, brush);
#endif
    colour = paintLamps(colour, pigment, lamps, brush);
#endif
#ifdef WET
    colour = paintWater(colour, soil, detail, wetness, range);
#endif
#ifdef SOAKED
    colour = paintPuddles(colour, soak, soil, detail, range);
#endif
    o_colour = vec4(mix(colour, v_haze.rgb, hazeOver(range, v_haze.w)), inkDepth(range));
}
