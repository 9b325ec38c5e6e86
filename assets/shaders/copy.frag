// Copies a board's tile cache to the screen.

uniform sampler2D tiles;

in vec2 position;

out vec4 colour;

void main() {
    colour = texture(tiles, position);
}
