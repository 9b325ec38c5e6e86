// `square.frag` draws this grid's corridors itself.

ivec2 texel_at(vec2 spot) {
    return in_table(ivec2(floor(spot)) + 1);
}
