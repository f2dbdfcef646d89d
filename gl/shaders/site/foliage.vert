// One card for a whole clump of leaves or a plate of needles; if ROOTED, for a patch of grass. It
// turns to the eye but is lit as a part of its crown, so a tree shades as a few large masses.

#include "lib/lamps.glsl"
#include "lib/shadow.glsl"
#include "lib/throng.glsl"
#include "lib/tones.glsl"
#include "site/card.glsl"
#include "site/sprites.glsl"

out vec4 v_sprite; // z: sun visibility, w: ink depth.
out vec3 v_lamps;
flat out vec2 v_crown; // How far this part of the crown faces the sun, and the sky.
flat out vec3 v_sun;   // In the axes of the card.
flat out vec3 v_colour;
flat out vec3 v_accent;
flat out Tones v_tones;

// The wind leans a card over in gusts; even in a calm it boils a little.
vec3 movement(vec3 centre, vec3 offset) {
    float gust = sin(1.9 * u_time - 0.45 * (centre.x + centre.z) + centre.y);
    float boil = sin(29.0 * u_time + dot(centre, vec3(7.0, 9.0, 8.0)) + 8.0 * a_corner.x);
    return u_wind_direction * a_crown.w * u_wind * (1.0 + 0.45 * gust) + 0.008 * boil * offset;
}

#ifdef ROOTED
const float LARGEST_BY_WALLS = 9.0;
const float SPRITE_SIZE = 0.8; // Over the radius.

const float WEAR_MAP = 512.0; // Metres; see model's wear.rs.

const float TALLEST_TRODDEN = 1.0; // Metres; what is taller grows in a fenced bed.

const float PARTING_MAP = 48.0; // Metres; see render's things/parting.rs.

uniform sampler2D u_wear;
uniform sampler2D u_parting;
uniform vec3 u_dog = vec3(1e4); // Her feet.
uniform float u_detail = 1.0; // Multiplies the distance that a tuft is seen from.

// Tufts grow out of the ground as the eye comes near, instead of popping up. Tall ones duck under
// a camera that passes through them.
float growth(float range, float size) {
    return clamp(min((1.0 - range / (a_lamps.w * u_detail)) * 4.0, (range / size - 0.9) * 3.0), 0.0, 1.0);
}

float sunOnCard(vec3 centre, vec3 offset, float size, float range) {
    vec3 position = centre + 0.45 * offset;
    return sunAt(position + 0.15 * UP) * sunAmongThrong(position, 0.0);
}

vec3 lampsOnCard(vec3 position, vec3 normal) {
    return 0.8 * lampsOnGround(mapCoordinate(position), u_wetness) *
           pastFire(firePlace(position), 0.0);
}

// Trodden blades lie down, each tuft its own way, and are gone where the earth shows.
vec3 trodden(vec3 centre, vec3 reach) {
    float wear = textureLod(u_wear, centre.xz / WEAR_MAP + 0.5, 0.0).r;
    wear *= step(a_position.w, TALLEST_TRODDEN);
    float down = 0.85 * smoothstep(0.02, 0.2, wear);
    vec3 aside = u_right * sign(sin(dot(centre.xz, vec2(31.0, 47.0))));
    float height = max(reach.y, 0.0);
    return (reach + height * down * (0.8 * aside - UP)) * (1.0 - smoothstep(0.42, 0.6, wear));
}

// Tufts duck round things and the dog, and most of all on the eye's side, where they would hide her.
vec3 parted(vec3 centre, vec3 reach) {
    vec2 away = centre.xz - u_dog.xz - 0.3 * normalize(u_eye.xz - u_dog.xz + 1e-4);
    float down = (1.0 - smoothstep(0.7, 1.5, length(away))) * step(a_position.w, TALLEST_TRODDEN);
    float isNear = clamp(0.46 * PARTING_MAP - distance(centre.xz, u_eye.xz), 0.0, 1.0);
    float byThings = isNear * textureLod(u_parting, centre.xz / PARTING_MAP, 0.0).r;
    return reach * (1.0 - max(0.72 * down, byThings * step(a_position.w, TALLEST_TRODDEN)));
}

// Grass takes the depth of the ground behind it, so the finish pass does not ink each blade.
float inkRange(vec3 centre, vec3 offset, float range) {
    return range / max(1.0 - offset.y / max(u_eye.y - centre.y, 0.1), 0.5);
}
#else
const float SPRITE_SIZE = 1.4;
const float LARGEST_BY_WALLS = 1.1; // Ivy, but no crown that hangs over a roof.

uniform float u_presence = 1.0; // Less while this level of detail comes or goes.

uniform vec3 u_player = vec3(1e4); // Their feet.

// A large clump shrinks from a player who stands in it, and whom it would hide.
float givenWay(float size) {
    vec3 nearest = u_player + UP * clamp(a_position.y - u_player.y, 0.5, 1.6);
    float inside = 1.0 - smoothstep(0.6 * size, size + 0.25, distance(a_position.xyz, nearest));
    return 1.0 - 0.6 * inside * smoothstep(0.55, 0.85, size);
}

// A clump makes way for a camera that flies through it.
float growth(float range, float size) {
    return clamp(range / size - 0.9, 0.0, 1.0) * u_presence * givenWay(size);
}

float sunOnCard(vec3 centre, vec3 offset, float size, float range) {
    // Looking up the shadow a card's size nearer the sun keeps a card from shading itself.
    float direct = sunAt(centre + 0.45 * offset + u_sun_direction * (0.15 + size));

    // Some sun strays into a crown overhead, which would otherwise be one dark mass from below.
    float luck = sin(dot(centre, vec3(1.7, 2.9, 2.3)));
    float stray = (1.2 + 0.5 * luck + 0.3 * a_corner.y / size) * (1.0 - 0.6 * u_lamps_on);
    float overhead = clamp(centre.y - u_eye.y - 0.5, 0.0, 1.0);
    return max(direct, stray * overhead * clamp(1.7 - range / 24.0, 0.0, 1.0));
}

vec3 lampsOnCard(vec3 position, vec3 normal) {
    return sceneryLamps(a_lamps.rgb, position, normal, 0.0);
}

float inkRange(vec3 centre, vec3 offset, float range) {
    return range;
}
#endif

// A small card that grows against a wall would poke through it, seen from the other side.
bool isBehindWall(vec3 centre, vec3 toEye, float size) {
    vec3 probe = centre + toEye * (0.5 + size);
    bool byWall = textureLod(u_land, mapCoordinate(centre), 0.0).b > 0.05;
    bool seenFromWithin = byWall && indoorsAt(u_eye) > 0.5 && isUnderRoof(u_eye);
    bool through = indoorsAt(probe) > 0.5 && isUnderRoof(probe + UP);
    return size < LARGEST_BY_WALLS && (seenFromWithin || through);
}

// If DISTANT, the card chooses its own mipmap.
vec2 spriteCoordinates(float range) {
#ifdef DISTANT
    float pixels = SPRITE_SIZE * a_position.w / (range * u_pixel_angle);
    float level = clamp(floor(log2(0.22 * ATLAS_SIDE / pixels)), 1.0, SMALLEST_SPRITES);
    vec2 place = placeOfLevel(level);
    return vec2(place.x, 0.0) + a_corner.zw * place.y * vec2(1.0, 2.0);
#else
    return a_corner.zw;
#endif
}

void main() {
    vec3 centre = a_position.xyz;
    float size = 1.2 * a_position.w + 1e-3;
    float range = distance(centre, u_eye) + 1e-3;
    float haze = hazeOver(range, u_haze_distance);
    vec3 toEye = (u_eye - centre) / range;
    vec3 offset = u_right * a_corner.x + u_up * a_corner.y;
    vec3 normal = normalize(a_crown.xyz + 0.6 * offset / size + 0.5 * toEye + 1e-4);

    float depth = inkDepth(inkRange(centre, offset, range));
    v_sprite = vec4(spriteCoordinates(range), sunOnCard(centre, offset, size, range), depth);
#ifdef LAMPS
    v_lamps = lampsOnCard(centre + 0.7 * offset, normal) * (1.0 - haze);
#else
    v_lamps = vec3(0.0);
#endif
    v_crown = vec2(max(dot(a_crown.xyz, u_sun_direction), -0.3), a_crown.y);
    // With the sun behind the eye a crown would be one flat tone, so it is lit more from above.
    vec3 sun = u_sun_direction * mat3(u_right, u_up, toEye);
    float frontal = max(sun.z - 0.3, 0.0);
    v_sun = sun + frontal * vec3(0.35, 0.6, -1.15);
    v_tones = tonesAt(centre, vec3(1.0), u_shade, haze);
    v_colour = a_colour;
    v_accent = a_accent;

    // Stepping towards the eye keeps the card clear of the wall or limb it grows on.
    vec3 reach = offset + movement(centre, offset) + 0.45 * size * toEye;
#ifdef ROOTED
    reach = parted(centre, trodden(centre, reach));
#endif
    reach *= isBehindWall(centre, toEye, size) ? 0.0 : growth(range, size);
    gl_Position = u_view_projection * vec4(centre + reach, 1.0);
}
