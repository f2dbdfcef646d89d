// Which stroke shows at a pixel. Strokes are numbered from 1 in the order of their drawing; 0 is
// none. See brushwork.rs in the figures crate.

const float MOST_STROKES = 262144.0;
// In alpha, it tells a number from paint: neither SELF_INKED nor any inkDepth.
const uint TRACED = 2u;

vec4 ownerColour(float number) {
    uint bits = uint(number);
    return vec4(uvec4(bits, bits >> 8u, bits >> 16u, TRACED) & 255u) / 255.0;
}

float ownerOf(vec4 colour) {
    bool traced = abs(255.0 * colour.a - float(TRACED)) < 0.5;
    return traced ? dot(colour.rgb, 255.0 * vec3(1.0, 256.0, 65536.0)) : 0.0;
}

// A later stroke lies nearer, and where there is none nothing passes the depth test.
float ownerDepth(float number) {
    return number < 0.5 ? 0.0 : 1.0 - number / MOST_STROKES;
}
