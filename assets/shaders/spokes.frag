// Draws corridors on any grid. A pixel is hollow if it is near its room's centre, or near an open passage
// from there. `spokes-rooms.frag` says what the texels of `rooms` hold.

uniform usampler2D rooms;

out vec4 colour;

#ifdef BRIDGES
const uint THREAD_BITS = 15u;
#else
const uint THREAD_BITS = 255u;
#endif

Spoke nearer(Spoke best, Spoke other, uint sides) {
    if ((sides & other.side) != 0u && other.away < best.away) return other;
    return best;
}

// Returns the passage among `sides` that is nearest to the pixel, or a stand-in at the distance `otherwise`.
Spoke nearest(Place place, uint sides, float otherwise) {
    return nearer(nearer(nearer(Spoke(0u, otherwise, 0.0, 0.0, ivec2(0)), place.a, sides), place.b, sides), place.c, sides);
}

// Returns the distance from the pixel to a passage's middle line plus the depth of its lip, if it is among `sides`.
float with_lip(Spoke spoke, uint sides, float depth) {
    return (sides & spoke.side) != 0u ? spoke.away + spoke.rise * depth : OUT_OF_REACH;
}

void main() {
    Place place = locate(position_on_maze());
    uvec2 own = texelFetch(rooms, place.room, 0).rg;
    float shade = 0.0;
#ifdef BRIDGES
    // Beside a bridge lies the room beneath it, in the bridge's shadow. A dark rail parts the two.
    const float RAIL = 0.07;
    float beside = ((own.g & 16u) != 0u ? place.b.away : place.a.away) - view.corridor;
    bool is_left_out = (own.g & 64u) != 0u, is_under = (own.g & 48u) != 0u && (is_left_out || beside > RAIL / 2.0);
    own = texelFetch(rooms, place.room + ivec2(int(is_under), 0), 0).rg;
    shade = is_under && !is_left_out ? max(cover(beside - RAIL), 0.62 - (beside - RAIL) * 3.9) : 0.0;
#endif
    // Colour and width flow into the next room along a passage.
    Spoke spoke = nearest(place, own.g, place.from_centre + 0.001);
    ivec2 next = place.room + spoke.onward;
#ifdef BRIDGES
    next.x += int((own.g >> 12 & spoke.side) != 0u);
#endif
    vec4 look = mix_packed(own.r, texelFetch(rooms, next, 0).r, clamp(spoke.along * 2.5 - 0.75, 0.0, 1.0));
    float width = look.a > 0.01 ? look.a * view.corridor : -OUT_OF_REACH;
    float from_room = place.from_centre - place.hub * look.a;
    vec2 lip = view.lip_depths * look.a;
    // The floor is that of the room and of all its passages, so that no lip runs across the mouth of one.
    float from_floor = lip.x + min(
        min(from_room + place.rise * lip.y, with_lip(place.a, own.g, lip.y)),
        min(with_lip(place.b, own.g, lip.y), with_lip(place.c, own.g, lip.y)));
    vec3 board = carved(look.rgb, min(spoke.away, from_room) - width, from_floor - width);

    // A software renderer works through both sides of an `if`, so this is decided when compiling.
#ifdef LINES
    uint thread = own.g >> 8 & THREAD_BITS, path = own.g >> 16 & 255u;
    board = mix(board, view.thread_colour, cover(nearest(place, thread, thread != 0u ? place.from_centre : OUT_OF_REACH).away - view.line_widths.x));
    Spoke red = nearest(place, path, path != 0u ? place.from_centre : OUT_OF_REACH);
    // An arrowhead stands on the way out of its room, clear of the bend.
    float arrow = max(red.away * 0.866 + (red.along - 0.28) * 0.5, 0.28 - red.along) - 0.105;
    board = mix(board, view.path_colour, cover(min(red.away - view.line_widths.y, (own.g >> 24 & red.side) != 0u ? arrow : OUT_OF_REACH)));
#endif
    colour = vec4(mix(board, view.wall, shade), 1.0);
}
