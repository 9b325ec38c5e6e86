// The values that every pixel of a board needs. `board.vert` copies them from its uniforms, because a software
// renderer reads a flat input far faster than a uniform. `gpu.py` defines PASSED as `out` or `in`.

PASSED View {
    flat ivec2 last_room;    // The last texel of the table of rooms.
    flat float room_pixels;  // The pixels in a room's width.
    flat float pixel_rooms;  // The width of a pixel, in rooms.
    flat vec2 maze_start;    // How far into its first pixel the maze starts.
    flat float corridor;     // Half the width of a corridor, in rooms.
    flat vec3 wall;
    flat vec2 lip_depths;  // The lip's depth in rooms along a side, and how much deeper it is along the top.
    flat vec3 lip_light;   // The share of the corridor's red, green and blue that the lip keeps.
    flat vec3 thread_colour;
    flat vec3 path_colour;
    flat vec2 line_widths;  // The half widths of the thread and the path, in rooms.
} view;

// This is the pixel, counted from the maze's first pixel, or else its texel in the table of rooms. Perspective
// would cost a division.
noperspective PASSED vec2 pixel;
