// Works out each visible room's look once, so that `spokes.frag` has little to do per pixel.
//
// The result is eight bytes. From the lowest, they are:
//   packed_room.x   red, green, blue, width
//   packed_room.y   the open sides, the thread's sides, the path's sides, the side that has an arrowhead
//
// A weave has only four sides. Bits 4 and 5 of its open sides say which way a bridge runs, and bit 6 that the
// bridge is left out.

out uvec2 packed_room;

void main() {
    ivec2 room = ivec2(pixel);
    uint cell = texelFetch(cells, room, 0).r;
    uvec2 layer = texelFetch(layers, room, 0).rg;
    uvec4 look = uvec4(room_look(room, cell, layer, texelFetch(depths, room, 0).r) * 255.0 + 0.5);

    uint open = (settled > 0.0 ? layer.r : cell >> 5) & (1u << way_count) - 1u, arrow = layer.g >> 16 & 255u;
    uvec4 sides = uvec4(open, layer.g & 255u, layer.g >> 8 & 255u, 1u << arrow >> 1);
#ifdef OWN_SIDES
    sides = own_sides(room, sides);
#endif
#ifdef BRIDGES
    // Until a bridge has been dug, or seen in the fog, it is left out and the passage beneath it shows whole.
    bool unseen = fog == 1.0 && layer.r >> 24 == 0u && (layer.g & 0xFFFFu) == 0u;
    bool undug = open == 0u && (texelFetch(cells, room + ivec2(1, 0), 0).r >> 5 & 15u) != 0u;
    sides.x |= layer.g >> 24 << 4 | uint(unseen || undug) << 6;
    // The spare half of the thread's byte holds the sides that lead down under a bridge.
    for (int way = 0; way < 4; way++) {
        ivec2 next = room + ivec2(way == 1 ? 2 : way == 3 ? -2 : 0, way == 2 ? 1 : way == 0 ? -1 : 0);
        sides.y |= uint(texelFetch(layers, in_table(next), 0).g >> 24 == 2u >> (way & 1)) << 4 + way;
    }
#endif
    packed_room.x = look.r | look.g << 8 | look.b << 16 | look.a << 24;
    packed_room.y = sides.x | sides.y << 8 | sides.z << 16 | sides.w << 24;
}
