// Finds a pixel's room on the square grid. It needs no `locate`, since `square.frag` finds the passages itself.

ivec2 texel_at(vec2 position) {
    // The table of rooms has a blocked rim, so the first room is at (1, 1).
    return in_table(ivec2(floor(position)) + 1);
}
