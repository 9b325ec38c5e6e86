// Draws rounded corridors from distance functions. By symmetry a pixel needs only its quarter of a room:
//
//   neither side open   one open      both open
//      ----.            --------      |   '--
//          |                          |
//
// `square-rooms.frag` says what the texels of `rooms` hold.

uniform usampler2D rooms;

out vec4 colour;

const uint NORTH = 1u, EAST = 2u, SOUTH = 4u, WEST = 8u;

// Returns the distance from the pixel to a line that runs from the room's centre through these sides.
float from_line(uint sides, uint across, uint upright, vec2 offset, float from_centre) {
    float reach = (sides & 15u) != 0u ? from_centre : 1000.0;
    reach = (sides & across) != 0u ? offset.y : reach;
    return (sides & upright) != 0u ? min(reach, offset.x) : reach;
}

void main() {
    vec2 position = position_on_maze();
    ivec2 room = texel_at(position);
    vec2 local = fract(position) - 0.5, offset = abs(local);
    bool east = local.x > 0.0, south = local.y > 0.0;
    // These are the two sides of the pixel's quarter.
    uint across = east ? EAST : WEST, upright = south ? SOUTH : NORTH;
    uvec2 own = texelFetch(rooms, room, 0).rg;
    bool open_across = (own.g & across) != 0u, open_upright = (own.g & upright) != 0u;

    // Colour and width flow into the next room along a passage.
    ivec2 next = offset.x > offset.y ? ivec2(open_across ? (east ? 1 : -1) : 0, 0)
                                     : ivec2(0, open_upright ? (south ? 1 : -1) : 0);
    float flow = clamp(max(offset.x, offset.y) * 2.5 - 0.75, 0.0, 1.0);
    vec4 look = mix_packed(own.r, texelFetch(rooms, room + next, 0).r, flow);

    // With both sides open, the wall is a round post in the corner. Otherwise the corridor is a rounded box.
    float width = look.a * view.corridor;
    float radius = max(width * 0.72, min(width, 0.145));
    bool post = open_across && open_upright;
    float post_radius = min(0.5 - width, 0.5 - view.corridor);
    vec2 beyond = post ? width + post_radius - offset : offset - width + radius;
    if (!post) beyond *= vec2(open_across ? 0.0 : 1.0, open_upright ? 0.0 : 1.0);
    beyond = max(beyond, 0.0);
    float reach = length(beyond);
    float outside = post ? post_radius - reach : reach - radius;
    // A corner without a post is hollow throughout.
    if ((own.g & (east ? 32u : 16u) << (south ? 2 : 0)) != 0u) outside = -1000.0;
    float rise = (south ? -beyond.y : beyond.y) / (reach + TINY);
    vec3 board = carved(look.rgb, outside, outside + (view.lip_depths.x + view.lip_depths.y * rise) * look.a);

    // A software renderer works through both sides of an `if`, so this is decided when compiling.
#ifdef LINES
    float from_centre = length(local);
    board = mix(board, view.thread_colour, cover(from_line(own.g >> 8, across, upright, offset, from_centre) - view.line_widths.x));
    float path = from_line(own.g >> 12, across, upright, offset, from_centre) - view.line_widths.y;
    // Bit 16 says that there is an arrowhead, and the next two bits which way it points.
    bool sideways = (own.g & 0x20000u) != 0u;
    float forward = (sideways ? local.x : -local.y) * ((own.g & 0x40000u) != 0u ? -1.0 : 1.0);
    float arrow = max((sideways ? offset.y : offset.x) * 0.866 + forward * 0.5, -forward) - 0.135;
    board = mix(board, view.path_colour, cover((own.g & 0x10000u) != 0u ? min(path, arrow) : path));
#endif
    colour = vec4(board, 1.0);
}
