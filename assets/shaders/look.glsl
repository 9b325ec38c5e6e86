// How one room looks: its colour, and how wide it is carved. `board.py` and `cursor.py` lay out the textures.

uniform usampler2D cells;   // the carving
uniform usampler2D layers;  // the finished maze, and what is drawn on it
uniform isampler2D depths;  // steps from where the wave starts
uniform isampler2D from_entrance;

uniform vec3 wall, paper, accent, wave_colour, water_colour;
uniform float water;     // steps from the entrance that it has come, or far below 0
uniform vec4 marks[32];  // the colour and the width of a room with each mark
uniform int side_bits;   // in a cell
uniform int now;         // in the cells' stamps
uniform float past_now;  // the share of a stamp since then
uniform int scanned;     // the row of the table that the algorithm last searched
uniform float settled;   // 0 shows the carving, 1 the finished maze
uniform float fog;
uniform float opacity;
uniform vec2 tint;       // strength, greatest depth
uniform vec3 wave;       // strength, front, length of its tail

const uint ROCK = 0u, CARVED = 1u, ACTIVE = 2u, FIELD = 6u, FIRST_REGION = 9u;
const float STAMPS_PER_SECOND = 60.0;

// Cream, gold, mint, sky and violet: darker with distance, and nowhere near the path's red.
vec3 by_distance(float share) {
    vec3 colour = mix(vec3(1.0, 0.97, 0.84), vec3(1.0, 0.84, 0.38), clamp(share * 4.0, 0.0, 1.0));
    colour = mix(colour, vec3(0.46, 0.86, 0.72), clamp(share * 4.0 - 1.0, 0.0, 1.0));
    colour = mix(colour, vec3(0.36, 0.68, 0.93), clamp(share * 4.0 - 2.0, 0.0, 1.0));
    return mix(colour, vec3(0.55, 0.46, 0.92), clamp(share * 4.0 - 3.0, 0.0, 1.0));
}

// `playhead.py` knows how long a look goes on changing.
vec4 mark_look(uint mark, float age) {
    vec4 look = marks[mark];
    if (mark == ACTIVE) look.rgb = mix(paper, look.rgb, 0.5 + 0.5 / (1.0 + min(age * age, 1.0) * 4.0));
    return look;
}

uint stamp_of(uint cell) {
    return cell >> 10 + side_bits;
}

vec4 carving_look(uint cell) {
    uint mark = cell & 31u, before = cell >> 5 + side_bits & 31u;
    float age = (float(uint(now) - stamp_of(cell) & stamp_of(0xFFFFFFFFu)) + past_now) / STAMPS_PER_SECOND;
    vec4 look = mark_look(mark, age), was = mark_look(before, 0.3);
    // Freshly dug rock glows, and cools. A region's colour is left to speak for itself.
    if ((was.a < 1.0 || before == mark) && look.a == 1.0) was.rgb = mark < FIRST_REGION ? accent : paper;
    float cooled = smoothstep(0.0, mark == CARVED || mark == ROCK ? 0.35 : 0.14, age);
    float grown = look.a > was.a ? smoothstep(-0.04, 0.1, age) : cooled;
    return vec4(mix(was.rgb, look.rgb, cooled), mix(was.a, look.a, grown));
}

vec4 room_look(ivec2 room, uint cell, uvec2 layer, int depth) {
    if ((layer.r & 0x100u) == 0u) return vec4(wall, 0.0);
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
    // Pale at its edge, and deeper behind, with ripples that run outwards.
    float deep = water - float(texelFetch(from_entrance, room, 0).r);
    vec3 wet = mix(water_colour + 0.3, water_colour * (0.8 + 0.06 * sin(deep * 1.3)), clamp(deep / 5.0, 0.0, 1.0));
    look.rgb = mix(look.rgb, min(wet, 1.0), clamp(deep + 1.0, 0.0, 1.0));
#endif
    float light = mix(1.0, float(layer.r >> 24) / 255.0, fog);
    look.rgb = mix(wall, look.rgb, opacity * light * (1.0 - 0.42 * float(layer.r >> 16 & 255u) / 255.0));
    return look;
}
