// The only post pass. The same taps soften pixel stairs and find silhouettes to ink; then the
// paper's grain settles into the paint. Every tap is unfiltered, a third of the price in software.

uniform sampler2D u_scene; // a: ink depth, or 0 for what inks itself.
uniform sampler2D u_paper; // r, g: two pressures of the pen, b: grain.

in vec2 v_uv;
flat in vec2 v_pixel;
flat in vec4 v_ink;
flat in vec4 v_vignette;

out vec4 o_colour;

const float PAPER_SIZE = 512.0;
const float SMALLEST_INKED_STEP = 0.0145;

// How the four neighbours differ from the pixel.
struct Neighbours {
    vec4 west;
    vec4 east;
    vec4 south;
    vec4 north;
};

vec4 sceneAt(vec2 offset) {
    return texture(u_scene, v_uv + offset);
}

float brightness(vec4 colour) {
    return colour.r + 2.0 * colour.g + 0.5 * colour.b;
}

// Blends along an edge, hardly across it. The more level or upright the edge, the longer its
// stairs, and the further along it the blend reaches.
vec3 smoothed(vec3 colour, Neighbours near) {
    vec2 change = vec2(abs(brightness(near.east)) + abs(brightness(near.west)),
                       abs(brightness(near.north)) + abs(brightness(near.south)));
    vec2 along = change.yx / (change.x + change.y + 0.02);
    vec2 reach = 2.0 * v_pixel * (along.x > along.y ? vec2(1.0, 0.0) : vec2(0.0, 1.0));
    vec3 further = sceneAt(reach).rgb + sceneAt(-reach).rgb - 2.0 * colour;
    vec2 weights = 0.21 * along;
    return colour + weights.x * (near.east + near.west).rgb +
           weights.y * (near.north + near.south).rgb + 0.11 * abs(along.x - along.y) * further;
}

// Ink gathers along steps in depth, mostly on their near side, and thins with distance.
float silhouette(float depth, Neighbours near) {
    vec4 steps = vec4(near.east.a, near.west.a, near.north.a, near.south.a);
    float nearest = depth + min(min(min(steps.x, steps.y), min(steps.z, steps.w)), 0.0);
    float ink = clamp((length(steps.xz - steps.yw) - SMALLEST_INKED_STEP) * 34.0, 0.0, 1.0);
    ink *= clamp(0.6 + 13.0 * dot(steps, vec4(1.0)), 0.25, 1.0);
    return nearest < 0.002 ? 0.0 : ink * clamp(v_vignette.a - 3.8 * depth, 0.0, 1.2);
}

void main() {
    vec4 centre = sceneAt(vec2(0.0));
    Neighbours near = Neighbours(
        sceneAt(vec2(-v_pixel.x, 0.0)) - centre, sceneAt(vec2(v_pixel.x, 0.0)) - centre,
        sceneAt(vec2(0.0, -v_pixel.y)) - centre, sceneAt(vec2(0.0, v_pixel.y)) - centre);
    vec3 paper = texture(u_paper, gl_FragCoord.xy / PAPER_SIZE).rgb;

    vec3 colour = smoothed(centre.rgb, near);
    float ink = silhouette(centre.a, near) * mix(paper.r, paper.g, v_ink.a);
    colour = mix(colour, 0.6 * v_ink.rgb + 0.3 * colour, 1.15 * ink);

    vec2 fromCentre = v_uv - 0.5;
    colour *= 1.0 - v_vignette.rgb * dot(fromCentre, fromCentre);
    vec3 tooth = 0.02 + 0.24 * colour * (1.0 - colour); // Grain shows most in the middle tones.
    tooth *= centre.a == 0.0 ? 0.45 : 1.0;            // On skin it would look like dirt.
    o_colour = vec4(colour + (paper.b - 0.5) * tooth, 1.0);
}
