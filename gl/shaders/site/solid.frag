// One fetch gives the material's pigment and its brush marks, two more the shadows. If PASSING,
// this level of detail is being hatched in or out. If DISTANT, only the coarse shadows reach it.

#include "lib/firelight.glsl"
#include "lib/paint.glsl"
#include "lib/shadow.glsl"
#include "lib/throng.glsl"
#include "lib/tones.glsl"

uniform sampler2DArray u_materials; // a: brush marks.
#ifdef PASSING
uniform float u_presence;
#endif

in vec4 v_surface;
in vec2 v_light;
in ShadowPlace v_shadow;
in vec4 v_throng;
in Tones v_tones;
#ifdef LAMPS
in vec3 v_lamps;
flat in vec4 v_tint;
#endif
#ifdef FIRE
in vec4 v_fire;
#endif

out vec4 o_colour;

float sunHere(float brush) {
#ifdef DISTANT
    return coarseSunVisibility(v_shadow, brush);
#else
    return sunVisibility(v_shadow, brush) * sunPastThrong(v_throng, brush);
#endif
}

void main() {
    vec4 material = texture(u_materials, v_surface.xyz);
    float brush = material.a - 0.5;
    float sunlight = v_light.x * (1.0 + 0.8 * brush) * sunHere(brush);
    vec3 shaded = paintRoom(v_tones.shaded, v_light.y * (1.0 + 0.25 * brush));
    vec3 colour = material.rgb * paintSun(shaded, v_tones.lit, sunlight) + v_tones.veil;
#ifdef LAMPS
    vec3 lamps = v_lamps;
#ifdef FIRE
    lamps *= pastFire(v_fire, brush);
#endif
    colour = paintLamps(colour, material.rgb * v_tint.rgb, lamps, brush * v_tint.a);
#endif
    o_colour = vec4(colour, v_surface.w);
#ifdef PASSING
    if (fract(dot(gl_FragCoord.xy, vec2(0.13, -0.09)) + brush) > u_presence) {
        discard;
    }
#endif
}
