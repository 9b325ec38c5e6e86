// Draws one shape or line of text for each instance. All lengths are in pixels, from the top left.

uniform vec2 screen;        // The window's width and height.
uniform float y_direction;  // It is -1 in the window, whose first row is its bottom, and 1 in a sheet.

in vec2 corner; // Which corner this vertex is: x and y are each -1 or 1.
in vec4 place;  // The centre, half the width and half the height.
in vec4 form;   // The corner radius, the outline's width, the angle and the kind of shape.
in vec4 fill;
in vec4 edge;   // The outline's colour. For text, it is the line's centre in the atlas.

noperspective out vec2 local;  // The pixel's offset from the centre, before the shape is turned.
flat out vec2 half_size;
flat out vec4 shape;
flat out vec4 fill_colour;
flat out vec4 edge_colour;

void main() {
    local = corner * (place.zw + 1.0);  // The extra pixel is for the smooth edge.
    half_size = place.zw;
    shape = form;
    fill_colour = fill;
    edge_colour = edge;
    vec2 turn = vec2(cos(form.z), sin(form.z));
    vec2 pixel = place.xy + vec2(local.x * turn.x - local.y * turn.y, local.x * turn.y + local.y * turn.x);
    gl_Position = vec4((pixel / screen * 2.0 - 1.0) * vec2(1.0, y_direction), 0.0, 1.0);
}
