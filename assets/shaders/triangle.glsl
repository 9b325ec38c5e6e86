// Finds a pixel's room and passages on the triangular grid, whose geometry is in `triangle.py`.
// A room that points down is mirrored, and then worked out like a room that points up.

// These are the distances from one column to the next, and from one row to the next.
const float COLUMN = 0.8660254, ROW = 1.5;

Place locate(vec2 position) {
    // A slanted wall cuts each cell of that lattice in two. `before` is true to the left of the wall.
    vec2 at = position / vec2(COLUMN, ROW), cell = floor(at), share = at - cell;
    bool up = mod(cell.x + cell.y, 2.0) < 0.5, before = share.x < (up ? 1.0 - share.y : share.y);
    up = up != before;
    vec2 local = vec2((share.x - float(!before)) * COLUMN, (up ? share.y : 1.0 - share.y) * ROW - 1.0);
    vec2 screen_up = up ? UP : -UP;
    return Place(
        in_table(ivec2(cell) + ivec2(int(!before), 1)), length(local), rise_of(local, screen_up), 0.0,
        ray(local, screen_up, vec2(0.0, 1.0), up ? 4u : 1u, ivec2(0, up ? 1 : -1)),
        ray(local, screen_up, vec2(COLUMN, -0.5), 2u, ivec2(1, 0)),
        ray(local, screen_up, vec2(-COLUMN, -0.5), 8u, ivec2(-1, 0)));
}

ivec2 texel_at(vec2 position) {
    return locate(position).room;
}
