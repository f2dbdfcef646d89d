// The shadow that the lamps throw of one part of a body.

#include "figures/caster.glsl"
#include "figures/shadow.glsl"

void main() {
    castShadow(a_start, a_end, a_feet.xyz, a_feet.w, throwAt(a_feet.xyz, 0.0));
}
