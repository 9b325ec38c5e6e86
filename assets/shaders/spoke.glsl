// What a grid's own file tells the board about a pixel: its room, and the three passages that could reach it.

uniform ivec2 last_room;

struct Spoke {
    uint side;     // its bit among the room's sides
    float away;    // from the pixel to the middle of the passage
    float along;   // how far out along it the pixel lies
    ivec2 onward;  // from this room's texel to the next one's
};

struct Place {
    ivec2 room;
    float from_centre;
    float hub;  // how much wider than a corridor the room itself is
    Spoke a, b, c;
};

// A straight passage, from the centre along a unit vector.
Spoke ray(vec2 local, vec2 direction, uint side, ivec2 onward) {
    float along = dot(local, direction);
    return Spoke(side, along > 0.0 ? abs(local.x * direction.y - local.y * direction.x) : 9.0, along, onward);
}

// Of two that are opposite, the one on the pixel's side.
Spoke axis(vec2 local, vec2 direction, uvec2 sides, ivec2 onward, ivec2 back) {
    float along = dot(local, direction), away = abs(local.x * direction.y - local.y * direction.x);
    return Spoke(along > 0.0 ? sides.x : sides.y, away, abs(along), along > 0.0 ? onward : back);
}

ivec2 in_table(ivec2 room) {
    return clamp(room, ivec2(0), last_room);
}
