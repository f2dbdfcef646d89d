// The skin brush: bare arms and legs, hands and fingers. Paint space is a limb's (see cloth.frag).

#include "figures/stroke.glsl"

void main() {
    vec3 skin = unpackColour(v_colours.x);
    vec3 bandColour = unpackColour(v_colours.y);
    float hem = v_traits[0].x;       // the y at which a sleeve or trouser leg ends
    vec2 band = v_traits[0].yz;      // the y and half height of a wristband or sock
    float jointMark = v_traits[0].w;
    float tattoo = v_traits[1].x;

    Trace trace = traceStroke(20.0);
    Surface surface = wholeSurface(trace);
    vec3 p = surface.hit.point;

    vec3 normal = normalize(surface.hit.normal * vec3(1.0, 0.45, 1.0));
    float light = dot(normal, v_key) + 0.2 * blots(p * vec3(17.0, 10.0, 17.0) + personSeed());
    light -= smoothstep(hem - 0.055, hem - 0.015, p.y + 0.3 * p.x);
    vec3 colour = skinTones(skin, light);

    float kneecap = flick(p.xy, vec2(-0.022, -0.018), vec2(0.02, -0.024), -0.011, 0.3 * trace.pen);
    colour = mix(colour, skin * vec3(0.55, 0.4, 0.4), jointMark * kneecap * step(0.0, p.z));
    float design = line(blots(p * 58.0 + personSeed()), 0.13 * arch(p.y, -0.19, -0.04));
    colour = mix(colour, vec3(0.14, 0.2, 0.28), 0.8 * tattoo * design);

    float inBand = abs(p.y - band.x) - band.y;
    colour = mix(colour, clothTones(bandColour, light), fill(inBand));
    colour = mix(colour, inkFor(skin), line(inBand, 0.25 * trace.pen) * step(0.0, band.y));
    finishStroke(trace, surface, colour, light, skin);
}
