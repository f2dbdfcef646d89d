// The skin brush: bare arms and legs, hands, fingers and feet. Paint space is a limb's (see
// cloth.frag), or that of the hand or the foot.

#include "figures/stroke.glsl"

void main() {
    vec3 skin = unpackColour(v_colours.x);
    vec3 bandColour = unpackColour(v_colours.y);
    vec2 band = v_traits[0].xy; // the y and half height of a wristband, sock or sandal's strap
    float hem = v_traits[0].z;  // the y at which a sleeve or trouser leg ends
    float kneecap = v_traits[0].w;
    float tattoo = v_traits[1].z;
    vec3 fallenOn = v_traits[2].xyz;

    Trace trace = traceStroke(0.0);
    Surface surface = wholeSurface(trace);
    vec3 p = surface.hit.point;
    float drift = sway(p, vec3(6.0, 4.2, -7.0), personSeed());
    float runs = ragged(p, drift);

    float light = limbLight(surface.hit, 1.0 - kneecap) + 0.11 * drift + SKIN_BIAS;
    light -= smoothstep(hem - 0.06, hem - 0.015, p.y + 0.3 * p.x);
    light -= 0.3 * kneecap * arch(p.y - 14.0 * p.x * p.x, -0.075, -0.025) * step(0.0, p.z);

    float inBand = abs(p.y - band.x) - band.y;
    float design = stitch(0.01 * (runs + drift), 0.003 * arch(p.y, -0.2, -0.03));
    vec3 colour = mix(skin, vec3(0.14, 0.2, 0.28), 0.85 * tattoo * v_wrought * design);
    colour = mix(colour, bandColour, cover(inBand) * mix(0.3, 1.0, v_wrought));
    colour = skinTones(muddied(colour, p, runs, 18.0 * distance(p, fallenOn)), light);
    colour = glistening(colour, 0.6 * v_stains.z, light - 0.1, runs);

    float curve = arch(p.x, -0.022, 0.02);
    float knee = stitch(p.y + 0.021 + 0.011 * curve, 0.3 * trace.pen * curve);
    colour = mix(colour, skin * vec3(0.55, 0.4, 0.4), kneecap * knee * step(0.0, p.z));
    colour = mix(colour, inkFor(skin), stitch(inBand, 0.25 * trace.pen) * v_wrought);
    finishStroke(trace, surface, colour, light, skin);
}
