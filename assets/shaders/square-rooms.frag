// Works out each visible room's look once, so that `square.frag` has little to do per pixel.
//
// packed_room.x holds the red, green, blue and width, a byte each. The bits of packed_room.y are:
//    0-3    the open sides
//    4-7    the corners that have no post: north-west, north-east, south-west, south-east
//    8-11   the thread's sides
//   12-15   the path's sides
//   16      whether the path has an arrowhead
//   17-18   the way that the arrowhead points

out uvec2 packed_room;

uniform bool halls;  // Whether the maze may have open spaces that are wider than a corridor.

const uint NORTH = 1u, EAST = 2u, SOUTH = 4u, WEST = 8u;

uint sides_at(ivec2 room) {
    return (settled > 0.0 ? texelFetch(layers, room, 0).r : texelFetch(cells, room, 0).r >> 5) & 15u;
}

// Four open passages round a corner leave no post standing, in a hall or a field that is still being divided.
uint bare_corner(ivec2 room, uint sides, ivec2 towards, uint own_sides, uint far_sides) {
    return uint((sides & own_sides) == own_sides && (sides_at(in_table(room + towards)) & far_sides) == far_sides);
}

void main() {
    ivec2 room = ivec2(pixel);
    uint cell = texelFetch(cells, room, 0).r;
    uvec2 layer = texelFetch(layers, room, 0).rg;
    uvec4 look = uvec4(room_look(room, cell, layer, texelFetch(depths, room, 0).r) * 255.0 + 0.5);

    uint sides = sides_at(room);
    if (halls || settled == 0.0 && (cell & MARK_MASK) >= FIELD && (cell & MARK_MASK) < FIRST_REGION) {
        sides |= bare_corner(room, sides, ivec2(-1, -1), NORTH | WEST, SOUTH | EAST) << 4;
        sides |= bare_corner(room, sides, ivec2(1, -1), NORTH | EAST, SOUTH | WEST) << 5;
        sides |= bare_corner(room, sides, ivec2(-1, 1), SOUTH | WEST, NORTH | EAST) << 6;
        sides |= bare_corner(room, sides, ivec2(1, 1), SOUTH | EAST, NORTH | WEST) << 7;
    }
    // Only a straight stretch of the path has an arrowhead. At a bend it would just blunt the corner.
    uint path = layer.g >> 8 & 15u, arrow = layer.g >> 16 & 255u;
    if (arrow != 0u && (path == (NORTH | SOUTH) || path == (EAST | WEST))) path |= 16u | arrow - 1u << 5;
    packed_room.x = look.r | look.g << 8 | look.b << 16 | look.a << 24;
    packed_room.y = sides | (layer.g & 15u) << 8 | path << 12;
}
