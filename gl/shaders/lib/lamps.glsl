// The light of fires, stage lights and bulbs, for vertex shaders. It is black unless LAMPS is
// defined.

#include "lib/firelight.glsl"
#include "lib/maps.glsl"

const int MOST_LAMPS = 16;

struct Lamp {
    vec4 position; // w: one over its reach in metres.
    vec4 aim;      // w: cosine of the cone's half angle.
    vec4 colour;   // a: the room that it lights; 0 in the open.
};

// The lamps that matter most to this draw. Mirrored by `LampBlock` in render's lamps.rs.
layout(std140) uniform Lamps {
    Lamp u_lamps[MOST_LAMPS];
    int u_lamp_count;
};

// The light that all lamps throw on the ground.
uniform sampler2D u_lamp_map;

// Wet ground mirrors the lamps, and scatters less of their light.
vec3 lampsOnGround(vec2 coordinate, float wetness) {
    return textureLod(u_lamp_map, coordinate, 0.0).rgb * (1.0 - 0.65 * wetness);
}

struct Lamplight {
    vec3 colour;
    vec3 towards; // Where most of it comes from; shorter when it comes from all round.
};

Lamplight lampAt(Lamp lamp, vec3 position) {
    vec3 ray = lamp.position.xyz - position;
    float range = length(ray) + 1e-3;
    ray /= range;
    float falloff = max(1.0 - range * lamp.position.w, 0.0);
    float cone = clamp((-dot(ray, lamp.aim.xyz) - lamp.aim.w) * 8.0, 0.0, 1.0);
    return Lamplight(lamp.colour.rgb * (falloff * falloff * cone), ray);
}

// The light on a surface with this normal.
vec3 lampsOn(Lamplight light, vec3 normal) {
    return light.colour * clamp(0.35 + 1.3 * dot(light.towards, normal), 0.08, 1.0);
}

// A lamp lights only its own room.
Lamplight lampIn(Lamp lamp, vec3 position, float room) {
    Lamplight light = lampAt(lamp, position);
    light.colour *= step(abs(lamp.colour.a - room), 0.5);
    return light;
}

// For scenery, whose vertices carry the light of the steady lamps.
vec3 sceneryLamps(vec3 steady, vec3 position, vec3 normal, float indoors) {
    vec3 sum = steady * mix(u_lamplight, u_lamps_on, indoors);
#ifdef LAMPS
    float room = indoors * roomAt(position + 0.4 * normal);
    for (int index = 0; index < u_lamp_count; ++index) {
        sum += lampsOn(lampIn(u_lamps[index], position, room), normal);
    }
#endif
    return sum;
}

// All lamps at a place, for things that move.
Lamplight lampsAt(vec3 position) {
    Lamplight sum = Lamplight(vec3(0.0), UP * 1e-3);
#ifdef LAMPS
    float room = roomAt(position);
    for (int index = 0; index < u_lamp_count; ++index) {
        Lamplight light = lampIn(u_lamps[index], position, room);
        sum.colour += light.colour;
        sum.towards += light.towards * dot(light.colour, vec3(1.0));
    }
    // The map stands in for the lamps that were not chosen.
    vec3 mapped = textureLod(u_lamp_map, mapCoordinate(position), 0.0).rgb;
    bool inCellar = room > 0.5 && position.y < u_cellar_top;
    vec3 missing = inCellar ? vec3(0.0) : max(mapped - sum.colour, 0.0);
    sum.colour += missing;
    sum.towards += 0.5 * UP * dot(missing, vec3(1.0));
    // Looking from a little nearer the fire keeps a body from shading itself.
    float unshaded = pastFire(firePlace(position + 0.5 * normalize(u_fire - position + 1e-6)), 0.0);
    unshaded = mix(1.0, unshaded, 0.7);
    sum = Lamplight(sum.colour * unshaded, sum.towards * unshaded);
#endif
    sum.towards /= dot(sum.colour, vec3(1.0)) + 1e-3;
    return sum;
}
