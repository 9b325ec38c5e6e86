// Draws a maze whose rooms are under two pixels. Walls would make moire, so each room has its average colour.

out vec4 colour;

const float HOLLOW_SHARE = 0.85;  // How much of that average is corridor, and not wall.

vec3 pastel(float hue) {
    vec3 ramp = abs(fract(hue + vec3(0.0, 0.667, 0.333)) * 6.0 - 3.0) - 1.0;
    return mix(vec3(0.60, 0.62, 0.64), vec3(0.93, 0.90, 0.93), clamp(ramp, 0.0, 1.0));
}

void main() {
    vec2 position = position_on_maze();
    ivec2 room = texel_at(position);
    uint cell = texelFetch(cells, room, 0).r;
    uvec2 layer = texelFetch(layers, room, 0).rg;
#ifdef LINES
    vec4 look = room_look(room, cell, layer, texelFetch(depths, room, 0).r);
#else
    vec4 look = room_look(room, cell, layer, -1);
#endif
    // Finished rooms keep a trace of when they were carved, which shows the algorithm's grain.
    if ((cell & MARK_MASK) == CARVED) look.rgb *= mix(pastel(float(stamp_of(cell)) / 450.0), vec3(1.0), max(max(settled, tint.x), 0.4));
    vec3 board = mix(view.wall, look.rgb, HOLLOW_SHARE * min(look.a * 2.0, 1.0));

#ifdef LINES
    // A line is a room wide, and would fall between pixels if only one room were looked at.
    uint lines = layer.g | texelFetch(layers, texel_at(position + 0.5 / view.room_pixels), 0).g;
    // The first byte is the THREAD layer, and the second is the PATH layer.
    if ((lines & 0xFFu) != 0u) board = view.thread_colour;
    if ((lines & 0xFF00u) != 0u) board = view.path_colour;
#endif
    colour = vec4(board, 1.0);
}
