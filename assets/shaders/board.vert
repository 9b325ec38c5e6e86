// Draws one rectangular patch for each instance. The fragment shader gets each pixel's position in the
// source, which is the maze's picture or the table of rooms.

in vec4 target;  // The left, top, right and bottom of the patch, in clip space.
in vec4 source;  // The same four edges in the source.
in vec2 corner;  // Which corner this vertex is: x and y are each -1 or 1.

// `view.glsl` says what these mean.
uniform ivec2 last_room;
uniform float room_pixels, corridor;
uniform vec2 maze_start, lip_depths, line_widths;
uniform vec3 wall, lip_light, thread_colour, path_colour;

void main() {
    vec2 share = corner * 0.5 + 0.5;
    pixel = mix(source.xy, source.zw, share);
    gl_Position = vec4(mix(target.xy, target.zw, share), 0.0, 1.0);

    view.last_room = last_room;
    view.room_pixels = room_pixels;
    view.pixel_rooms = 1.0 / room_pixels;
    view.maze_start = maze_start;
    view.corridor = corridor;
    view.wall = wall;
    view.lip_depths = lip_depths;
    view.lip_light = lip_light;
    view.thread_colour = thread_colour;
    view.path_colour = path_colour;
    view.line_widths = line_widths;
}
