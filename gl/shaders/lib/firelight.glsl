// The shadows of the campfire. Its map is a disc: straight down is in the middle, and the rim is
// some way above the horizon. Shapes keep their form in it, so a capsule stays one.

// Mirrored in render's firelight.rs.
layout(std140) uniform Fire {
    vec3 u_fire;
    float u_fire_falloff; // One over its reach.
    float u_fire_shadows; // How dark they are; 0 without a fire.
};

uniform sampler2DArrayShadow u_fire_map;

const float FIRE_MAP_RIM = 1.8;      // The horizon is at 1.
const float STEEPEST_CASTER = 0.75;  // What lies higher above the fire would be smeared over the map.
const float FIRE_SHADOW_DEPTH = 0.9; // The share of the lamplight that is the fire's, close to it.

// From the fire to a point, in units of its reach; w: how dark the shadows are.
vec4 firePlace(vec3 position) {
    return vec4((position - u_fire) * u_fire_falloff, FIRE_SHADOW_DEPTH * u_fire_shadows);
}

// A point of the map and the depth there, each from -1 to 1.
vec3 inFireMap(vec3 fromFire) {
    float range = length(fromFire);
    return vec3(fromFire.xz / (FIRE_MAP_RIM * (range - fromFire.y) + 1e-6), 2.0 * range - 1.0);
}

// The clip position of a caster's vertex.
vec4 castByFire(vec3 position) {
    vec3 fromFire = firePlace(position).xyz;
    bool steep = fromFire.y > STEEPEST_CASTER * length(fromFire);
    return steep ? vec4(0.0, 0.0, 1e4, 1.0) : vec4(inFireMap(fromFire), 1.0);
}

// What the light of the lamps is multiplied by. Further out, other lamps fill the shadows.
float pastFire(vec4 place, float brush) {
    vec3 at = 0.5 * inFireMap(place.xyz) + 0.5;
    float seen = texture(u_fire_map, vec4(at.xy + 0.004 * brush, 0.0, at.z));
    float share = clamp(2.4 - 2.6 * at.z, 0.0, 1.0) * step(place.y, 0.5 * at.z);
    return 1.0 - place.w * share * clamp(2.0 - 3.0 * seen, 0.0, 1.0);
}

// How far the shadows at a point are the fire's.
float fireShareAt(vec3 position) {
    return u_fire_shadows * clamp(2.4 - 2.6 * length(firePlace(position).xyz), 0.0, 1.0);
}
