// The rounded panel that a board fills. It paints its own corners, so it needs no blending.

uniform float room_pixels;
uniform vec4 panel;     // centre and half size, in rooms
uniform float rounding; // in pixels
uniform float opacity;
uniform vec3 ink, low_colour, high_colour;

in vec2 spot;

out vec4 colour;

vec4 on_panel(vec3 board) {
    vec2 beyond = max((abs(spot - panel.xy) - panel.zw) * room_pixels + rounding, 0.0);
    return vec4(mix(ink, board, opacity * clamp(rounding + 0.5 - length(beyond), 0.0, 1.0)), 1.0);
}
