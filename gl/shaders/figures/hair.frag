// The hair brush: with SHELL the cap of hair on the skull, cut at the hairline, and otherwise loose
// locks, buns and curls. Paint space is head space (see face.frag).

#include "figures/stroke.glsl"
#include "figures/hairline.glsl"

void main() {
    Haircut cut = readHaircut(v_traits[0]);
    float curl = v_traits[1].x;
    float plait = v_traits[1].y;
    float wet = v_stains.z;
    vec3 hair = soaked(unpackColour(v_colours.x), wet);

    Trace trace = traceStroke(curled(mix(9.0, 30.0, max(curl, plait))));
    // On the shell strands fall from the crown and swing away from the parting; on a lock they
    // follow the stroke.
#ifdef SHELL
    Surface surface = cutSurface(trace, insideHair(cut, paintPoint(trace.front.s)),
                                 insideHair(cut, paintPoint(trace.back.s)));
    vec3 p = surface.hit.point;
    float angle = roundHead(p + vec3(0.0, 0.0, 0.02));
    float swing = 230.0 * cut.sweep * (0.11 - max(p.y, 0.01)) * fadeOut(0.8, 2.4, abs(angle));
    float strand = 2.6 * (abs(angle - cut.parting) - swing);
#else
    Surface surface = wholeSurface(trace);
    vec3 p = surface.hit.point;
    float across = trace.outline.radial.y / trace.outline.radius;
    float strand = mix(45.0 * trace.outline.radial.y, 0.9 * abs(across) + 30.0 * p.y, plait);
#endif
    float drift = blots(p * vec3(24.0, 11.0, 24.0) + personSeed());
    strand += 0.3 * drift;
    float ringlets = blots(p * 62.0 + personSeed());
    float streaks = mix(0.6 * wave(strand) + 0.4 * wave(strand * 2.3), 1.5 * ringlets, curl);

    // A band of gloss runs round the head, and the hair below it is one dark mass.
    float light = dot(surface.hit.normal, v_key) + 0.2 * streaks - 0.1 - 2.0 * surface.lining;
    float gloss = fill(abs(surface.hit.normal.y - 0.5 + 0.16 * streaks) - 0.2) * fill(0.45 - light);
    vec3 colour = mix(hair, mix(hair * 1.25, SUNLIGHT, 0.13), max(gloss, fill(0.86 - light)));
    colour = mix(colour, SHEEN, 0.24 * wet * gloss * fill(0.1 - streaks));
    colour = mix(colour, hair * vec3(0.62, 0.55, 0.64), fill(light - SHADE_EDGE));

    float pressure = 0.25 - drift + 0.3 * wet;
    float partings = line(mix(wave(strand * 0.5), ringlets * 2.0, curl), 0.42 * pressure);
    colour = mix(colour, inkFor(hair), 0.6 * partings * v_wrought + 0.15 * surface.lining);
    finishStroke(trace, surface, colour, light, hair);
}
