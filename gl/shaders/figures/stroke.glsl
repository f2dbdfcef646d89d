// What every brush shares: where the eye's ray meets the stroke, and its ink and depth.
// A brush calls traceStroke, then wholeSurface or cutSurface, paints, and ends with finishStroke.
// If TRACING, only the depth and the stroke's number are written, so its paint is compiled out.

#include "figures/paintbox.glsl"
#include "figures/pen.glsl"
#include "lib/shadow.glsl"
#include "lib/throng.glsl"

#define VARYING in
#include "figures/stroke_varyings.glsl"

out vec4 o_colour;

struct Hit {
    vec3 point;   // in paint space
    vec3 normal;  // in paint space
    float height; // along the stroke from its start, in paint units
    float range;  // from the eye, in paint units
};

struct Trace {
    Hit front;        // outside the silhouette both hits lie on its rim
    Hit back;
    float outside;    // distance out from the silhouette, negative within it
    float pen;        // width of the ink here
    float pixel;      // size of a pixel here
    float tuck;       // how far the outline is pushed back here
    float quadRange; // from the eye to the quad
};

struct Surface {
    Hit hit;
    float lining;  // 1 where the inside of an open stroke shows
    float hemInk;
    bool gone;
};

vec3 strokeStretch() {
    return vec3(1.0, v_form.y, v_form.x);
}

vec3 toPaint(vec3 capsulePoint) {
    return v_paint_start + v_paint_turn * (capsulePoint * strokeStretch());
}

float personSeed() {
    return v_hems_seed.z;
}

// Steps whenever the ink is drawn anew.
float drawing() {
    return v_hems_seed.w;
}

// The capsule is a ball swept from t = 0 to 1. Seen along the ray, it is a disc swept along the
// 2D segment `axis`, and the ray is the 2D point `offset`. Returns the t of the nearest disc.
float nearestDisc(vec3 offset, vec3 axis, float taper) {
    float length2 = max(dot(axis, axis), 1e-10);
    float foot = dot(offset, axis) / length2;
    float beside = length(offset - foot * axis);
    float lean = taper * beside * inversesqrt(length2 * max(length2 - taper * taper, 1e-10));
    return clamp(foot + lean, 0.0, 1.0);
}

// Where the ray enters (facing = 1) or leaves (facing = -1) the capsule.
// Along the ray the ball at t is met at slope * t -+ sqrt(c + 2bt - at^2); t is its extremum.
Hit meetCapsule(vec3 ray, vec3 offset, vec3 axis, float radius, float rimT, bool within,
                float facing) {
    float taper = v_capsule.y - v_capsule.x;
    float slope = facing * ray.y * v_capsule.z;
    float a = dot(axis, axis) - taper * taper;
    float b = radius * taper + dot(offset, axis);
    float c = radius * radius - dot(offset, offset);
    float root = sqrt(max(b * b + a * c, 0.0) / max(a + slope * slope, 1e-10));
    float t = clamp((b - slope * root) / (abs(a) < 1e-9 ? 1e-9 : a), 0.0, 1.0);
    bool wideEndCovers = a < 0.0 && slope * taper < 0.0;
    t = within ? (wideEndCovers ? step(0.0, taper) : t) : rimT;

    float halfChord = sqrt(max(c + t * (2.0 * b - a * t), 0.0));
    vec3 radial = offset - t * axis - facing * halfChord * ray;
    vec3 point = vec3(0.0, t * v_capsule.z, 0.0) + radial;
    return Hit(toPaint(point),
               v_paint_turn * normalize(radial / strokeStretch() + 1e-9),
               point.y * v_form.y,
               length((point - v_eye.xyz) * strokeStretch()));
}

// `grain` is how many bumps per paint unit a rough silhouette has.
Trace traceStroke(float grain) {
    vec3 ray = normalize(v_point - v_eye.xyz);
    vec3 offset = v_point - ray * dot(v_point, ray);
    vec3 axis = v_capsule.z * (vec3(0.0, 1.0, 0.0) - ray * ray.y);
    float taper = v_capsule.y - v_capsule.x;
    float t = nearestDisc(offset, axis, taper);

    // Muscle and creases swell the radius; they fade when the stroke points at the eye.
    vec3 radial = offset - t * axis;
    vec3 beside = toPaint(vec3(0.0, t * v_capsule.z, 0.0) + radial);
    float sideOn = 1.0 - ray.y * ray.y;
    float muscle = v_form.z * 6.75 * t * (1.0 - t) * (1.0 - t) * sideOn;
    float radius = v_capsule.x + muscle + v_form.w * blots(beside * grain + personSeed());

    Trace trace;
    trace.quadRange = length((v_point - v_eye.xyz) * strokeStretch());
    trace.pixel = trace.quadRange * v_eye.w;

    // In each drawing the pen wanders and presses differently; always harder on the shaded side.
    vec3 outward = normalize(radial + 1e-9) / strokeStretch();
    float boil = blots(beside * 19.0 + personSeed() + drawing() * vec3(3.7, 1.3, 2.9));
    float shaded = -dot(v_paint_turn * normalize(outward), v_key);
    trace.pen = penWidth(trace.pixel) * (1.0 + 0.75 * boil + 0.3 * shaded);
    radius -= 0.25 * boil * penWidth(trace.pixel);

    trace.outside = (length(radial) - radius - t * taper) / length(outward);
    trace.front = meetCapsule(ray, offset, axis, radius, t, trace.outside < 0.0, 1.0);
    trace.back = meetCapsule(ray, offset, axis, radius, t, trace.outside < 0.0, -1.0);

    float toEnd = 2.0 * t - 1.0;
    trace.tuck = mix(v_tuck.y, toEnd < 0.0 ? v_tuck.x : v_tuck.z, toEnd * toEnd);
    return trace;
}

float penFragments(Trace trace) {
    return trace.pen / trace.pixel;
}

Surface wholeSurface(Trace trace) {
    return Surface(trace.front, 0.0, 0.0, false);
}

// Cuts the stroke open, as at a cuff or a hairline. The brush says how far inside the kept part
// each hit lies; where the front is cut away, the lining at the back shows.
Surface cutSurface(Trace trace, float frontKept, float backKept) {
    vec2 kept = vec2(frontKept, backKept);
    vec2 perFragment = sqrt(dFdx(kept) * dFdx(kept) + dFdy(kept) * dFdy(kept));
    vec2 pastInk = kept - 0.8 * penFragments(trace) * perFragment;
    float frontInk = fill(pastInk.x);
    float backInk = fill(pastInk.y);
    if (frontKept > 0.0) {
        return Surface(trace.front, 0.0, frontInk, false);
    }
    return Surface(trace.back, 1.0, backInk, backKept <= 0.0);
}

// How far a hit lies inside the stroke's open ends.
float insideHems(Hit hit) {
    float around = (hit.point.x + 0.6 * hit.point.z) / v_capsule.y;
    float sag = v_form.w * (1.0 + wave(0.8 * around + personSeed()));
    vec2 inside = vec2(hit.height, v_capsule.z * v_form.y - hit.height - sag);
    inside = mix(vec2(1.0), inside, v_hems_seed.xy);
    return min(inside.x, inside.y);
}

// Turns a colour as it looks by day into the hour's. `light` is what the brush shaded it by, and
// `alongRay` the way from the eye to the surface over that to the quad.
vec3 graded(vec3 colour, float light, float alongRay) {
    vec3 place = mix(v_shadow_eye.xyz, v_shadow_point, alongRay);
    float sun = texture(u_shadow_maps, vec4(place.xy, v_shadow_eye.w, place.z));
    sun = smoothstep(0.3, 0.7, sun) * sunPastThrong(mix(v_throng_eye, v_throng_point, alongRay), 0.0);
    float shade = fill(light - SHADE_EDGE);
    colour *= mix(mix(v_sunless, v_sunlit, sun), v_shaded * (0.9 + 0.1 * sun), shade);
#ifdef LAMPS
    colour += v_gleam * (1.0 - 0.35 * shade - 0.65 * fill(light - GLEAM_EDGE));
#endif
    return colour + v_veil;
}

// The outline lies outside the silhouette, at the depth of the stroke's core plus its tuck. So a
// neighbour's paint covers it at a joint, while it shows against anything further back.
// `ground` is the colour that the ink takes a little of.
void finishStroke(Trace trace, Surface surface, vec3 colour, float light, vec3 ground) {
    float outline = step(0.0, trace.outside);
    float alongRay = (surface.hit.range + outline * trace.tuck) / trace.quadRange;
#ifdef TRACING
    if (surface.gone || trace.outside > drawnWidth(trace.pen, trace.pixel)) {
        discard;
    }
    o_colour = v_owner;
    gl_FragDepth = v_capsule.w + (gl_FragCoord.z - v_capsule.w) / alongRay;
#else
    vec3 paint = graded(colour, light, alongRay);
    vec3 ink = v_ink + 0.15 * ground * ground * v_shaded;
    float inked = max(outline * inkStrength(trace.pen, trace.pixel), surface.hemInk);
    o_colour = vec4(mix(paint, ink, inked), SELF_INKED);
#endif
}
