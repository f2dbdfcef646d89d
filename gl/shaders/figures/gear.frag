// The gear brush: shoes, hats, bags and bottles, each in the frame of the part that carries it.

#include "figures/stroke.glsl"

void main() {
    vec3 ground = unpackColour(v_colours.x);
    vec3 accent = unpackColour(v_colours.y);
    vec2 band = v_traits[0].xy; // the y and half height of a sole, hatband or label
    float laces = v_traits[0].z;
    float ribs = v_traits[0].w;

    Trace trace = traceStroke(20.0);
    Surface surface = cutSurface(trace, insideHems(trace.front), insideHems(trace.back));
    vec3 p = surface.hit.point;

    float inBand = abs(p.y - band.x) - band.y;
    vec3 colour = mix(ground, accent, fill(inBand));
    float light = dot(surface.hit.normal, v_key) + 0.15 * blots(p * 24.0 + personSeed());
    light -= 2.0 * surface.lining;
    colour = clothTones(colour, light);

    float instep = fill(abs(p.x) - 0.016) * fill(abs(p.z - 0.072) - 0.036);
    float lacing = instep * fill(wave(p.z / 0.018) + 0.6);
    float knitting = fill(wave(atan(p.x, abs(p.z) + 1e-4) * 6.0) + 0.8);
    float marks = max(line(inBand, 0.3 * trace.pen) * step(0.0, band.y), 0.35 * ribs * knitting);
    marks = max(marks, 0.7 * laces * lacing * step(-0.045, p.y));
    finishStroke(trace, surface, mix(colour, inkFor(ground), marks), light, ground);
}
