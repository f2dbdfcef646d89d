// What poured water and long rain make of the ground: damp soil, mud with footprints, and stains.

#include "lib/maps.glsl"
#include "site/surfaces.glsl"

uniform sampler2D u_soak; // r: how damp, g: how deep, b: mud, a: stain. See render's puddles.rs.
uniform float u_sodden;   // How far long rain has softened all ground in the open.

struct Soak {
    float damp;
    float depth;
    float mud;
    float stain;
};

const float SOAK_SIGHT = 60.0; // Metres. Mirrored in render's puddles.rs.
const float RAIN_MUD = 0.75;   // Mirrored in model's underfoot.rs.
const vec3 DAMP_TINT = vec3(0.84, 0.82, 0.84);
const vec3 SODDEN_TINT = vec3(0.68, 0.65, 0.7);
const vec3 STAIN_TINT = vec3(1.04, 1.06, 0.6);
const vec3 MUD_DEEP = vec3(0.43, 0.31, 0.24);
const vec3 MUD = vec3(0.54, 0.39, 0.27);
const vec3 MUD_RIDGE = vec3(0.68, 0.51, 0.35);
const vec3 MUD_PRINT = vec3(0.26, 0.2, 0.22);
const float WANDERING = 0.25;  // Metres.
const float PRINT_PITCH = 0.4; // Metres between two footprints, at the least.

// `open` is 1 where rain falls, and 0 under things.
Soak soakAt(vec4 place, Soil soil, float open, float range) {
    // The map is coarse, and would show as rings and diamonds if its outlines did not wander.
    vec2 wander = abs(fract(mat2(1.3, 0.9, -1.1, 1.5) * place.xy) - 0.5) - 0.25;
    vec4 poured = textureLod(u_soak, place.zw + WANDERING * wander / u_map_size, 0.0);
    poured *= clamp(0.1 * (SOAK_SIGHT - range), 0.0, 1.0);
    float firm = max(max(soil.cobbles, soil.gravel), max(soil.tar, soil.concrete));
    float soft = edge(0.52, soil.bare, 4.0) * (1.0 - edge(0.4, firm, 4.0)) * open;
    float rained = RAIN_MUD * u_sodden * soft * (1.5 - 1.1 * soil.patches + 0.4 * soil.hollow);
    return Soak(poured.r, poured.g, max(poured.b, rained), poured.a);
}

// Below 1 within a footprint. The more that mud is churned, the more cells have one.
float fromFootprint(vec2 place, float mud) {
    vec2 scaled = mat2(0.8, 0.6, -0.6, 0.8) * place / PRINT_PITCH;
    scaled.x += 0.37 * floor(scaled.y);
    vec2 cell = floor(scaled);
    vec3 luck = fract((cell.x * 0.377 + cell.y * 0.611) * (cell.x + 3.0 * cell.y + vec3(0.7, 1.9, 3.3)));
    vec2 ahead = normalize(luck.xy - 0.499);
    vec2 local = PRINT_PITCH * (scaled - cell - 0.5 + 0.16 * (luck.yz - 0.5));
    local = vec2(dot(local, ahead), dot(local, vec2(-ahead.y, ahead.x)));
    float sole = length((local - vec2(0.045, 0.0)) / vec2(0.09, 0.05));
    float heel = length((local + vec2(0.095, 0.0)) / vec2(0.042, 0.038));
    return luck.z < 3.0 * (mud - 0.56) ? min(sole, heel) : 9.0;
}

vec3 soakedPigment(vec3 pigment, Soak soak, Detail detail, vec2 place, float range) {
    float ragged = 1.0 + 1.1 * detail.brush + 1.5 * (detail.pebbles - 0.5);
    float damp = soak.damp * ragged;
    vec3 tint = mix(DAMP_TINT, SODDEN_TINT, edge(0.6, damp, 22.0));
    pigment *= mix(vec3(1.0), tint, edge(0.2, damp, 30.0));

    vec3 mud = threeTones(MUD_DEEP, MUD, MUD_RIDGE, 0.72 - 0.42 * soak.mud + 0.7 * detail.brush);
    float print = fromFootprint(place, soak.mud) + 0.5 * detail.brush;
    vec3 trodden = print < 1.0 ? MUD_PRINT : print < 1.3 ? MUD_RIDGE : mud;
    mud = mix(mud, trodden, clamp(1.6 - range / 14.0, 0.0, 1.0)) * (0.5 + detail.pebbles);
    pigment = mix(pigment, mud, edge(0.3, soak.mud * ragged, 26.0));
    return pigment * mix(vec3(1.0), STAIN_TINT, edge(0.3, soak.stain * ragged, 30.0) * (0.3 + 0.7 * soak.stain));
}
