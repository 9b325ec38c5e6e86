// One instance per patch. `spot` is a place on the maze, or else in a texture.

in vec4 corners;  // left, top, right, bottom, in clip space
in vec4 spots;    // the same corners, as spots
in vec2 corner;

out vec2 spot;

void main() {
    vec2 share = corner * 0.5 + 0.5;
    spot = mix(spots.xy, spots.zw, share);
    gl_Position = vec4(mix(corners.xy, corners.zw, share), 0.0, 1.0);
}
