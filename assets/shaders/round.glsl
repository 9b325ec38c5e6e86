// Finds a pixel's room and passages on the round grid, whose geometry is in `round.py`.
// A room's parent is its neighbour in the ring inside it. Where a ring has twice the rooms of the ring inside
// it, two "twins" share one parent. A room is unrolled, so that x runs clockwise along its ring and y outwards.

#define OWN_SIDES

const float TAU = 6.2831853, TWINS_FLOOR = 0.26;
// These are the five sides that a room can have. BACK is anticlockwise, and ON is clockwise.
const uint BACK = 1u, ON = 2u, INWARDS = 4u, FIRST_CHILD = 8u, SECOND_CHILD = 16u;

// Returns the number of rooms in a ring. The centre counts as six, one for each way out of it.
// The exponent bits of a float give its base-2 logarithm, rounded down.
int rooms_in(int ring) {
    return int(6u << (floatBitsToUint(max(float(ring) * 1.3334, 1.0)) >> 23) - 127u);
}

// Whole numbers are divided as floats, which a software renderer does many at a time.
int quotient(int number, int divisor) {
    return int((float(number) + 0.5) / float(divisor));
}

// Returns the direction in which a room is entered from its parent, in eighths of a turn from north.
int outwards(int index, int count, int inner) {
    return count == 2 * inner ? quotient((index >> 1) * 8 + 4, inner) + (index & 1)
                              : quotient(16 * index + 8 + count, 2 * count);
}

// Returns 1 for each set of compass sides that includes this direction, and 0 for the others.
uvec4 has(uvec4 sides, int eighth) {
    return sides >> uint(((eighth & 7) >> 1) + (eighth & 1) * 4) & 1u;
}

// Converts sides by the compass to the five sides above. The centre's six stay in clockwise order.
uvec4 own_sides(ivec2 room, uvec4 sides) {
    int ring = view.last_room.y - room.y, index = room.x, count = rooms_in(ring), outer = rooms_in(ring + 1);
    int twins = int(outer > count);
    if (ring == 0) {
        return has(sides, 1) | has(sides, 2) << 1 | has(sides, 3) << 2
             | has(sides, 5) << 3 | has(sides, 6) << 4 | has(sides, 7) << 5;
    }
    return has(sides, quotient(16 * index + count, 2 * count) + 6) * BACK
         | has(sides, quotient(16 * index + 16 + count, 2 * count) + 2) * ON
         | has(sides, outwards(index, count, rooms_in(ring - 1)) + 4) * INWARDS
         | has(sides, outwards(index << twins, outer, count)) * FIRST_CHILD
         | has(sides, outwards((index << twins) + twins, outer, count)) * SECOND_CHILD;
}

Place locate(vec2 position) {
    vec2 from_middle = position - (float(view.last_room.y) - 0.5);
    float radius = length(from_middle);
    int ring = int(radius + 0.5);
    ring -= int(rooms_in(ring - 1) < rooms_in(ring) && radius < float(ring) - TWINS_FLOOR);
    int count = rooms_in(ring);
    float around = (atan(-from_middle.x, from_middle.y) / TAU + 0.5) * float(count);
    int index = min(int(around), count - 1);
    float sector = TAU / float(count), angle = (around - float(index) - 0.5) * sector;
    vec2 local = vec2(radius * angle * (1.0 - angle * angle / 6.0), radius - float(ring));
    vec2 up = -from_middle / (radius + TINY);  // This points to the top of the screen in the unrolled room.

    bool on = angle > 0.0, is_hub = ring == 0, is_outer = local.y > 0.0;
    bool has_twins = rooms_in(ring + 1) > count, is_twin = rooms_in(ring - 1) < count;
    int next = on ? (index + 1 < count ? 1 : -index) : (index > 0 ? -1 : count - 1);
    int parent = ring == 1 ? 0 : is_twin ? index >> 1 : index;

    // A passage to a twin leans. Only outside the ring's middle can the further twin's reach the pixel.
    float lean = has_twins ? radius * sector * (on ? 0.25 : -0.25) : 0.0;
    float lean_in = is_twin ? radius * sector * (0.5 - float(index & 1)) : 0.0;
    Spoke nearer = ray(local, up, normalize(vec2(lean, 1.0)), is_hub ? 1u << uint(index) : on ? SECOND_CHILD : FIRST_CHILD,
                       ivec2(is_hub ? index : has_twins ? index + int(on) : 0, -1));
    Spoke other = ray(local, up, normalize(is_outer ? vec2(-lean, 1.0) : vec2(lean_in, -1.0)),
                      !is_outer ? INWARDS : on ? FIRST_CHILD : SECOND_CHILD,
                      is_outer ? ivec2(has_twins ? index + int(!on) : 0, -1) : ivec2(parent - index, 1));
    Spoke along_ring = Spoke(on ? ON : BACK, abs(local.y), abs(angle) / sector, is_outer ? up.y : -up.y, ivec2(next, 0));
    if (is_hub) {  // In the centre, the passages on either side reach the pixel too.
        float ahead = radius * (1.0 - angle * angle / 2.0) * 0.8660254;
        along_ring = Spoke(index == 5 ? 1u : 2u << uint(index), ahead - local.x / 2.0, 0.0, up.y, ivec2(0));
        other = Spoke(index == 0 ? 32u : 1u << uint(index - 1), ahead + local.x / 2.0, 0.0, up.y, ivec2(0));
    }
    return Place(
        in_table(ivec2(is_hub ? 0 : index, view.last_room.y - ring)), is_hub ? radius : length(local),
        is_hub ? up.y : rise_of(local, up), is_hub ? 0.2 : 0.0, along_ring, nearer, other);
}

ivec2 texel_at(vec2 position) {
    return locate(position).room;
}
