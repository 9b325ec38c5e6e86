// Draws one rectangular patch for each instance. The fragment shader gets each pixel's `position` in the
// source, which is a place on the maze or a point in a texture.

in vec4 target;  // The left, top, right and bottom of the patch, in clip space.
in vec4 source;  // The same four edges in the source.
in vec2 corner;  // Which corner this vertex is: x and y are each -1 or 1.

out vec2 position;

void main() {
    vec2 share = corner * 0.5 + 0.5;
    position = mix(source.xy, source.zw, share);
    gl_Position = vec4(mix(target.xy, target.zw, share), 0.0, 1.0);
}
