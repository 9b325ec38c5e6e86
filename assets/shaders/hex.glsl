// Finds a pixel's room and passages on the hexagonal grid, whose geometry is in `hex.py`.

// These are the distances from one row to the next, and from a room's centre to its corners.
const float ROW = 0.8660254, CORNER = 0.5773503;

Place locate(vec2 position) {
    // The even rows make a lattice of rectangles, and so do the odd ones. The nearer centre wins.
    vec2 pitch = vec2(1.0, 2.0 * ROW), even_at = (position - vec2(0.5, CORNER)) / pitch;
    vec2 even = floor(even_at + 0.5), odd = floor(even_at);
    vec2 from_even = (even_at - even) * pitch, from_odd = (even_at - odd - 0.5) * pitch;
    bool is_odd = dot(from_odd, from_odd) < dot(from_even, from_even);
    vec2 local = is_odd ? from_odd : from_even;
    int shift = int(is_odd);
    return Place(
        in_table(ivec2(is_odd ? odd : even) * ivec2(1, 2) + ivec2(1, 1 + shift)), length(local), rise_of(local, UP), 0.0,
        axis(local, vec2(1.0, 0.0), uvec2(2u, 8u), ivec2(1, 0), ivec2(-1, 0)),
        axis(local, vec2(0.5, -ROW), uvec2(16u, 64u), ivec2(shift, -1), ivec2(shift - 1, 1)),
        axis(local, vec2(0.5, ROW), uvec2(32u, 128u), ivec2(shift, 1), ivec2(shift - 1, -1)));
}

ivec2 texel_at(vec2 position) {
    return locate(position).room;
}
