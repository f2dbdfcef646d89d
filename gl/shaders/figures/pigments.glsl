// The kinds of print, and what shade, rain and mud do to a colour. Vertex shaders mix these too.

const int PATTERN_PLAIN = 0;
const int PATTERN_STRIPES = 1;
const int PATTERN_PLAID = 2;
const int PATTERN_FLOWERS = 3;
const int PATTERN_TIE_DYE = 4;
const int PATTERN_SPOTS = 5;

const vec3 CLOTH_SHADE = vec3(0.69, 0.66, 0.78);
const vec3 SKIN_SHADE = vec3(0.79, 0.66, 0.67);
// Mirrored in stains.rs, for specks.
const vec3 SOAKED = vec3(0.55, 0.56, 0.66);
const vec3 MUD = vec3(0.4, 0.27, 0.15);

vec3 unpackColour(uint bits) {
    return vec3(uvec3(bits, bits >> 8u, bits >> 16u) & 255u) / 255.0;
}

// The share from 0 to 1 that a colour carries in its spare byte.
float carried(uint bits) {
    return float(bits >> 24u) / 255.0;
}

// Shade is richer as well as darker, and takes yellows towards amber, or they would turn to mud.
vec3 clothShade(vec3 colour) {
    vec3 richer = 1.0 + 0.5 * (colour - dot(colour, vec3(0.3, 0.6, 0.1)));
    richer.rg += vec2(0.1, -0.13) * max(min(colour.r, colour.g) - colour.b, 0.0);
    return colour * richer * CLOTH_SHADE;
}

// What a lamp's gleam adds. Darks take little, or eyes and jeans would bleach; so do whites.
vec3 gleamOn(vec3 colour, vec3 gleam) {
    return gleam * (0.75 - 0.8 * abs(colour - 0.55));
}

// Wet cloth is darker and richer.
vec3 soaked(vec3 colour, float wet) {
    return colour * mix(vec3(1.0), SOAKED + 0.22 * colour * colour, wet);
}
