// The lens brush: a rim, round either nothing or dark glass. Paint space is head space.

#include "figures/stroke.glsl"

void main() {
    vec3 skin = unpackColour(v_colours.x);
    float rim = v_traits[0].x;
    bool dark = v_traits[0].y > 0.5;

    Trace trace = traceStroke(0.0);
    Surface surface = wholeSurface(trace);
    // The rim is all the outline that it needs; far off, any more would swallow the eyes.
    float outside = trace.outline.outside;
    rim = max(rim, 0.8 * pixelSize());
    surface.gone = outside > 0.0 || !dark && outside < -rim;
    vec3 p = surface.hit.point;

    vec3 tint = mix(vec3(0.13, 0.1, 0.2), vec3(0.55, 0.27, 0.34), fadeOut(-0.03, 0.008, p.y));
    float glint = line(fract(p.x * 15.0 - 9.0 * p.y) - 0.4, 0.07);
    vec3 glass = mix(tint, SUNLIGHT, 0.04 + 0.22 * glint);
    vec3 colour = dark ? mix(INK, glass, cover(outside + rim)) : mix(INK, 0.66 * skin, smallness());
    finishStroke(trace, surface, colour, 0.5, INK);
}
