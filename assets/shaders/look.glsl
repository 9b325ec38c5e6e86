// Works out a room's look: a vec4 of its colour, and how wide it is carved as a share of a corridor.
//
// A cell (see `cursor.py`) holds, from its lowest bit: the room's mark in 5 bits, its open sides in
// `way_count`, its previous mark in 5 bits, and the stamp of its last change in the rest.
//
// A room's layers (see `board.py`) are eight bytes. From the lowest, they are:
//   layer.r   SIDES, INSIDE, SHADE, LIGHT
//   layer.g   THREAD, PATH, ARROW, BRIDGE

uniform usampler2D cells;          // The carving.
uniform usampler2D layers;         // The finished maze, and what is drawn on it.
uniform isampler2D depths;         // Each room's steps from where the wave starts.
uniform isampler2D from_entrance;  // Each room's steps from the entrance, for the flood.

uniform vec3 paper, accent, wave_colour, water_colour;
uniform float water;     // How many steps from the entrance the water has come. It is far below 0 for none.
uniform vec4 marks[32];  // The look of a room with each mark.
uniform int way_count;   // How many bits of a cell hold its sides.
uniform int now;         // The time, as a stamp.
uniform float past_now;  // The fraction of a stamp that has passed since `now`.
uniform int scanned;     // The row of the table that the algorithm last searched.
uniform float settled;   // 0 shows the carving, and 1 the finished maze.
uniform float fog;       // How strongly the LIGHT layer counts.
uniform float opacity;
uniform vec2 tint;       // How strongly rooms are coloured by depth, and the greatest depth.
uniform vec3 wave;       // The wave's strength, the depth of its front, and the length of its tail.

// These marks match `acts.py`.
const uint ROCK = 0u, CARVED = 1u, ACTIVE = 2u, FIELD = 6u, FIRST_REGION = 9u;
const uint MARK_MASK = 31u, INSIDE_BIT = 0x100u;
const float STAMPS_PER_SECOND = 60.0;

// Runs through cream, gold, mint, sky and violet. They darken with distance, and none is near the path's red.
vec3 by_distance(float share) {
    vec3 colour = mix(vec3(1.0, 0.97, 0.84), vec3(1.0, 0.84, 0.38), clamp(share * 4.0, 0.0, 1.0));
    colour = mix(colour, vec3(0.46, 0.86, 0.72), clamp(share * 4.0 - 1.0, 0.0, 1.0));
    colour = mix(colour, vec3(0.36, 0.68, 0.93), clamp(share * 4.0 - 2.0, 0.0, 1.0));
    return mix(colour, vec3(0.55, 0.46, 0.92), clamp(share * 4.0 - 3.0, 0.0, 1.0));
}

// Returns the look of a mark that is `age` seconds old. If a look here or in `carving_look` is made to go on
// changing for longer, the glow times in `playhead.py` must grow to match.
vec4 mark_look(uint mark, float age) {
    vec4 look = marks[mark];
    if (mark == ACTIVE) look.rgb = mix(paper, look.rgb, 0.5 + 0.5 / (1.0 + min(age * age, 1.0) * 4.0));
    return look;
}

uint stamp_of(uint cell) {
    return cell >> 10 + way_count;
}

// Returns a cell's look as it fades from its previous mark to its present one.
vec4 carving_look(uint cell) {
    uint mark = cell & MARK_MASK, before = cell >> 5 + way_count & MARK_MASK;
    float age = (float(uint(now) - stamp_of(cell) & stamp_of(0xFFFFFFFFu)) + past_now) / STAMPS_PER_SECOND;
    vec4 look = mark_look(mark, age), was = mark_look(before, 0.3);
    // Freshly dug rock glows, and cools. A region's colour fades in from plain paper instead.
    if ((was.a < 1.0 || before == mark) && look.a == 1.0) was.rgb = mark < FIRST_REGION ? accent : paper;
    float cooled = smoothstep(0.0, mark == CARVED || mark == ROCK ? 0.35 : 0.14, age);
    float grown = look.a > was.a ? smoothstep(-0.04, 0.1, age) : cooled;
    return vec4(mix(was.rgb, look.rgb, cooled), mix(was.a, look.a, grown));
}

// Returns a room's look with everything laid over it: the scan, tint, wave, water, fog and shade.
vec4 room_look(ivec2 room, uint cell, uvec2 layer, int depth) {
    if ((layer.r & INSIDE_BIT) == 0u) return vec4(view.wall, 0.0);
    vec4 look = vec4(paper, 1.0);
    if (settled < 1.0) look = mix(carving_look(cell), look, settled);
    if (room.y == scanned) look = vec4(mix(look.rgb, wave_colour, 0.7), max(look.a, 0.45));
    if (depth >= 0) {
        look.rgb = mix(look.rgb, by_distance(float(depth) / tint.y), tint.x * step(0.9, look.a));
        float behind = wave.y - float(depth);
        float crest = 0.3 + 0.7 * clamp(1.0 - behind / wave.z, 0.0, 1.0);
        look.rgb = mix(look.rgb, wave_colour, wave.x * crest * clamp(behind + 1.0, 0.0, 1.0));
    }
#ifdef WATER
    // The water is pale at its edge and darker behind, with ripples that run outwards. They die away
    // 16 steps behind the edge, as `water.py` expects.
    float deep = water - float(texelFetch(from_entrance, room, 0).r);
    float ripple = 0.06 * sin(deep * 1.3) * clamp((16.0 - deep) / 6.0, 0.0, 1.0);
    vec3 wet = mix(water_colour + 0.3, water_colour * (0.8 + ripple), clamp(deep / 5.0, 0.0, 1.0));
    look.rgb = mix(look.rgb, min(wet, 1.0), clamp(deep + 1.0, 0.0, 1.0));
#endif
    float light = mix(1.0, float(layer.r >> 24) / 255.0, fog);
    look.rgb = mix(view.wall, look.rgb, opacity * light * (1.0 - 0.42 * float(layer.r >> 16 & 255u) / 255.0));
    return look;
}
