// The face brush: skull, jaw, nose and ears, all carrying one drawing projected from the front.
// Head space: the origin is between the ears at eye level, x to their left, y up, z forward.
// Colours: skin, hair, iris, lips. Traits: a Haircut (for its shadow), a Mood, the Features.

#include "figures/stroke.glsl"
#include "figures/features.glsl"
#include "figures/hairline.glsl"

const vec2 EYE_SOCKET = vec2(0.03, 0.002);
const vec2 NOSE = vec2(0.0, -0.024);
const vec2 CHIN = vec2(0.0, -0.1);
const vec3 BLOOD = vec3(1.0, 0.62, 0.62);

// The tilt that a soft mound (or, with negative steepness, a hollow) gives the normal.
vec2 mound(vec2 p, vec2 centre, vec2 radii, float steepness) {
    vec2 q = (p - centre) / radii;
    float falloff = max(1.0 - dot(q, q), 0.0);
    return 3.5 * steepness * q * falloff * falloff;
}

// The light on a modelled face, rather than on the capsules that carry it.
float faceLight(Hit hit, Mood mood, Features features, float front) {
    float rugged = clamp(features.age + (features.browWeight - 0.0024) * 600.0, 0.0, 1.0);
    vec3 p = hit.point;
    vec2 halfFace = vec2(abs(p.x), p.y);
    vec2 tilt = mound(halfFace, EYE_SOCKET, vec2(0.032, 0.024), -0.27 - 0.25 * rugged);
    vec2 cheekbone = vec2(0.044, -0.032 + 0.005 * mood.smile);
    tilt += mound(halfFace, cheekbone, vec2(0.036), 0.13 + 0.2 * rugged);
    tilt.x += mound(halfFace, NOSE, vec2(0.019 * features.noseWidth, 0.044), 0.8 + 0.35 * rugged).x;
    tilt += mound(halfFace, CHIN, vec2(0.03, 0.02), 0.2 * rugged);
    tilt.x *= sign(p.x);

    vec3 form = normalize(vec3(p.x * 1.45, 0.3 * (p.y + 0.03), p.z + 0.005));
    // Some light always comes from before them, so that no face is one flat shade.
    vec3 key = normalize(v_key + vec3(0.0, 0.0, 0.3));
    float light = dot(normalize(form + vec3(tilt * front, 0.0)), key);

    float underNose = oval(p.xy, vec2(-0.006 * v_key.x, -0.0465), vec2(0.016, 0.0065));
    vec2 lipHollow = vec2(0.0, MOUTH_Y - 0.016 - 0.019 * mood.gape);
    float underLip = oval(p.xy, lipHollow, vec2(0.013, 0.004));
    float underJaw = fadeOut(-0.9, -0.6, hit.normal.y) * step(p.y, -0.06);
    return light - 0.8 * (front * fadeOut(-0.25, 0.25, min(underNose, underLip)) + underJaw);
}

// Cheeks that are a little warm, a blush drawn in hatching, the flush of drink, and freckles.
vec3 complexion(vec3 skin, vec3 p, Mood mood, Features features, float speckle) {
    vec2 q = vec2(abs(p.x), p.y);
    float aside = 30.0 * max(0.058 - p.z, 0.0); // The drawing would smear back to the ears.
    float cheek = oval(q, vec2(0.043, -0.031), vec2(0.02, 0.014)) + aside;
    float blushing = fill(cheek - 0.2 * mood.blush);
    float hatching = fill(cheek + 0.15) * line(fract(130.0 * (p.x - 0.5 * p.y)) - 0.5, 0.12);
    float nose = oval(p.xy, vec2(0.0, -0.033), vec2(0.017, 0.013));
    float across = oval(vec2(q.x, p.y + 3.0 * q.x * q.x), vec2(0.0, -0.025), vec2(0.072, 0.02));
    across += aside;
    float red = blushing * (0.14 + 0.36 * mood.blush) + 0.5 * hatching * mood.blush * mood.blush;
    red += mood.flush * (0.34 * fill(across + 0.1 * speckle) + 0.42 * fill(nose));
    float freckled = fill(0.68 + 0.5 * max(across, 0.0) - 0.25 * features.freckles - speckle);
    freckled *= min(2.0 * features.freckles, 0.85);
    return skin * mix(vec3(1.0), BLOOD, min(red, 1.0)) * (1.0 - vec3(0.14, 0.23, 0.31) * freckled);
}

void main() {
    Mood mood = readMood();
    Features features = readFeatures();
    vec3 skin = unpackColour(v_colours.x);
    vec3 hair = unpackColour(v_colours.y);
    vec3 creaseColour = skin * vec3(0.46, 0.31, 0.31);

    Trace trace = traceStroke(curled(45.0));
    Surface surface = wholeSurface(trace);
    // Every face is one drawing, stretched below the eyes.
    surface.hit.point.y /= surface.hit.point.y < 0.0 ? features.stretch : 1.0;
    vec3 p = surface.hit.point;
    float front = step(0.025, p.z);
    float pen = max(0.00145, mix(0.42, 0.68, v_wrought) * pixelSize());
    float runs = ragged(p, 0.4 * wave(13.0 * p.y + 9.0 * p.x));
    float speckle = blots(p * vec3(230.0, 170.0, 200.0));

    float light = faceLight(surface.hit, mood, features, front) + 0.04 * runs + 2.0 * SKIN_BIAS;
    light -= 0.7 * smoothstep(-0.016, -0.008, insideHair(readHaircut(v_traits[0]), p));
    vec3 colour = mix(skin, complexion(skin, p, mood, features, speckle), front);
    colour = muddied(colour, p, runs, 0.5 + 40.0 * distance(p.xy, vec2(0.055, -0.04)));
    colour = glistening(skinTones(colour, light), 0.5 * v_stains.z, light - 0.1, runs);

    float earFold = flick(p.zy, vec2(0.0, 0.005), vec2(0.004, -0.024), -0.01, 0.9 * pen);
    colour = mix(colour, creaseColour, earFold * step(0.0755, abs(p.x)));

    // The drawing trembles with the outline.
    vec2 drawn = p.xy + 0.0004 * wave(p.yxz * 23.0 + drawing()).xy;
    vec3 face = paintLines(colour, drawn, mood, features, creaseColour, pen);
    face = paintEyes(face, drawn, mood, features, creaseColour, pen);
    face = mix(face, mix(hair * 0.65, INK, 0.35), brows(drawn, mood, features));
    colour = mix(colour, face, front);

    float bristles = wave(p.x * 110.0 + 0.6 * runs + 0.3 * speckle);
    float beard = whiskers(features.beard, p, mood.smile, mood.gape) + 0.0012 * bristles;
    beard -= 1.2 * max(features.browWeight - 0.0034, 0.0);
    vec3 beardColour = clothTones(0.92 * hair, light + 0.16 * bristles + 0.2 * runs - 0.1);
    colour = mix(colour, beardColour, fill(beard) * thickness(features.beard));
    colour = mix(colour, paintMouth(colour, drawn, mood, features, pen), front);

    // The bridge and the arms of glasses; their lenses are strokes.
    float frames = line(p.y - 0.007, 0.0017) * step(0.0, p.z) * step(0.024, abs(abs(p.x) - 0.034));
    colour = mix(colour, INK, frames * features.glasses * (1.0 - 0.6 * smallness()));
    finishStroke(trace, surface, colour, light, skin);
}
