uniform sampler2D atlas;

in vec2 local;
flat in vec4 fill_colour;
flat in vec4 edge_colour;

out vec4 colour;

void main() {
    colour = vec4(fill_colour.rgb, fill_colour.a * texelFetch(atlas, ivec2(edge_colour.xy + local), 0).r);
}
