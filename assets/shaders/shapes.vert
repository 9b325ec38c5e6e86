// One instance per shape or line of text. Everything is in pixels, from the top left.

uniform vec2 screen;

in vec2 corner;
in vec4 place;  // centre, half size
in vec4 form;   // corner radius, outline width, angle, kind
in vec4 fill;
in vec4 edge;   // the outline's colour; for text, its centre in the atlas

out vec2 local;
flat out vec2 half_size;
flat out vec4 shape;
flat out vec4 fill_colour;
flat out vec4 edge_colour;

void main() {
    local = corner * (place.zw + 1.0);  // a pixel more, for the smooth edge
    half_size = place.zw;
    shape = form;
    fill_colour = fill;
    edge_colour = edge;
    vec2 turn = vec2(cos(form.z), sin(form.z));
    vec2 pixel = place.xy + vec2(local.x * turn.x - local.y * turn.y, local.x * turn.y + local.y * turn.x);
    gl_Position = vec4((pixel / screen * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
