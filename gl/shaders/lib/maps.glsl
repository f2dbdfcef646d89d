// The site seen from above.

#include "lib/frame.glsl"

// r: field (1) or forest floor (0), g: tar (1) or concrete (0), b: cover, a: the way across a road.
uniform sampler2D u_land;
// r: bare earth, g: cobbles (1) or gravel (0), b: hollows, a: light and dark patches.
uniform sampler2D u_layout;
uniform sampler2D u_heights; // Of the ground.
uniform sampler2D u_rooms;   // The number of the room on the ground floor, and in the cellar.
uniform sampler2D u_roofs;   // The height below which it stays dry.

// Cover rises to this under things in the open, and on to 1 within buildings.
const float UNDER_THINGS = 0.5;
const float PUDDLE = 0.42;

vec2 mapCoordinate(vec3 position) {
    return position.xz / u_map_size + 0.5;
}

float indoorsBy(float cover) {
    return clamp((cover - UNDER_THINGS) / (1.0 - UNDER_THINGS), 0.0, 1.0);
}

// 1 within a building, 0 in the open.
float indoorsAt(vec3 position) {
    return indoorsBy(textureLod(u_land, mapCoordinate(position), 0.0).b);
}

// 0 in the open.
float roomAt(vec3 position) {
    vec2 rooms = 255.0 * textureLod(u_rooms, mapCoordinate(position), 0.0).rg;
    return rooms.g > 0.5 && position.y < u_cellar_top ? rooms.g : rooms.r;
}

// Replaces u_shade indoors. No daylight reaches a cellar.
vec3 roomShade(vec3 position) {
    const vec3 CELLAR = vec3(0.3, 0.29, 0.42);
    return position.y < u_cellar_top ? CELLAR : u_room;
}

// The point on the ground below a place.
vec3 onGround(vec2 place) {
    return vec3(place.x, textureLod(u_heights, place / u_map_size + 0.5, 0.0).r, place.y);
}

// In a cellar.
bool isUnderground(vec3 position) {
    return position.y < onGround(position.xz).y - 1.0;
}

// Water stands where this passes PUDDLE.
float waterIn(float hollow, float wetness) {
    return hollow * (1.0 + 0.3 * wetness) - 0.45 * (1.0 - wetness) * (1.0 - wetness);
}

bool isUnderRoof(vec3 position) {
    return position.y < textureLod(u_roofs, mapCoordinate(position), 0.0).r;
}
