// Works out each visible room's look once, so that the board has little to do per pixel.

in vec2 spot;

out uvec2 packed_room;

uniform bool halls;

uint sides_at(ivec2 room) {
    return (settled > 0.0 ? texelFetch(layers, room, 0).r : texelFetch(cells, room, 0).r >> 5) & 15u;
}

// Four open passages round a corner leave no post standing, in a hall or a field that is still being divided.
uint bare_corner(ivec2 room, uint sides, ivec2 towards, uint own_sides, uint far_sides) {
    return uint((sides & own_sides) == own_sides && (sides_at(in_table(room + towards)) & far_sides) == far_sides);
}

void main() {
    ivec2 room = ivec2(spot);
    uint cell = texelFetch(cells, room, 0).r;
    uvec2 layer = texelFetch(layers, room, 0).rg;
    uvec4 look = uvec4(room_look(room, cell, layer, texelFetch(depths, room, 0).r) * 255.0 + 0.5);

    uint sides = sides_at(room);
    if (halls || settled == 0.0 && (cell & 31u) >= FIELD && (cell & 31u) < FIRST_REGION) {
        sides |= bare_corner(room, sides, ivec2(-1, -1), 9u, 6u) << 4;
        sides |= bare_corner(room, sides, ivec2(1, -1), 3u, 12u) << 5;
        sides |= bare_corner(room, sides, ivec2(-1, 1), 12u, 3u) << 6;
        sides |= bare_corner(room, sides, ivec2(1, 1), 6u, 9u) << 7;
    }
    // An arrowhead would only blunt a bend.
    uint path = layer.g >> 8 & 15u, arrow = layer.g >> 16 & 255u;
    if (arrow != 0u && (path == 5u || path == 10u)) path |= 16u | arrow - 1u << 5;
    packed_room.x = look.r | look.g << 8 | look.b << 16 | look.a << 24;
    packed_room.y = sides | (layer.g & 15u) << 8 | path << 12;
}
