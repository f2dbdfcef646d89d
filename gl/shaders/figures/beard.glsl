// Where a beard grows, in head space.

const int BEARD_NONE = 0;
const int BEARD_STUBBLE = 1;
const int BEARD_MOUSTACHE = 2;
const int BEARD_GOATEE = 3;
const int BEARD_FULL = 4;

const float MOUTH_Y = -0.069;

// Negative within a beard of this kind, roughly in metres.
float whiskers(int beard, vec3 p, float smile, float gape) {
    float x = abs(p.x);
    float cheekLine = mix(-0.066, -0.012, smoothstep(0.028, 0.078, x));
    float jaw = max(p.y - cheekLine, 0.014 - p.z);
    jaw = beard == BEARD_GOATEE ? max(jaw, x - 0.034 - 0.15 * (p.y + 0.07)) : jaw;
    float drop = 0.0095 * gape;
    vec2 fromLips = (p.xy - vec2(0.0, MOUTH_Y - 0.004 - drop)) / vec2(0.027, 0.014 + drop);
    float droop = (16.0 - 9.0 * smile) * x * x;
    float moustache = max(abs(p.y + 0.056 + droop) - 0.0074, max(x - 0.034, 0.03 - p.z));
    float chin = max(jaw, 0.01 - 0.01 * length(fromLips));
    return beard == BEARD_MOUSTACHE ? moustache : min(chin, moustache);
}

// How much of the skin it hides there.
float thickness(int beard) {
    return beard == BEARD_NONE ? 0.0 : beard == BEARD_STUBBLE ? 0.27 : 1.0;
}
