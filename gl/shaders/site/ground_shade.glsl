// The hue that shadows have on the ground.

#include "lib/frame.glsl"

// How far shadows differ in hue, which under cloud they do not. Deep blue needs no help.
float shadowHue() {
    float sunny = clamp(4.0 * distance(u_sun, 1.1 * u_shade + u_shadow) - 0.3, 0.0, 1.0);
    return sunny * clamp(5.0 * u_shade.r / u_shade.b - 2.0, 0.2, 1.0);
}

// Multiplies the shade. Yellow under a blue one would turn grey, and grey would turn too blue.
vec3 shadeOfGround(vec3 pigment, bool grown, float hue) {
    const vec3 GRASS_SHADE = vec3(-0.2, 0.12, 0.15);
    const vec3 BARE_SHADE = vec3(-0.1, -0.05, 1.0);
    return 1.0 + hue * (grown ? GRASS_SHADE : BARE_SHADE * (pigment.r - pigment.b - 0.12));
}
