// One quad. `spot` is a place on the maze, or in the first pass a texel.

uniform vec4 corners;  // left, top, right, bottom, in clip space
uniform vec4 spots;    // the same corners, as spots

in vec2 corner;

out vec2 spot;

void main() {
    vec2 share = corner * 0.5 + 0.5;
    spot = mix(spots.xy, spots.zw, share);
    gl_Position = vec4(mix(corners.xy, corners.zw, share), 0.0, 1.0);
}
