// What every brush shares: where the eye's ray meets the stroke, and its ink and depth.
// A brush calls traceStroke, then wholeSurface or cutSurface, paints, and ends with finishStroke.
// If TRACING, only the depth and the stroke's number are written, so its paint is compiled out.

#include "figures/outline.glsl"
#include "figures/stains.glsl"
#include "lib/shadow.glsl"
#include "lib/throng.glsl"

// Where the ray meets it, in capsule space.
struct Crossing {
    float s;
    vec2 radial; // the u and s of the normal
};

struct Hit {
    vec3 point;  // in paint space
    vec3 normal; // in paint space
    float s;     // its depth in capsule space
};

struct Trace {
    Outline outline;
    Crossing front; // outside the silhouette both lie on its rim
    Crossing back;
    float pen; // width of the ink here
};

struct Surface {
    Hit hit;
    float lining; // 1 where the inside of an open stroke shows
    float hemInk;
    bool gone;
};

// How far the outline is pushed back here.
float tuckAt(float t) {
    float toEnd = 2.0 * t - 1.0;
    return mix(v_tuck.y, toEnd < 0.0 ? v_tuck.x : v_tuck.z, toEnd * toEnd);
}

// How far the point at a depth on this ray lies inside the stroke's open ends.
float insideHems(Outline o, float s) {
    float height = v_point.x * v_hems.x + s * v_hems.y;
    return min(height - v_hems.z, v_hems.w - height + o.bumps);
}

// Where the ray enters (facing = 1) or leaves (facing = -1) the capsule.
// Along the ray the ball at t is met at slope * t -+ sqrt(c + 2bt - at^2); t is its extremum.
Crossing meetCapsule(Outline o, float facing) {
    float taper = v_capsule.y;
    float radius = o.radius - o.t * taper;
    float slope = facing * v_capsule.w;
    float a = v_capsule.z * v_capsule.z - taper * taper + 1e-9;
    float b = radius * taper + v_point.x * v_capsule.z;
    float c = radius * radius - v_point.x * v_point.x - o.radial.y * o.radial.y;
    float root = sqrt(max(b * b + a * c, 0.0));
    float t = clamp(b * v_crossing.x - facing * root * v_crossing.y, 0.0, 1.0);
    bool wideEndCovers = a < 0.0 && slope * taper < 0.0;
    bool within = dot(o.radial, o.radial) < o.radius * o.radius;
    t = within ? (wideEndCovers ? step(0.0, taper) : t) : o.t;

    float halfChord = facing * sqrt(max(c + t * (2.0 * b - a * t), 0.0));
    float s = t * v_capsule.w + o.swell * v_form.w - halfChord;
    return Crossing(s, vec2(v_point.x - t * v_capsule.z, -halfChord));
}

Hit hitAt(Trace trace, Crossing crossing) {
    vec3 radial = vec3(crossing.radial.x, trace.outline.radial.y, crossing.radial.y + 1e-7);
    return Hit(paintPoint(crossing.s), normalize(v_to_normal * radial), crossing.s);
}

// `bumps`, from -1 to 1, is what makes its silhouette rough.
Trace traceStroke(float bumps) {
    Outline o = outlineOf(bumps);
    // In each drawing the pen wanders and presses differently; always harder on the shaded side.
    float boil = 4.0 * abs(fract(7.0 * v_point.x + 11.0 * v_point.y + drawing()) - 0.5) - 1.0;
    float pen = v_pen.x * (1.0 + WAVERING * boil - SHADING * o.lit);
    return Trace(o, meetCapsule(o, 1.0), meetCapsule(o, -1.0), pen);
}

float penFragments(Trace trace) {
    return trace.pen / pixelSize();
}

Surface wholeSurface(Trace trace) {
    return Surface(hitAt(trace, trace.front), 0.0, 0.0, false);
}

// Cuts the stroke open, as at a cuff or a hairline. The brush says how far inside the kept part
// each hit lies; where the front is cut away, the lining at the back shows.
Surface cutSurface(Trace trace, float frontKept, float backKept) {
    vec2 kept = vec2(frontKept, backKept);
    vec2 perFragment = 0.8 * fwidth(kept);
    vec2 pastInk = kept / max(perFragment, 1e-7) - 0.8 * penFragments(trace);
    vec2 ink = clamp(0.5 - pastInk, 0.0, 1.0);
    bool lining = frontKept <= 0.0;
    Hit hit = hitAt(trace, lining ? trace.back : trace.front);
    return Surface(hit, float(lining), lining ? ink.y : ink.x, lining && backKept <= 0.0);
}

Surface hemmedSurface(Trace trace) {
    Outline o = trace.outline;
    return cutSurface(trace, insideHems(o, trace.front.s), insideHems(o, trace.back.s));
}

// The light on a limb, which lies along y. Flattening the normal along it hides the balls at its
// joints, and flattening the light keeps a lit side and a dark one on a limb that points at it. If
// it is an `arm`, its top rounds off into the shoulder.
float limbLight(Hit hit, float arm) {
    vec3 normal = hit.normal;
    normal.y = 0.45 * normal.y + arm * clamp(7.0 * hit.point.y - 1.15, 0.0, 0.8);
    return dot(normalize(normal), normalize(v_key * vec3(1.0, 0.65, 1.0)));
}

// Turns a colour as it looks by day into the hour's. `light` is what the brush shaded it by.
vec3 graded(vec3 colour, float light, vec3 lit, vec3 shaded) {
    float shade = fill(light - SHADE_EDGE);
    vec3 gleam = vec3(0.0);
#ifdef LAMPS
    gleam = gleamOn(colour, v_gleam) * (1.0 - 0.3 * shade - 0.7 * fill(light - GLEAM_EDGE));
#endif
    return colour * mix(lit, shaded, shade) + gleam + v_veil;
}

// `ground` is the colour that the ink takes a little of.
vec4 inked(vec3 paint, vec3 ground, float ink) {
    return vec4(mix(paint, v_ink + 0.15 * ground * ground * v_shaded, ink), SELF_INKED);
}

// Whoever comes too near the eye is rubbed out, in slanting strokes that stay put on the screen.
bool isErased() {
    vec2 ramps = fract(gl_FragCoord.xy * mat2(0.061, -0.04, 0.013, 0.003));
    return 0.75 * ramps.x + 0.25 * ramps.y < v_erased;
}

// The outline lies outside the silhouette, at the depth of the stroke's core plus its tuck. So a
// neighbour's paint covers it at a joint, while it shows against anything further back.
void finishStroke(Trace trace, Surface surface, vec3 colour, float light, vec3 ground) {
    float onOutline = step(0.0, trace.outline.outside);
    float way = alongRay(surface.hit.s) + onOutline * tuckAt(trace.outline.t);
#ifdef TRACING
    if (surface.gone || isErased() || trace.outline.outside > drawnWidth(trace.pen, pixelSize())) {
        discard;
    }
    o_colour = v_owner;
    gl_FragDepth = v_depth.y + (gl_FragCoord.z - v_depth.y) / way;
#else
    vec3 place = mix(v_shadow_eye.xyz, v_shadow_point, way);
    float sun = texture(u_shadow_maps, vec4(place.xy, v_shadow_eye.w, place.z));
    sun = smoothstep(0.3, 0.7, sun) * sunPastThrong(mix(v_throng_eye, v_throng_point, way), 0.0);
    vec3 paint = graded(colour, light, mix(v_sunless, v_sunlit, sun), v_shaded * (0.9 + 0.1 * sun));
    float ink = max(onOutline * inkStrength(trace.pen, pixelSize()), surface.hemInk);
    o_colour = inked(paint, ground, ink);
#endif
}
