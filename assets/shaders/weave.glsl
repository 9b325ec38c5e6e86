// As in `weave.py`.

#define BRIDGES

ivec2 texel_at(vec2 spot) {
    return in_table((ivec2(floor(spot)) + 1) * ivec2(2, 1));
}

Place locate(vec2 spot) {
    vec2 local = fract(spot) - 0.5;
    return Place(
        texel_at(spot), length(local), 0.0,
        axis(local, vec2(1.0, 0.0), uvec2(2u, 8u), ivec2(2, 0), ivec2(-2, 0)),
        axis(local, vec2(0.0, 1.0), uvec2(4u, 1u), ivec2(0, 1), ivec2(0, -1)),
        Spoke(0u, 9.0, 0.0, ivec2(0)));
}
