// What `square.frag` and `spokes.frag` share: how a room's look becomes a corridor cut into the rock.
//
// The rock's face shows as a shaded lip, which is deepest along a corridor's top edge and thin along its sides.
// The lip lies inside the corridor, so no wall is any thicker for it.

// Returns the look that lies this share of the way from one packed look to another.
// This runs for every pixel, so the bytes are mixed where they lie in the word, and scaled only once.
vec4 mix_packed(uint start, uint end, float share) {
    const uvec3 BYTES = uvec3(0xFFu, 0xFF00u, 0xFF0000u);
    vec4 from = vec4(ivec4(start & BYTES, start >> 24));
    vec4 to = vec4(ivec4(end & BYTES, end >> 24));
    return (from + (to - from) * share) * (1.0 / vec4(BYTES, 255.0));
}

// Returns how much of a pixel a shape covers, if the pixel lies this many rooms outside the shape's edge.
float cover(float outside) {
    return clamp(0.5 - outside * view.room_pixels, 0.0, 1.0);
}

// Returns the colour of a pixel that lies these distances outside the corridor, and outside the floor within its lip.
vec3 carved(vec3 floor_colour, float outside, float outside_floor) {
    float hollow = cover(outside), on_floor = min(cover(outside_floor), hollow);
    return view.wall + (floor_colour - view.wall) * (on_floor + view.lip_light * (hollow - on_floor));
}
