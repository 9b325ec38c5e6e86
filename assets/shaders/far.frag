// A maze whose rooms are under two pixels. Its walls would be moire, so a room is its average colour.

uniform float room_pixels;
uniform vec3 low_colour, high_colour;
uniform ivec2 last_room;

in vec2 spot;

out vec4 colour;

const float HOLLOW_SHARE = 0.85;

void main() {
    ivec2 room = clamp(ivec2(spot), ivec2(0), last_room);
    uint cell = texelFetch(cells, room, 0).r;
    uvec4 layer = texelFetch(layers, room, 0);
#ifdef LINES
    vec4 look = room_look(cell, layer, texelFetch(depths, room, 0).r);
#else
    vec4 look = room_look(cell, layer, -1);
#endif
    // Finished rooms keep a trace of when they were carved, which shows the algorithm's grain.
    if ((cell >> 4 & 31u) == CARVED) look.rgb *= mix(pastel(float(cell >> 14) / 900.0), vec3(1.0), max(max(settled, tint.x), 0.4));
    vec3 board = mix(wall, look.rgb, HOLLOW_SHARE * min(look.a * 2.0, 1.0));

#ifdef LINES
    // A line is a room wide, and would fall between pixels if only one room were looked at.
    uvec4 lines = layer | texelFetch(layers, clamp(ivec2(spot + 0.5 / room_pixels), ivec2(0), last_room), 0);
    if ((lines.g & 15u) != 0u) board = low_colour;
    if ((lines.b & 15u) != 0u) board = high_colour;
#endif
    colour = vec4(board, 1.0);
}
