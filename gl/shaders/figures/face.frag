// The face brush: skull, jaw, nose and ears, all carrying one drawing projected from the front.
// Head space: the origin is between the ears at eye level, x to their left, y up, z forward.
// Colours: skin, hair, iris, lips. Traits: a Haircut (for its shadow), a Mood, the Features.

#include "figures/stroke.glsl"
#include "figures/hairline.glsl"

const float MOUTH_Y = -0.069;
const vec2 EYE_SOCKET = vec2(0.03, 0.002);
const vec2 NOSE = vec2(0.0, -0.024);
const vec2 CHIN = vec2(0.0, -0.1);
const vec3 EYE_WHITE = vec3(0.95, 0.92, 0.87);
const int BEARD_NONE = 0;
const int BEARD_MOUSTACHE = 2;
const int BEARD_FULL = 3;
const int GLASSES_NONE = 0;
const int GLASSES_DARK = 2;

struct Mood {
    float smile;      // -1 to 1
    float gape;       // 0 to 1
    float lids;       // 0 shut, 1 wide
    float browLift;  // -1 to 1
    float browWorry; // -1 angry, 1 worried
    float smirk;      // -1 to 1, lifts one side
    vec2 gaze;        // -1 to 1
};

struct Features {
    float eyeSpacing;
    float browWeight;
    float mouthWidth;
    float lipFullness;
    int beard;
    int glasses;
    float age;   // 0 to 1
    float makeup;
    vec3 quirks; // -1 to 1, from the seed: eye slant, eye size, brow arch
};

Mood readMood() {
    return Mood(v_traits[1].x, v_traits[1].y, v_traits[1].z, v_traits[1].w,
                v_traits[2].x, v_traits[2].y, v_traits[2].zw);
}

Features readFeatures() {
    return Features(v_traits[3].x, v_traits[3].y, v_traits[3].z, v_traits[3].w,
                    int(v_traits[4].x), int(v_traits[4].y), v_traits[4].z, v_traits[4].w,
                    wave(personSeed() * vec3(0.37, 0.59, 0.83)));
}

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
    vec2 tilt = mound(halfFace, EYE_SOCKET, vec2(0.032, 0.024), -0.2 - 0.25 * rugged);
    vec2 cheekbone = vec2(0.044, -0.032 + 0.005 * mood.smile);
    tilt += mound(halfFace, cheekbone, vec2(0.036), 0.08 + 0.2 * rugged);
    tilt.x += mound(halfFace, NOSE, vec2(0.019, 0.044), 0.6 + 0.35 * rugged).x;
    tilt += mound(halfFace, CHIN, vec2(0.03, 0.02), 0.2 * rugged);
    tilt.x *= sign(p.x);

    vec3 form = normalize(vec3(p.x * 1.2, 0.3 * (p.y + 0.03), p.z + 0.005));
    float light = dot(normalize(form + vec3(tilt * front, 0.0)), v_key);

    float underNose = oval(p.xy, vec2(-0.006 * v_key.x, -0.0465), vec2(0.016, 0.0065));
    vec2 lipHollow = vec2(0.0, MOUTH_Y - 0.016 - 0.016 * mood.gape);
    float underLip = oval(p.xy, lipHollow, vec2(0.013, 0.004));
    float underJaw = fadeOut(-0.9, -0.6, hit.normal.y) * step(p.y, -0.06);
    return light - 0.8 * (front * fadeOut(-0.25, 0.25, min(underNose, underLip)) + underJaw);
}

vec3 paintEyes(vec3 colour, vec2 p, Mood mood, Features features, vec3 creaseColour, float pen) {
    float size = 1.06 + 0.1 * features.makeup + 0.06 * features.quirks.y;
    vec2 eye = vec2(abs(p.x) - features.eyeSpacing, p.y) / size;
    float u = eye.x / 0.0152;
    float bow = max(1.0 - u * u, 0.0);
    float squint = max(mood.smile, 0.0);
    float corners = 0.001 * (0.7 + features.quirks.x - features.age) * u - 0.0006;
    float lower = corners - bow * (0.0042 - 0.0034 * squint);
    float shut = corners + bow * mix(-0.003, 0.0038, squint * squint);
    float upper = mix(shut, corners + 0.0084 * bow * (1.0 - 0.22 * u), mood.lids);
    lower = min(lower, upper);
    float awake = smoothstep(0.05, 0.2, mood.lids);

    float crease = corners + 0.003 + 0.0078 * arch(u, -1.25, 1.3);
    float lid = fill(max(eye.y - crease, upper - eye.y)) * fill(abs(u) - 1.1);
    vec3 lidTint = mix(vec3(0.9, 0.8, 0.8), vec3(0.66, 0.56, 0.74), features.makeup);
    float lidLine = line(eye.y - crease, 0.45 * pen * arch(u, -1.0, 1.2));
    colour = mix(mix(colour, colour * lidTint, lid), creaseColour, 0.7 * lidLine);

    vec2 look = vec2(eye.x * sign(p.x), eye.y - 0.0016) - mood.gaze * vec2(0.006, 0.003);
    vec3 ball = mix(EYE_WHITE, unpackColour(v_colours.z), fill(length(look) - 0.0064));
    float pupil = fill(length(look) - 0.003);
    ball = mix(ball, INK, max(pupil, 0.7 * line(length(look) - 0.0062, 0.0005)));
    ball *= 1.0 - 0.25 * fill(upper - 0.0026 - eye.y);
    ball = mix(ball, vec3(1.0), fill(distance(look, vec2(-0.0022, 0.0014)) - 0.0012));
    float betweenLids = fill(max(eye.y - upper, lower - eye.y)) * fill(abs(u) - 1.0);
    colour = mix(colour, ball, awake * betweenLids);

    float lashes = sqrt(arch(u, -1.08, 1.2 + 0.2 * features.makeup));
    lashes *= 1.0 + 0.6 * features.makeup;
    float lowerLid = line(eye.y - lower, 0.5 * pen * arch(u, -0.7, 1.1));
    colour = mix(colour, creaseColour, awake * lowerLid);
    return mix(colour, INK, line(eye.y - upper - 0.0004, pen * lashes * (1.0 + 0.25 * u)));
}

float brows(vec2 p, Mood mood, Features features) {
    float u = (abs(p.x) - features.eyeSpacing + 0.021) / 0.046;
    float lift = mood.browLift + 0.7 * mood.smirk * sign(p.x);
    float bow = 0.0052 + 0.002 * (lift + features.quirks.z);
    float height = 0.0178 + 0.0055 * lift + bow * arch(u * u, -0.25, 1.05);
    height += 0.0075 * mood.browWorry * (0.7 - u);
    float taper = smoothstep(-0.02, 0.08, u) * sqrt(clamp((1.0 - u) * 1.5, 0.0, 1.0));
    return line(p.y - height, features.browWeight * taper);
}

// Nostrils, and the lines that laughter, worry and years leave.
vec3 paintLines(vec3 colour, vec2 p, Mood mood, Features features, vec3 creaseColour, float pen) {
    vec2 q = vec2(abs(p.x), p.y);
    float nose = flick(q, vec2(0.0135, -0.0305), vec2(0.0155, -0.0445), 0.0035, 0.6 * pen);
    nose += flick(q, vec2(0.003, -0.0455), vec2(0.0135, -0.0435), 0.0016, 1.2 * pen);

    float laugh = clamp(0.9 * mood.smile + features.age - 0.35 - 0.4 * features.makeup, 0.0, 1.0);
    vec2 foldEnd = vec2(features.mouthWidth + 0.009 + 0.004 * mood.smile, -0.074);
    float lines = flick(q, vec2(0.02, -0.037), foldEnd, 0.004, 0.55 * pen * laugh);
    float years = 0.45 * pen * smoothstep(0.25, 0.8, features.age);
    lines += flick(q, vec2(0.02, -0.008), vec2(0.049, -0.009), -0.005, years);
    lines += flick(q, vec2(0.051, -0.001), vec2(0.061, -0.007), 0.001, years);
    float furrow = max(years, 0.45 * pen * (mood.browLift + mood.browWorry - 0.6));
    lines += flick(p, vec2(-0.036, 0.041), vec2(0.034, 0.042), 0.003, furrow);
    lines += flick(p, vec2(-0.027, 0.051), vec2(0.03, 0.051), 0.003, furrow);
    lines += flick(q, vec2(0.005, 0.007), vec2(0.007, 0.026), 0.001, -0.6 * pen * mood.browWorry);
    return mix(colour, creaseColour, min(nose + 0.7 * lines, 1.0));
}

vec3 paintMouth(vec3 colour, vec2 p, Mood mood, Features features, float pen) {
    float rounded = mood.gape * (1.0 - abs(mood.smile));
    float halfWidth = features.mouthWidth * (1.0 + 0.2 * mood.smile - 0.25 * rounded);
    float u = p.x / halfWidth;
    float bow = max(1.0 - u * u, 0.0);
    float parting = MOUTH_Y + 0.0085 * mood.smile * (u * u - 0.25) + 0.0035 * mood.smirk * u;
    parting -= 0.0008 * arch(u, -0.3, 0.3);
    float top = parting + 0.004 * mood.gape * sqrt(bow);
    float bottom = parting - 0.017 * mood.gape * pow(bow, 0.65);

    float cupid = bow * (1.0 - 0.3 * fadeOut(0.0, 0.25, abs(u)));
    float fullness = features.lipFullness * (1.0 - 0.25 * max(mood.smile, 0.0));
    float upperLip = top + 0.0056 * fullness * cupid;
    float lowerLip = bottom - 0.008 * fullness * pow(bow, 0.8);
    float lips = fill(max(p.y - upperLip, lowerLip - p.y));
    float within = fill(abs(u) - 1.0);
    vec3 lipColour = unpackColour(v_colours.w) * mix(1.0, 0.78, fill(parting - p.y));
    vec2 gleamAt = vec2(0.003 * v_key.x, bottom - 0.0035 * fullness);
    float gleam = fill(oval(p, gleamAt, vec2(0.007, 0.0012)));
    colour = mix(colour, mix(lipColour, SUNLIGHT, 0.25 * gleam), lips * within);

    float tongue = fill(oval(p, vec2(0.0, MOUTH_Y - 0.019), vec2(0.013, 0.007)));
    float teeth = fill(top - 0.0066 * sqrt(bow) - p.y);
    vec3 inside = mix(mix(vec3(0.26, 0.07, 0.1), vec3(0.75, 0.3, 0.33), tongue), EYE_WHITE, teeth);
    float opening = max(p.y - top, bottom - p.y);
    colour = mix(colour, inside, fill(opening) * within * step(0.02, mood.gape));
    float pressure = fill(abs(u) - 1.1) * (0.55 + 0.35 * u * u);
    return mix(colour, INK + vec3(0.14, 0.02, 0.02), line(opening, pen * pressure));
}

// How much of the beard's colour covers a point.
float beard(vec3 p, Mood mood, Features features) {
    float ragged = 0.0022 * blots(p * vec3(210.0, 70.0, 210.0));
    float x = abs(p.x);
    float cheekLine = mix(-0.066, -0.012, smoothstep(0.028, 0.078, x));
    float jaw = max(p.y - cheekLine, 0.014 - p.z);
    float drop = 0.008 * mood.gape;
    float roundLips = oval(p.xy, vec2(0.0, MOUTH_Y - 0.004 - drop), vec2(0.027, 0.014 + drop));
    float droop = (16.0 - 9.0 * mood.smile) * x * x;
    float moustache = max(abs(p.y + 0.056 + droop) - 0.0068, max(x - 0.033, 0.03 - p.z));
    float whole = fill(min(max(jaw, -0.01 * roundLips), moustache) + ragged);
    float stubble = 0.24 * whole * float(features.beard != BEARD_NONE);
    float onlyMoustache = fill(moustache + ragged) * float(features.beard == BEARD_MOUSTACHE);
    return features.beard == BEARD_FULL ? whole : max(stubble, onlyMoustache);
}

vec3 paintGlasses(vec3 colour, vec3 p, Features features, float front) {
    bool dark = features.glasses == GLASSES_DARK;
    vec2 q = vec2(abs(p.x) - features.eyeSpacing - 0.002, p.y + 0.001);
    float roundLens = length(q * vec2(1.0, 1.08)) - 0.0225;
    vec2 pastCore = abs(q + vec2(0.0, 0.001)) - vec2(0.013 + 0.15 * q.y, 0.006);
    float squareLens = length(max(pastCore, 0.0)) - 0.0125;
    float lens = dark ? squareLens : roundLens;

    float glint = line(q.x * sign(p.x) - 0.7 * q.y + 0.007, 0.0035);
    vec3 tint = mix(vec3(0.13, 0.1, 0.2), vec3(0.62, 0.3, 0.36), fadeOut(-0.03, 0.008, q.y));
    vec3 glass = dark ? tint : colour;
    colour = mix(colour, mix(glass, SUNLIGHT, 0.06 + 0.2 * glint), fill(lens) * front);
    float rims = line(lens, dark ? 0.0022 : 0.0015) * front;
    float bridgeAndArms = line(p.y - 0.007, 0.0018) * step(0.0, lens) * step(0.0, p.z);
    return mix(colour, INK, max(rims, bridgeAndArms));
}

void main() {
    Mood mood = readMood();
    Features features = readFeatures();
    vec3 skin = unpackColour(v_colours.x);
    vec3 hair = unpackColour(v_colours.y);
    vec3 creaseColour = skin * vec3(0.46, 0.31, 0.31);

    Trace trace = traceStroke(70.0);
    Surface surface = wholeSurface(trace);
    vec3 p = surface.hit.point;
    float front = step(0.025, p.z);
    float pen = max(0.00135, 0.66 * trace.pixel);

    float light = faceLight(surface.hit, mood, features, front);
    light += 0.05 * blots(p * 34.0 + personSeed());
    light -= 0.7 * smoothstep(-0.016, -0.008, insideHair(readHaircut(v_traits[0]), p));
    vec3 colour = skinTones(skin, light);
    float cheek = oval(vec2(abs(p.x), p.y), vec2(0.046, -0.032), vec2(0.02, 0.014));
    colour *= mix(vec3(1.0), vec3(1.0, 0.94, 0.93), front * fill(cheek));

    float earFold = flick(p.zy, vec2(0.0, 0.005), vec2(0.004, -0.024), -0.01, 0.9 * pen);
    colour = mix(colour, creaseColour, earFold * step(0.0735, abs(p.x)));

    // The drawing trembles with the outline.
    vec2 drawn = p.xy + 0.0004 * wave(p.yxz * 23.0 + drawing() * 0.37).xy;
    vec3 face = paintLines(colour, drawn, mood, features, creaseColour, pen);
    face = paintEyes(face, drawn, mood, features, creaseColour, pen);
    face = mix(face, mix(hair * 0.65, INK, 0.35), brows(drawn, mood, features));
    colour = mix(colour, face, front);

    vec3 whiskers = clothTones(hair, light + 0.4 * blots(p * vec3(150.0, 40.0, 150.0)));
    colour = mix(colour, whiskers, beard(p, mood, features));
    colour = mix(colour, paintMouth(colour, drawn, mood, features, pen), front);
    if (features.glasses != GLASSES_NONE) {
        colour = paintGlasses(colour, p, features, front);
    }
    finishStroke(trace, surface, colour, light, skin);
}
