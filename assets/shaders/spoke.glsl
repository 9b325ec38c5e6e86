// Every board shader starts with this file, and then the grid's own. The grid's file defines two functions
// of a pixel's position on the maze:
//
//   ivec2 texel_at(vec2 position)   returns the texel of the room that the pixel is in;
//   Place locate(vec2 position)     returns that room, and the three passages that could reach the pixel.
//
// A spoke is a passage from a room's centre. Distances are in rooms.

uniform ivec2 last_room;  // The last texel of the table of rooms.

const float OUT_OF_REACH = 9.0;  // No passage or line is drawn this far from its middle.

struct Spoke {
    uint side;     // Its bit among the room's sides.
    float away;    // The distance from the pixel to the middle line of the passage.
    float along;   // How far out along the passage the pixel lies.
    ivec2 onward;  // The step from this room's texel to that of the room at the other end.
};

struct Place {
    ivec2 room;
    float from_centre;
    float hub;  // How much wider than a corridor the room itself is.
    Spoke a, b, c;
};

// Returns a straight passage along a unit vector. `local` is the pixel's offset from the room's centre.
Spoke ray(vec2 local, vec2 direction, uint side, ivec2 onward) {
    float along = dot(local, direction);
    return Spoke(side, along > 0.0 ? abs(local.x * direction.y - local.y * direction.x) : OUT_OF_REACH, along, onward);
}

// Returns whichever of two opposite passages lies on the pixel's side of the centre.
Spoke axis(vec2 local, vec2 direction, uvec2 sides, ivec2 onward, ivec2 back) {
    float along = dot(local, direction), away = abs(local.x * direction.y - local.y * direction.x);
    return Spoke(along > 0.0 ? sides.x : sides.y, away, abs(along), along > 0.0 ? onward : back);
}

ivec2 in_table(ivec2 room) {
    return clamp(room, ivec2(0), last_room);
}
