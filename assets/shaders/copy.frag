// Copies a board's tile cache to the screen.

uniform sampler2D tiles;

out vec4 colour;

void main() {
    colour = texture(tiles, position);
}
