// All the light at a place, for the vertex shaders of things that move. paint.glsl turns it into
// colour.

#include "lib/lamps.glsl"
#include "lib/paint.glsl"
#include "lib/shadow.glsl"
#include "lib/tones.glsl"

struct Light {
    Tones tones;
    float sun;       // 1 where the sun reaches, 0 in the shadow of the world.
    Lamplight lamps; // Dimmed by the haze.
    vec3 ink;        // Veiled by the haze.
};

Light lightAt(vec3 position) {
    float haze = hazeAt(position);
    Lamplight lamps = lampsAt(position);
    lamps.colour *= 1.0 - haze;
    // By day a room's lamps are not summed, so they count as shining everywhere.
    float bulbs = (position.y < u_cellar_top ? CELLAR_BULBS : ROOM_BULBS) * 0.6 * (1.0 - u_lamps_on);
    vec3 room = paintRoom(roomShade(position), bulbs);
    vec3 shade = mix(u_shade, room, indoorsAt(position));
    return Light(tonesAt(position, vec3(1.0), shade, haze), sunAt(position), lamps,
                 mix(u_ink, u_haze, haze));
}
