// Finds a pixel's room and passages on the weave grid, whose geometry is in `weave.py`.
// Each square has two texels, side by side: its own room, and the room that may lie under its bridge.

#define BRIDGES

ivec2 texel_at(vec2 position) {
    return in_table((ivec2(floor(position)) + 1) * ivec2(2, 1));
}

Place locate(vec2 position) {
    vec2 local = fract(position) - 0.5;
    return Place(
        texel_at(position), length(local), rise_of(local, UP), 0.0,
        axis(local, vec2(1.0, 0.0), uvec2(2u, 8u), ivec2(2, 0), ivec2(-2, 0)),
        axis(local, vec2(0.0, 1.0), uvec2(4u, 1u), ivec2(0, 1), ivec2(0, -1)),
        Spoke(0u, OUT_OF_REACH, 0.0, 0.0, ivec2(0)));
}
