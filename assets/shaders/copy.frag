uniform sampler2D tiles;

in vec2 spot;

out vec4 colour;

void main() {
    colour = texture(tiles, spot);
}
