// Draws a line of text from the atlas, which holds how much of each pixel the letters cover.

uniform sampler2D atlas;

noperspective in vec2 local;
flat in vec4 fill_colour;
flat in vec4 edge_colour;  // Text has no outline, so x and y hold the line's centre in the atlas.

out vec4 colour;

void main() {
    colour = vec4(fill_colour.rgb, fill_colour.a * texelFetch(atlas, ivec2(edge_colour.xy + local), 0).r);
}
