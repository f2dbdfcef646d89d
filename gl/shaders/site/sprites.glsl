// The foliage atlas, and its smaller mipmaps side by side in one texture. In software a fetch from
// that costs half as much, and a card that faces the eye needs only one level.

const float ATLAS_SIDE = 1920.0; // As in render's sprites.rs.
const float SMALLEST_SPRITES = 7.0;

uniform sampler2D u_sprites; // rg: the dab's normal, b: leaf, petal or pollen, a: coverage.
uniform sampler2D u_small_sprites;

// Where a level from 1 on begins, and how wide it is, as shares of the width of u_small_sprites.
vec2 placeOfLevel(float level) {
    float width = exp2(-level);
    return vec2(1.0 - 2.0 * width, width);
}
