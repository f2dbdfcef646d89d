// The drawing of a face, projected from the front in head space: eyes, brows, lines and mouth.

#include "figures/beard.glsl"
#include "figures/outline.glsl"

const vec3 EYE_WHITE = vec3(0.95, 0.92, 0.87);

// Mirrors `Face` in face.rs.
struct Mood {
    float smile;     // -1 to 1
    float gape;      // 0 to 1
    float lids;      // 0 shut, 1 wide
    float browLift;  // -1 to 1
    float browWorry; // -1 angry, 1 worried
    float smirk;     // -1 to 1, lifts one side
    vec2 gaze;       // -1 to 1
    float pucker;    // -1 wide, 1 round
    float droop;     // -1 to 1, lets one lid hang
    float blush;     // 0 to 1, like the two below
    float flush;
    float weary;
};

struct Features {
    float age; // 0 to 1
    float browWeight;
    float lipFullness;
    int beard;
    float stretch; // of the face below the eyes, round 1
    float noseWidth;
    float mouthWidth;
    float freckles; // 0 to 1, like the three below
    float glasses;
    float eyeSize;
    float makeup;
    vec3 quirks; // -1 to 1, from the seed: eye slant, eye spacing, brow arch
};

Mood readMood() {
    return Mood(v_traits[1].x, v_traits[1].y, v_traits[1].z, v_traits[1].w,
                v_traits[2].x, v_traits[2].y, v_traits[2].zw,
                v_traits[3].x, v_traits[3].y, v_traits[3].z, v_traits[3].w, v_traits[4].x);
}

Features readFeatures() {
    return Features(v_traits[4].y, v_traits[4].z, v_traits[4].w,
                    int(v_traits[5].x), v_traits[5].y, v_traits[5].z, v_traits[5].w,
                    carried(v_colours.x), carried(v_colours.y), carried(v_colours.z),
                    carried(v_colours.w), wave(personSeed() * vec3(0.37, 0.59, 0.83)));
}

float eyeSpacing(Features features) {
    return 0.033 + 0.0014 * features.quirks.y;
}

vec3 paintEyes(vec3 colour, vec2 p, Mood mood, Features features, vec3 creaseColour, float pen) {
    float size = 1.03 + 0.05 * features.makeup + 0.2 * features.eyeSize;
    vec2 eye = vec2(abs(p.x) - eyeSpacing(features), p.y) / size;
    float u = eye.x / 0.0152;
    float bow = max(1.0 - u * u, 0.0);
    float lids = mood.lids * (1.0 - 0.55 * max(mood.droop * sign(p.x), 0.0));
    float squint = max(mood.smile, 0.0);
    float corners = 0.001 * (0.7 + features.quirks.x - features.age) * u - 0.0006;
    float lower = corners - bow * (0.0042 - 0.0034 * squint);
    float shut = corners + bow * mix(-0.003, 0.0038, squint * squint);
    float upper = mix(shut, corners + 0.009 * bow * (1.0 - 0.22 * u), lids);
    upper -= 0.0016 * mood.browWorry * u * bow * lids;
    lower = min(lower, upper);
    float awake = smoothstep(0.05, 0.2, lids);

    float bag = corners - 0.002 - 0.0115 * arch(u, -1.15, 1.3);
    float ringed = fill(max(bag - eye.y, eye.y - corners)) * fill(abs(u - 0.07) - 1.2);
    colour *= mix(vec3(1.0), vec3(0.76, 0.7, 0.8), ringed * mood.weary);
    float sagging = max(mood.weary, features.age - 0.3);
    float bagLine = line(eye.y - bag, 0.55 * pen * sagging * arch(u, -0.9, 1.2));
    colour = mix(colour, creaseColour, 0.7 * bagLine);

    float crease = corners + 0.003 + 0.0078 * arch(u, -1.25, 1.3);
    float lid = fill(max(eye.y - crease, upper - eye.y)) * fill(abs(u) - 1.1);
    vec3 lidTint = mix(vec3(0.9, 0.8, 0.8), vec3(0.66, 0.56, 0.74), features.makeup);
    float lidLine = line(eye.y - crease, 0.45 * pen * arch(u, -1.0, 1.2));
    colour = mix(mix(colour, colour * lidTint, lid), creaseColour, 0.7 * lidLine);

    vec2 look = vec2(eye.x * sign(p.x), eye.y - 0.0016) - mood.gaze * vec2(0.0075, 0.0036);
    vec3 white = EYE_WHITE * (1.0 - vec3(0.0, 0.14, 0.13) * max(mood.weary, abs(mood.droop)));
    vec3 ball = mix(white, unpackColour(v_colours.z), fill(length(look) - 0.0064));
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
    // In a small face, the eyes must outweigh all the rest.
    float iris = spot(look, vec2(max(0.007, 0.6 * pixelSize()), max(0.005, 0.5 * pixelSize())));
    float lashLine = line(eye.y - upper - 0.0004, pen * lashes * (1.0 + 0.25 * u));
    lashLine *= 1.0 - 0.35 * smallness();
    return mix(colour, INK, max(lashLine, min(iris, 0.8) * awake * smallness()));
}

float brows(vec2 p, Mood mood, Features features) {
    float u = (abs(p.x) - eyeSpacing(features) + 0.021 - 0.003 * min(mood.browWorry, 0.0)) / 0.046;
    float lift = mood.browLift + (0.7 * mood.smirk - 0.6 * mood.droop) * sign(p.x);
    float bow = 0.0052 + 0.002 * (lift + features.quirks.z);
    float height = 0.0178 + 0.0055 * lift + bow * arch(u * u, -0.25, 1.05);
    height += 0.0095 * mood.browWorry * (0.7 - u);
    float taper = smoothstep(-0.02, 0.08, u) * sqrt(clamp((1.0 - u) * 1.5, 0.0, 1.0));
    return line(p.y - height, features.browWeight * taper);
}

// Nostrils, and the lines that laughter, worry and years leave.
vec3 paintLines(vec3 colour, vec2 p, Mood mood, Features features, vec3 creaseColour, float pen) {
    vec2 q = vec2(abs(p.x), p.y);
    vec2 onNose = vec2(q.x / features.noseWidth, q.y);
    float nose = flick(onNose, vec2(0.0135, -0.0305), vec2(0.0155, -0.0445), 0.0035, 0.6 * pen);
    nose += flick(onNose, vec2(0.003, -0.0455), vec2(0.0135, -0.0435), 0.0016, 1.2 * pen);

    float laugh = clamp(0.9 * mood.smile + features.age - 0.35 - 0.4 * features.makeup, 0.0, 1.0);
    vec2 foldEnd = vec2(features.mouthWidth + 0.009 + 0.004 * mood.smile, -0.074);
    float lines = flick(q, vec2(0.02, -0.037), foldEnd, 0.004, 0.55 * pen * laugh);
    float years = 0.6 * pen * smoothstep(0.2, 0.8, features.age);
    lines += flick(q, vec2(0.058, -0.022), vec2(0.047, -0.075), 0.003, years);
    lines += flick(q, vec2(0.052, 0.002), vec2(0.063, 0.004), 0.001, years);
    lines += flick(q, vec2(0.051, -0.001), vec2(0.061, -0.007), 0.001, years);
    float furrow = max(years, 0.45 * pen * (mood.browLift + mood.browWorry - 0.6));
    lines += flick(p, vec2(-0.036, 0.041), vec2(0.034, 0.042), 0.003, furrow);
    lines += flick(p, vec2(-0.027, 0.051), vec2(0.03, 0.051), 0.003, furrow);
    lines += flick(q, vec2(0.005, 0.007), vec2(0.007, 0.026), 0.001, -0.9 * pen * mood.browWorry);
    return mix(colour, creaseColour, min(nose + 0.7 * lines, 1.0) * (1.0 - 0.6 * smallness()));
}

vec3 paintMouth(vec3 colour, vec2 p, Mood mood, Features features, float pen) {
    float rounded = 0.2 * mood.gape * (1.0 - abs(mood.smile)) + 0.36 * mood.pucker;
    float halfWidth = features.mouthWidth * (1.0 + 0.2 * mood.smile - rounded);
    float u = p.x / halfWidth;
    float bow = max(1.0 - u * u, 0.0);
    float parting = MOUTH_Y + 0.0095 * mood.smile * (u * u - 0.25) + 0.0045 * mood.smirk * u;
    parting -= 0.0008 * arch(u, -0.3, 0.3);
    float top = parting + 0.004 * mood.gape * sqrt(bow);
    float bottom = parting - 0.02 * mood.gape * mix(sqrt(bow), bow, 0.3);

    float cupid = bow * (1.0 - 0.3 * fadeOut(0.0, 0.25, abs(u)));
    float fullness = features.lipFullness * (1.0 - 0.25 * abs(mood.smile) + 0.25 * mood.pucker);
    float upperLip = top + 0.0056 * fullness * cupid;
    float lowerLip = bottom - 0.008 * fullness * mix(sqrt(bow), bow, 0.6);
    float lips = fill(max(p.y - upperLip, lowerLip - p.y));
    float within = fill(abs(u) - 1.0);
    vec3 lipColour = unpackColour(v_colours.w) * mix(1.0, 0.78, fill(parting - p.y));
    vec2 gleamAt = vec2(0.003 * v_key.x, bottom - 0.0035 * fullness);
    float gleam = fill(oval(p, gleamAt, vec2(0.007, 0.0012)));
    colour = mix(colour, mix(lipColour, SUNLIGHT, 0.25 * gleam), lips * within);

    float tongue = fill(oval(p, vec2(0.0, MOUTH_Y - 0.021), vec2(0.013, 0.007)));
    float teeth = fill(top - 0.0062 * (1.0 - 0.8 * max(mood.pucker, 0.0)) * sqrt(bow) - p.y);
    vec3 inside = mix(mix(vec3(0.26, 0.07, 0.1), vec3(0.75, 0.3, 0.33), tongue), EYE_WHITE, teeth);
    float opening = max(p.y - top, bottom - p.y);
    colour = mix(colour, inside, fill(opening) * within * step(0.02, mood.gape));
    // A smirk tucks one corner into the cheek.
    float tucked = max(mood.smirk * sign(u), 0.0) * max(mood.smile, 0.0);
    float dimple = 0.021 * (1.2 - abs(u)) - 60.0 * (p.y - parting) * (p.y - parting);
    float dimpled = stitch(dimple, 0.7 * pen * tucked * arch(p.y - parting, -0.009, 0.006));
    colour *= 1.0 - dimpled * vec3(0.45, 0.6, 0.6);
    float pressure = fill(abs(u) - 1.1) * (0.55 + 0.35 * u * u);
    return mix(colour, INK + vec3(0.14, 0.02, 0.02), line(opening, pen * pressure));
}
