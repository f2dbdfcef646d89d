// The only post pass. The same taps soften pixel stairs and find silhouettes to ink; then the
// paper's grain settles into the paint. Every tap is unfiltered, a third of the price in software.

uniform sampler2D u_scene; // a: ink depth, or 0 for what inks itself.
uniform sampler2D u_paper;

noperspective in vec2 v_uv;
flat in vec2 v_pixel;
flat in vec4 v_ink;
flat in vec4 v_vignette;
flat in float v_keenness;

out vec4 o_colour;

const float PAPER_SIZE = 512.0;
const float SMALLEST_INKED_STEP = 0.0145;

// How three pixels of a row or a column differ from this one. Pixels are shaded in pairs.
struct Line {
    vec4 outer;   // Next to it, outside its pair.
    vec4 partner; // On its other side.
    vec3 beyond;  // Beyond the partner.
};

vec4 sceneAt(vec2 offset) {
    return texture(u_scene, v_uv + offset);
}

// `outwards` leads away from the partner. In SOFTWARE a derivative is the exact difference within
// the pair, which saves two taps in three.
Line lineAlong(vec2 outwards, vec4 centre, bool upright) {
    vec2 pixel = outwards * v_pixel;
    vec4 outer = sceneAt(pixel);
#ifdef SOFTWARE
    float way = upright ? -outwards.y : -outwards.x;
    vec4 partner = way * (upright ? dFdy(centre) : dFdx(centre));
    vec3 beyond = outer.rgb + way * (upright ? dFdy(outer.rgb) : dFdx(outer.rgb));
#else
    vec4 partner = sceneAt(-pixel) - centre;
    vec3 beyond = sceneAt(-2.0 * pixel).rgb;
#endif
    return Line(outer - centre, partner, beyond - centre.rgb);
}

float change(Line line) {
    const vec3 BRIGHTNESS = vec3(1.0, 2.0, 0.5);
    return abs(dot(line.outer.rgb, BRIGHTNESS)) + abs(dot(line.partner.rgb, BRIGHTNESS));
}

// Both weights leave the middle where it is.
vec3 blend(Line line, float near, float far) {
    return (near + 1.5 * far) * line.outer.rgb + (near - 0.5 * far) * line.partner.rgb +
           far * line.beyond;
}

// Blends along an edge, hardly across it. The more level or upright the edge, the longer its
// stairs, and the further along it the blend reaches.
vec3 smoothed(vec3 colour, Line row, Line column) {
    vec2 changes = vec2(change(row), change(column));
    vec2 along = changes.yx / (changes.x + changes.y + 0.02);
    vec2 far = 0.13 * max(along - along.yx, 0.0);
    return colour + blend(row, 0.21 * along.x, far.x) + blend(column, 0.21 * along.y, far.y);
}

// Ink gathers along steps in depth, mostly on their near side, and thins with distance.
float silhouette(float depth, Line row, Line column) {
    vec4 steps = vec4(row.outer.a, row.partner.a, column.outer.a, column.partner.a);
    float nearest = depth + min(min(min(steps.x, steps.y), min(steps.z, steps.w)), 0.0);
    float ink = clamp((v_keenness * length(steps.xz - steps.yw) - SMALLEST_INKED_STEP) * 34.0, 0.0, 1.0);
    ink *= clamp(0.6 + 13.0 * dot(steps, vec4(1.0)), 0.25, 1.0);
    return nearest < 0.002 ? 0.0 : ink * clamp(v_vignette.a - 3.8 * depth, 0.0, 1.2);
}

// The pen presses harder here and there, and elsewhere in each drawing.
float pressure() {
    vec2 waves = abs(fract(v_uv * mat2(31.0, 11.0, -17.0, 23.0) + v_ink.a) - 0.5);
    return 0.25 + 0.5 * (waves.x + waves.y);
}

void main() {
    vec4 centre = sceneAt(vec2(0.0));
    vec2 outwards = 4.0 * fract(0.5 * gl_FragCoord.xy) - 2.0;
    Line row = lineAlong(vec2(outwards.x, 0.0), centre, false);
    Line column = lineAlong(vec2(0.0, outwards.y), centre, true);
    float paper = texture(u_paper, gl_FragCoord.xy / PAPER_SIZE).r;

    vec3 colour = smoothed(centre.rgb, row, column);
    float ink = silhouette(centre.a, row, column) * pressure();
    colour = mix(colour, 0.6 * v_ink.rgb + 0.3 * colour, 1.15 * ink);

    vec2 fromCentre = v_uv - 0.5;
    colour *= 1.0 - v_vignette.rgb * dot(fromCentre, fromCentre);
    vec3 tooth = 0.02 + 0.24 * colour * (1.0 - colour); // Grain shows most in the middle tones.
    tooth *= centre.a == 0.0 ? 0.45 : 1.0;            // On skin it would look like dirt.
    o_colour = vec4(colour + (paper - 0.5) * tooth, 1.0);
}
