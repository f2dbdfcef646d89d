// The quick brush for a trunk, with the colours and traits of trunk.frag.

#include "figures/dab.glsl"
#include "figures/fabric.glsl"
#include "figures/tailoring.glsl"

void main() {
    Top top = readTop();
    Dab dab = traceDab(outlineOf(0.0), 0.0);
    vec3 p = paintPoint(dab.s);
    float front = step(-0.012, p.z);

    float print = hintedPrint(top.pattern, vec2(p.x + 0.5 * p.z, p.y), pixelSize());
    float emblem = cover(distance(p.xy, EMBLEM) - (top.emblem == EMBLEM_BOLT ? 0.035 : 0.065));
    print = max(print, 0.75 * emblem * showsEmblem(top, front));
    vec3 ground = mix(unpackColour(v_colours.x), unpackColour(v_colours.y), print);
    float bare = cover(bareness(top, p, neckline(top, p, front)));
    float layered = cover(layer(top, p, front));
    bare *= top.layer == LAYER_JACKET ? 1.0 : 1.0 - layered;
    ground = mix(mix(ground, unpackColour(v_colours.w), layered), unpackColour(v_colours.z), bare);
    ground = mix(ground, STRAP, cover(straps(top, p)));

    float runs = ragged(p);
    vec3 colour = muddied(soaked(ground, wetness(p, runs) * (1.0 - bare)), p, runs, fromSmear(p));
    float light = dot(trunkForm(top, p, front), v_key) + mix(CLOTH_BIAS, 0.0, bare);
    light += 0.12 * wave(6.0 * (p.y - 8.0 * p.x * p.x) + personSeed());
    finishDab(dab, quickTones(colour, light, bare), light, ground);
}
