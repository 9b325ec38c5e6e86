// Draws a rounded box, or one of three other kinds of shape, from its signed distance function.

// These match `painter.py`. A CORNER is what lies outside one rounded corner.
const float TRIANGLE = 1.0, GLOW = 2.0, CORNER = 3.0;

noperspective in vec2 local;
flat in vec2 half_size;
flat in vec4 shape;  // The corner radius, the outline's width, the angle and the kind of shape.
flat in vec4 fill_colour;
flat in vec4 edge_colour;

out vec4 colour;

void main() {
    // `outside` is the distance in pixels from the shape's edge, and is negative inside the shape.
    vec2 beyond = (shape.w == CORNER ? local : abs(local)) - half_size + shape.x;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - shape.x;
    if (shape.w == TRIANGLE) {
        outside = max(abs(local.y) * 0.866 + local.x * 0.5, -local.x) - half_size.x * 0.5;
    }
    float cover = clamp(0.5 + (shape.w == CORNER ? outside : -outside), 0.0, 1.0);
    if (shape.w == GLOW) {
        cover = clamp(-outside / half_size.x, 0.0, 1.0);
        cover *= cover;
    }
    colour = mix(fill_colour, edge_colour, clamp(0.5 + outside + shape.y, 0.0, 1.0));
    colour.a *= cover;
}
