// Rounded corridors from distance functions. By symmetry a pixel needs only its quarter of a room:
//
//   neither side open   one open      both open
//      ----.            --------      |   '--
//          |                          |
//
// Directions are north, east, south, west = 0, 1, 2, 3.

uniform usampler2D rooms;
uniform float room_pixels, corridor;
uniform vec3 wall, thread_colour, path_colour;
uniform vec2 line_widths;  // half widths of the thread and the path, in rooms

in vec2 spot;

out vec4 colour;

vec4 unpack(uint look) {
    return vec4(ivec4(uvec4(look, look >> 8, look >> 16, look >> 24) & 255u)) / 255.0;
}

float cover(float outside) {
    return clamp(0.5 - outside * room_pixels, 0.0, 1.0);
}

float from_line(uint sides, uint across, uint upright, vec2 offset, float from_centre) {
    float reach = (sides & 15u) != 0u ? from_centre : 1000.0;
    reach = (sides & across) != 0u ? offset.y : reach;
    return (sides & upright) != 0u ? min(reach, offset.x) : reach;
}

void main() {
    ivec2 room = texel_at(spot);
    vec2 local = fract(spot) - 0.5, offset = abs(local);
    bool east = local.x > 0.0, south = local.y > 0.0;
    uint across = east ? 2u : 8u, upright = south ? 4u : 1u;
    uvec2 own = texelFetch(rooms, room, 0).rg;
    bool open_across = (own.g & across) != 0u, open_upright = (own.g & upright) != 0u;

    // Colour and width flow into the next room along a passage.
    ivec2 next = offset.x > offset.y ? ivec2(open_across ? (east ? 1 : -1) : 0, 0)
                                     : ivec2(0, open_upright ? (south ? 1 : -1) : 0);
    float flow = clamp(max(offset.x, offset.y) * 2.5 - 0.75, 0.0, 1.0);
    vec4 look = mix(unpack(own.r), unpack(texelFetch(rooms, room + next, 0).r), flow);

    float width = look.a * corridor;
    float radius = max(width * 0.72, min(width, 0.145));
    bool post = open_across && open_upright;
    float post_radius = min(0.5 - width, 0.5 - corridor);
    vec2 beyond = post ? width + post_radius - offset : offset - width + radius;
    if (!post) beyond *= vec2(open_across ? 0.0 : 1.0, open_upright ? 0.0 : 1.0);
    float reach = length(max(beyond, 0.0));
    float outside = post ? post_radius - reach : reach - radius;
    if ((own.g & (east ? 32u : 16u) << (south ? 2 : 0)) != 0u) outside = -1000.0;
    vec3 board = mix(wall, look.rgb, cover(outside));

    // A software renderer works through both sides of an `if`, so this is decided when compiling.
#ifdef LINES
    float from_centre = length(local);
    board = mix(board, thread_colour, cover(from_line(own.g >> 8, across, upright, offset, from_centre) - line_widths.x));
    float path = from_line(own.g >> 12, across, upright, offset, from_centre) - line_widths.y;
    // An arrowhead: bit 16 says that there is one, and the next two which way it points.
    bool sideways = (own.g & 0x20000u) != 0u;
    float forward = (sideways ? local.x : -local.y) * ((own.g & 0x40000u) != 0u ? -1.0 : 1.0);
    float arrow = max((sideways ? offset.y : offset.x) * 0.866 + forward * 0.5, -forward) - 0.135;
    board = mix(board, path_colour, cover((own.g & 0x10000u) != 0u ? min(path, arrow) : path));
#endif
    colour = vec4(board, 1.0);
}
