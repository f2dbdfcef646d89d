// Clumps cast their own shapes, with some dabs left out to dapple the ground.

uniform sampler2D u_sprites;

in vec2 v_sprite;

const float SIMPLE_SHAPES = 2.0; // A mipmap level.

void main() {
    vec4 sprite = textureLod(u_sprites, v_sprite, SIMPLE_SHAPES);
    if (sprite.a < 0.5 || fract(2.3 * sprite.r + 1.7 * sprite.g) < 0.22) {
        discard;
    }
}
