// The hair brush: the shell over the skull, cut at the hairline, and loose locks, buns and curls.
// Paint space is head space (see face.frag).

#include "figures/stroke.glsl"
#include "figures/hairline.glsl"

void main() {
    vec3 hair = unpackColour(v_colours.x);
    Haircut cut = readHaircut(v_traits[0]);
    bool isShell = v_traits[1].x > 0.5;
    float curl = v_traits[1].y;

    Trace trace = traceStroke(mix(15.0, 62.0, curl));
    Surface surface = cutSurface(trace, isShell ? insideHair(cut, trace.front.point) : 1.0,
                                 isShell ? insideHair(cut, trace.back.point) : 1.0);
    vec3 p = surface.hit.point;

    // On the shell strands fall from the crown and swing away from the parting; on a lock they
    // follow the stroke.
    vec3 inLock = (p - v_paint_start) * v_paint_turn;
    float angle = atan(p.x + 1e-6, p.z + 0.02);
    float swing = 230.0 * cut.sweep * (0.11 - max(p.y, 0.01)) * fadeOut(0.8, 2.4, abs(angle));
    float onShell = 3.2 * (abs(angle - cut.parting) - swing);
    float strand = isShell ? onShell : 1.9 * inLock.x / (abs(inLock.x) + abs(inLock.z) + 1e-5);
    strand += 0.3 * blots(p * vec3(24.0, 11.0, 24.0) + personSeed());
    float ringlets = blots(p * 75.0 + personSeed());
    float streaks = mix(0.6 * wave(strand) + 0.4 * wave(strand * 2.3), 1.5 * ringlets, curl);

    float light = dot(surface.hit.normal, v_key) + 0.22 * streaks - 0.08 - 2.0 * surface.lining;
    vec3 colour = mix(mix(hair * 1.25, SUNLIGHT, 0.14), hair, fill(light - 0.76));
    colour = mix(colour, hair * vec3(0.64, 0.58, 0.66), fill(light - SHADE_EDGE));

    float pressure = blots(p * vec3(30.0, 12.0, 30.0) - personSeed()) + 0.2;
    float penLines = line(mix(wave(strand * 0.5), ringlets * 2.0, curl), 0.42 * pressure);
    colour = mix(colour, inkFor(hair), 0.55 * penLines + 0.25 * surface.lining);
    finishStroke(trace, surface, colour, light, hair);
}
