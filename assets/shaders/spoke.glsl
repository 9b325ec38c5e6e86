// Every board shader starts with `view.glsl`, this file and the grid's own. The grid's file defines two
// functions of a pixel's position on the maze:
//
//   ivec2 texel_at(vec2 position)   returns the texel of the room that the pixel is in;
//   Place locate(vec2 position)     returns that room, and the three passages that could reach the pixel.
//
// A spoke is a passage from a room's centre. Distances are in rooms.

const float OUT_OF_REACH = 9.0;  // No passage or line is drawn this far from its middle.
const float TINY = 1e-6;         // Added to a length, this makes it safe to divide by.
const vec2 UP = vec2(0.0, -1.0);

struct Spoke {
    uint side;     // Its bit among the room's sides.
    float away;    // The distance from the pixel to the middle line of the passage.
    float along;   // How far out along the passage the pixel lies.
    float rise;    // 1 if the pixel is straight above the middle line on the screen, and -1 if straight below.
    ivec2 onward;  // The step from this room's texel to that of the room at the other end.
};

struct Place {
    ivec2 room;
    float from_centre;
    float rise;  // As a spoke's, but from the room's centre.
    float hub;   // How much wider than a corridor the room itself is.
    Spoke a, b, c;
};

// Returns a straight passage along a unit vector. `local` is the pixel's offset from the room's centre, and `up`
// points to the top of the screen in the same coordinates.
Spoke ray(vec2 local, vec2 up, vec2 direction, uint side, ivec2 onward) {
    vec2 normal = vec2(direction.y, -direction.x);
    float along = dot(local, direction), across = dot(local, normal), rise = dot(up, normal);
    return Spoke(side, along > 0.0 ? abs(across) : OUT_OF_REACH, along, across > 0.0 ? rise : -rise, onward);
}

// Returns whichever of two opposite passages lies on the pixel's side of the centre.
Spoke axis(vec2 local, vec2 direction, uvec2 sides, ivec2 onward, ivec2 back) {
    vec2 normal = vec2(direction.y, -direction.x);
    float along = dot(local, direction), across = dot(local, normal), rise = dot(UP, normal);
    return Spoke(along > 0.0 ? sides.x : sides.y, abs(across), abs(along), across > 0.0 ? rise : -rise,
                 along > 0.0 ? onward : back);
}

// Returns the `rise` of a pixel that has this offset from the room's centre.
float rise_of(vec2 local, vec2 up) {
    return dot(local, up) / (length(local) + TINY);
}

// Returns the position of this pixel's centre on the maze. `floor` takes away the rounding errors that depend on
// the patch, so a pixel comes out the same whichever patch draws it.
vec2 position_on_maze() {
    return (floor(pixel) + 0.5 - view.maze_start) * view.pixel_rooms;
}

ivec2 in_table(ivec2 room) {
    return clamp(room, ivec2(0), view.last_room);
}
