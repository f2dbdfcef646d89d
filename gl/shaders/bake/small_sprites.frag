// Copies the atlas's smaller levels side by side.

#include "site/sprites.glsl"

in vec2 v_uv;

out vec4 o_texel;

void main() {
    float level = min(floor(-log2(1.0 - v_uv.x)) + 1.0, SMALLEST_SPRITES);
    ivec2 texel = ivec2(gl_FragCoord.xy - vec2(ATLAS_SIDE * placeOfLevel(level).x, 0.0));
    ivec2 size = textureSize(u_sprites, int(level));
    o_texel = all(lessThan(texel, size)) ? texelFetch(u_sprites, texel, int(level)) : vec4(0.0);
}
