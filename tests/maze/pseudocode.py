"""Every lesson's pseudocode, coded as a pupil would code it: as written, and with none of the game's code.

Each comment that starts with `>` is a line of the lesson, and the code beneath it does what that line says.
`test_pseudocode.py` compares these comments with the lessons, so whoever rewords a line must code it anew.

A room is a column and a row. A wall is the set of its two rooms, and a carver returns the open walls.
"""

from collections import Counter, deque
from itertools import product


def wall(room, other):
    return frozenset((room, other))


class Field:
    def __init__(self, width, height):
        self.width = width
        self.height = height
        self.rooms = [(x, y) for y, x in product(range(height), range(width))]
        self.walls = list(
            dict.fromkeys(wall(room, near) for room in self.rooms for near in self.beside(room))
        )

    def beside(self, room):
        x, y = room
        clockwise = [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]
        return [(x, y) for x, y in clockwise if 0 <= x < self.width and 0 <= y < self.height]

    def rock_beside(self, room, dug):
        return [near for near in self.beside(room) if near not in dug]

    def dug_beside(self, room, dug):
        return [near for near in self.beside(room) if near in dug]


def join_sets(set_of, room, other):
    merged = set_of[room] | set_of[other]
    for member in merged:
        set_of[member] = merged


# The carvers. Those that weigh the walls are handed their random weights, so that the test knows them.


def carve_dfs(field, rng):
    opened = set()
    # > put the first room on the stack
    stack = [field.rooms[0]]
    dug = set(stack)
    # > while the stack is not empty:
    while stack:
        # >   if the top room has rock beside it:
        if rock := field.rock_beside(stack[-1], dug):
            # >     dig to one at random, and push it
            ahead = rng.choice(rock)
            opened.add(wall(stack[-1], ahead))
            dug.add(ahead)
            stack.append(ahead)
        # >   else: pop the top room
        else:
            stack.pop()
    return opened


def carve_prim(field, rng):
    opened = set()
    frontier = set()
    # > put one room in the maze
    newest = rng.choice(field.rooms)
    maze = {newest}
    # > repeat, with the newest room:
    while True:
        # >   add unvisited neighbours to the frontier
        frontier.update(field.rock_beside(newest, maze))
        # >   stop if the frontier is empty
        if not frontier:
            return opened
        # >   take a random room off the frontier
        newest = rng.choice(sorted(frontier))
        frontier.remove(newest)
        # >   join it to one neighbour in the maze
        opened.add(wall(newest, rng.choice(field.dug_beside(newest, maze))))
        maze.add(newest)


def carve_kruskal(field, rng):
    opened = set()
    # > put each room in a set of its own
    set_of = {room: {room} for room in field.rooms}
    # > for each wall, in random order:
    for room, other in rng.sample(field.walls, len(field.walls)):
        # >   if it parts two sets:
        if set_of[room] != set_of[other]:
            # >     open it, and join the sets
            opened.add(wall(room, other))
            join_sets(set_of, room, other)
        # >   else: leave it standing
    return opened


def carve_wilson(field, rng):
    opened = set()
    # > put one room in the maze
    maze = {rng.choice(field.rooms)}
    # > for each room that is not in the maze:
    for room in field.rooms:
        walk = [room]
        while walk[-1] not in maze:
            # >   wander from it at random
            ahead = rng.choice(field.beside(walk[-1]))
            # >     and rub out each loop
            if ahead in walk:
                del walk[walk.index(ahead) :]
            walk.append(ahead)
        # >   once it meets the maze, dig the walk
        opened.update(map(wall, walk, walk[1:]))
        maze.update(walk)
    return opened


def carve_aldous_broder(field, rng):
    opened = set()
    # > stand in the first room
    room = field.rooms[0]
    dug = {room}
    # > while any room is still rock:
    while len(dug) < len(field.rooms):
        # >   step to a random neighbour
        previous = room
        room = rng.choice(field.beside(room))
        # >   if it is rock, dig the way in
        if room not in dug:
            opened.add(wall(previous, room))
            dug.add(room)
        # >   else just stand there
    return opened


def carve_hunt_and_kill(field, rng):
    opened = set()
    # > stand in the first room
    room = field.rooms[0]
    dug = {room}
    # > repeat:
    while True:
        # >   dig into rock at random
        # >   until there is none beside you
        while rock := field.rock_beside(room, dug):
            ahead = rng.choice(rock)
            opened.add(wall(room, ahead))
            dug.add(ahead)
            room = ahead
        # >   hunt from the top for rock by the maze
        found = [each for each in field.rooms if each not in dug and field.dug_beside(each, dug)]
        # >   stop if there is none
        if not found:
            return opened
        # >   join it to the maze, and stand there
        room = found[0]
        opened.add(wall(room, rng.choice(field.dug_beside(room, dug))))
        dug.add(room)


def carve_growing_tree(field, rng):
    opened = set()
    # > make the first room active
    active = [field.rooms[0]]
    dug = set(active)
    # > while any room is active:
    while active:
        # >   take the newest, or by a toss any
        room = rng.choice([active[-1], rng.choice(active)])
        # >   if it has rock beside it, dig there
        if rock := field.rock_beside(room, dug):
            ahead = rng.choice(rock)
            opened.add(wall(room, ahead))
            dug.add(ahead)
            # >     and make the new room active
            active.append(ahead)
        # >   else it is active no more
        else:
            active.remove(room)
    return opened


def carve_eller(field, rng):
    opened = set()
    set_of = {}
    # > for each row:
    for y in range(field.height):
        row = [(x, y) for x in range(field.width)]
        is_last = y == field.height - 1
        # >   give each new room a set of its own
        for room in row:
            set_of.setdefault(room, {room})
        # >   join neighbouring sets at random
        # >     (in the last row, all of them)
        for x in range(field.width - 1):
            if set_of[row[x]] != set_of[row[x + 1]] and (is_last or rng.random() < 0.5):
                opened.add(wall(row[x], row[x + 1]))
                join_sets(set_of, row[x], row[x + 1])
        # >   carry each set down at least once
        # >     (but not from the last row)
        if is_last:
            break
        next_sets = {}
        for members in sorted({tuple(sorted(set_of[room])) for room in row}):
            carried = rng.sample(members, rng.randint(1, len(members)))
            below = {(x, y + 1) for x, _y in carried}
            opened.update(wall((x, y), (x, y + 1)) for x, _y in carried)
            next_sets.update(dict.fromkeys(below, below))
        # >   forget the row
        set_of = next_sets
    return opened


def walls_between(field, rooms, other_rooms):
    return [wall(room, near) for room in rooms for near in field.beside(room) if near in other_rooms]


def carve_division(field, rng):
    # > start with one open chamber
    opened = set(field.walls)
    chambers = [field.rooms]
    # > while a chamber is left:
    while chambers:
        chamber = chambers.pop()
        columns_and_rows = [sorted({room[axis] for room in chamber}) for axis in (0, 1)]
        # >   if it is one row or column, it is done
        if min(map(len, columns_and_rows)) == 1:
            continue
        # >   else wall it in two, with one gap
        axis = rng.randrange(2)
        cut = rng.choice(columns_and_rows[axis][1:])
        one = [room for room in chamber if room[axis] < cut]
        other = [room for room in chamber if room[axis] >= cut]
        border = walls_between(field, one, other)
        opened -= set(border) - {rng.choice(border)}
        # >     and go on with each half
        chambers += [one, other]
    return opened


def carve_sidewinder(field, rng):
    opened = set()
    run = []
    # > for each room, row by row:
    for x, y in field.rooms:
        # >   add it to the run
        run.append(x)
        # >   if it ends its row, take tails
        if x == field.width - 1:
            coin = "tails"
        # >   else in the top row, take heads
        elif y == 0:
            coin = "heads"
        # >   else toss a coin
        else:
            coin = rng.choice(["heads", "tails"])
        # >   heads: dig on to the east
        if coin == "heads":
            opened.add(wall((x, y), (x + 1, y)))
        else:
            # >   tails: open any room of the run north
            # >     (but not in the top row)
            if y > 0:
                column = rng.choice(run)
                opened.add(wall((column, y), (column, y - 1)))
            # >     and start a new run
            run = []
    return opened


def carve_binary_tree(field, rng):
    opened = set()
    # > for each room but the top right one:
    for x, y in field.rooms:
        if (x, y) == (field.width - 1, 0):
            continue
        # >   toss a coin, unless the rim decides
        coin = rng.choice(["heads", "tails"])
        if y == 0:
            coin = "tails"
        elif x == field.width - 1:
            coin = "heads"
        # >   heads: open it to the north
        if coin == "heads":
            opened.add(wall((x, y), (x, y - 1)))
        # >   tails: open it to the east
        else:
            opened.add(wall((x, y), (x + 1, y)))
    # > stop after the last room
    return opened


def carve_weighted_prim(field, weights):
    opened = set()
    noted = {}
    # > give each wall a random weight
    # > put one room in the maze
    newest = field.rooms[0]
    maze = {newest}
    # > repeat, with the newest room:
    while True:
        # >   for each unvisited neighbour:
        for near in field.rock_beside(newest, maze):
            # >     note its lightest wall to the maze
            noted[near] = min(walls_between(field, [near], maze), key=weights.get)
        # >   open the lightest noted wall into rock
        newest = min(noted.keys() - maze, key=lambda room: weights[noted[room]])
        opened.add(noted[newest])
        maze.add(newest)
        # > until no rock is left
        if len(maze) == len(field.rooms):
            return opened


def carve_weighted_kruskal(field, weights):
    opened = set()
    # > put each room in a set of its own
    set_of = {room: {room} for room in field.rooms}
    # > give each wall a random weight
    # > for each wall, from the lightest up:
    for room, other in sorted(field.walls, key=weights.get):
        # >   if it parts two sets:
        if set_of[room] != set_of[other]:
            # >     open it, and join the sets
            opened.add(wall(room, other))
            join_sets(set_of, room, other)
        # >   else: leave it standing
    return opened


def carve_boruvka(field, weights):
    opened = set()
    # > put each room in a set of its own
    set_of = {room: {room} for room in field.rooms}
    # > give each wall a random weight
    # > repeat:
    while True:
        # >   each set picks its lightest wall out
        picked = set()
        for members in {frozenset(each) for each in set_of.values()}:
            picked.add(min(walls_between(field, members, set(field.rooms) - members), key=weights.get))
        # >   open the picked walls, joining the sets
        opened |= picked
        for room, other in picked:
            join_sets(set_of, room, other)
        # > until one set is left
        if len(set_of[field.rooms[0]]) == len(field.rooms):
            return opened


def carve_growing_forest(field, rng):
    opened = set()
    # > put diggers in random rooms
    starts = rng.sample(field.rooms, min(4, len(field.rooms)))
    diggers = deque([room] for room in starts)
    tree_of = {room: {room} for room in starts}
    # > while any is left, each in turn:
    while diggers:
        way_back = diggers.popleft()
        room = way_back[-1]
        rock = field.rock_beside(room, tree_of)
        other_trees = [near for near in field.dug_beside(room, tree_of) if near not in tree_of[room]]
        # >   digs into rock, or else another tree
        # >     (it enters rock; two trees become one)
        if rock or other_trees:
            ahead = rng.choice(rock or other_trees)
            opened.add(wall(room, ahead))
            if rock:
                tree_of[ahead] = {ahead}
                way_back.append(ahead)
            join_sets(tree_of, room, ahead)
        # >   or, with neither beside it, backs up
        elif room != way_back[0]:
            way_back.pop()
        # >     or stops, if it is where it started
        else:
            continue
        diggers.append(way_back)
    return opened


def carve_origin_shift(field, rng):
    # > make the first room the origin
    origin = field.rooms[0]
    been = {origin}
    # > point all rooms at it, in any maze
    points_at = {(x, y): (x - 1, y) if x else (x, y - 1) for x, y in field.rooms[1:]}
    opened = {wall(room, ahead) for room, ahead in points_at.items()}
    # > until the origin has been everywhere:
    while len(been) < len(field.rooms):
        # >   pick a neighbour of the origin at random
        picked = rng.choice(field.beside(origin))
        # >   if it points at the origin, dig nothing
        if points_at[picked] != origin:
            # >   else close the way that it points
            opened.remove(wall(picked, points_at[picked]))
            # >     and dig to it from the origin
            opened.add(wall(origin, picked))
        # >   point the origin at it
        points_at[origin] = picked
        # >   make it the origin, pointing nowhere
        origin = picked
        del points_at[origin]
        been.add(origin)
    return opened


def carve_blobby(field, rng):
    # > start with one open field
    opened = set(field.walls)
    fields = [field.rooms]
    # > while a field is left:
    while fields:
        rooms = fields.pop()
        # >   if it is one room, it is done
        if len(rooms) == 1:
            continue
        # >   else grow two blobs until they fill it
        blobs = [[room] for room in rng.sample(rooms, 2)]
        free = set(rooms).difference(*blobs)
        while free:
            blob = rng.choice(blobs)
            if within_reach := [near for room in blob for near in field.beside(room) if near in free]:
                blob.append(rng.choice(within_reach))
                free.remove(blob[-1])
        # >     wall them apart, but for one gap
        border = walls_between(field, *blobs)
        opened -= set(border) - {rng.choice(border)}
        # >     each blob is now a field
        fields += blobs
    return opened


# The solvers. Each returns its path, or None if it gives up.


class Puzzle:
    def __init__(self, field, opened, entrance, exit):
        self.entrance = entrance
        self.exit = exit
        self.ways = {}  # The open neighbours of each room, clockwise from the north.
        for room in field.rooms:
            self.ways[room] = [near for near in field.beside(room) if wall(room, near) in opened]

    def estimate(self, room):
        return abs(room[0] - self.exit[0]) + abs(room[1] - self.exit[1])


def traced_back(room, came_from):
    path = [room]
    while came_from[path[-1]]:
        path.append(came_from[path[-1]])
    return path[::-1]


def solve_bfs(maze, rng):
    # > put the entrance in the queue
    queue = deque([maze.entrance])
    came_from = {maze.entrance: None}
    # > while the queue is not empty:
    while queue:
        # >   take the room that has waited longest
        room = queue.popleft()
        # >   if it is the exit, trace the way back
        if room == maze.exit:
            return traced_back(room, came_from)
        # >   queue each neighbour never queued before
        for near in maze.ways[room]:
            if near not in came_from:
                came_from[near] = room
                queue.append(near)
    return None


def solve_dfs(maze, rng):
    # > put the entrance on the stack
    stack = [maze.entrance]
    visited = set(stack)
    # > while the top room is not the exit:
    while stack[-1] != maze.exit:
        # >   push an unvisited neighbour of it
        # >     (the one that looks nearest the exit)
        if unvisited := [near for near in maze.ways[stack[-1]] if near not in visited]:
            stack.append(min(unvisited, key=maze.estimate))
            visited.add(stack[-1])
        # >   if there is none, pop the top room
        else:
            stack.pop()
        # >   if the stack is empty, give up
        if not stack:
            return None
    # > the stack is the path
    return stack


def solve_astar(maze, rng):
    # > g = steps so far, 0 at the entrance
    g = {maze.entrance: 0}
    # > h = estimate to go (the heuristic)
    h = maze.estimate
    # > put the entrance on the open list
    open_list = {maze.entrance}
    came_from = {maze.entrance: None}
    # > while the list is not empty:
    while open_list:
        # >   take the room with the lowest f = g + h
        room = min(sorted(open_list), key=lambda each: (g[each] + h(each), rng.random()))
        open_list.remove(room)
        # >   if it is the exit, trace the way back
        if room == maze.exit:
            return traced_back(room, came_from)
        # >   for each neighbour of that room:
        for near in maze.ways[room]:
            # >     if it is new, or its g > this g + 1:
            if near not in g or g[near] > g[room] + 1:
                # >       set its g to this g + 1, and list it
                g[near] = g[room] + 1
                open_list.add(near)
                came_from[near] = room
    return None


def solve_greedy(maze, rng):
    # > h = estimate to go (the heuristic)
    h = maze.estimate
    # > put the entrance on the open list
    open_list = [maze.entrance]
    came_from = {maze.entrance: None}
    # > while the list is not empty:
    while open_list:
        # >   take the room with the lowest h
        room = min(open_list, key=h)
        open_list.remove(room)
        # >   if it is the exit, trace the way back
        if room == maze.exit:
            return traced_back(room, came_from)
        # >   list each neighbour never listed before
        for near in maze.ways[room]:
            if near not in came_from:
                came_from[near] = room
                open_list.append(near)
    return None


def next_ring(maze, ring, came_from):
    new_rooms = []
    for room in ring:
        for near in maze.ways[room]:
            if near not in came_from:
                came_from[near] = room
                new_rooms.append(near)
    return new_rooms


def solve_bidirectional(maze, rng):
    # > start a ring at each end
    entrance_ring = [maze.entrance]
    exit_ring = [maze.exit]
    from_entrance = {maze.entrance: None}
    from_exit = {maze.exit: None}
    # > repeat, with the smaller ring:
    while entrance_ring and exit_ring:
        # >   visit the entrance's ring
        # >     its new neighbours form the next ring
        if len(entrance_ring) <= len(exit_ring):
            entrance_ring = next_ring(maze, entrance_ring, from_entrance)
        # >   or visit the exit's ring
        # >     its new neighbours form the next ring
        else:
            exit_ring = next_ring(maze, exit_ring, from_exit)
        # > until they meet; join the two halves
        if met := from_entrance.keys() & from_exit.keys():
            room = rng.choice(sorted(met))
            return traced_back(room, from_entrance)[:-1] + traced_back(room, from_exit)[::-1]
    return None


def solve_dead_end_filling(maze, rng):
    ways = {room: list(near) for room, near in maze.ways.items()}
    listed = []

    def dead_ends():
        return [room for room in ways if len(ways[room]) == 1 and room not in (maze.entrance, maze.exit)]

    # > repeat:
    while True:
        # >   list each new dead end but the two ends
        listed += [room for room in dead_ends() if room not in listed]
        # >   fill in the oldest on the list, if any
        if listed:
            oldest = listed.pop(0)
            for near in ways.pop(oldest):
                ways[near].remove(oldest)
        # > until no other dead end is left
        if not dead_ends():
            break
    # > follow what remains, breadth-first
    came_from = {maze.entrance: None}
    queue = deque([maze.entrance])
    while queue:
        room = queue.popleft()
        new_rooms = [near for near in ways[room] if near not in came_from]
        came_from.update(dict.fromkeys(new_rooms, room))
        queue += new_rooms
    # > trace the way back from the exit
    return traced_back(maze.exit, came_from) if maze.exit in came_from else None


def solve_wall_follower(maze, rng):
    # > put your left hand on the wall
    walk = [maze.entrance]
    dx, dy = 1, 0
    if not maze.ways[maze.entrance]:
        return None
    # > repeat:
    while True:
        x, y = walk[-1]
        # >   take the leftmost way on
        from_the_left = [(x + dy, y - dx), (x + dx, y + dy), (x - dy, y + dx)]
        if ways_on := [near for near in from_the_left if near in maze.ways[x, y]]:
            walk.append(ways_on[0])
        # >   in a dead end, turn round
        else:
            walk.append((x - dx, y - dy))
        dx = walk[-1][0] - x
        dy = walk[-1][1] - y
        # >   at the exit, stop
        if walk[-1] == maze.exit:
            return walk
        # >   if the first step comes again, give up
        if len(walk) > 2 and walk[-2:] == walk[:2]:
            return None


def solve_tremaux(maze, rng):
    # > stand at the entrance with chalk
    walk = [maze.entrance]
    chalk = Counter()

    # > chalk a passage each time you walk it
    def walk_to(ahead):
        chalk[wall(walk[-1], ahead)] += 1
        walk.append(ahead)

    # > until you are at the exit:
    while walk[-1] != maze.exit:
        room = walk[-1]
        # >   if a new passage led to an old room,
        if room in walk[:-1] and chalk[wall(walk[-2], room)] == 1:
            # >     go back
            walk_to(walk[-2])
        # >   else take a passage with no chalk
        elif clean := [near for near in maze.ways[room] if chalk[wall(room, near)] == 0]:
            walk_to(rng.choice(clean))
        # >   or else the one chalked once
        elif chalked_once := [near for near in maze.ways[room] if chalk[wall(room, near)] == 1]:
            (back,) = chalked_once
            walk_to(back)
        # >   or, with neither, give up
        else:
            return None
    # > what is chalked once is the path
    once = {passage for passage, marks in chalk.items() if marks == 1}
    path = [maze.entrance]
    while once:
        (passage,) = [each for each in once if path[-1] in each]
        once.remove(passage)
        path += passage - {path[-1]}
    return path


def solve_random_mouse(maze, rng):
    # > stand at the entrance
    walk = [maze.entrance]
    # > until you are at the exit:
    while walk[-1] != maze.exit:
        ways_on = [near for near in maze.ways[walk[-1]] if near not in walk[-2:]]
        # >   in a corridor, go on
        if len(ways_on) == 1:
            walk.append(ways_on[0])
        # >   at a fork, take any way on
        elif ways_on:
            walk.append(rng.choice(ways_on))
        # >   in a dead end, turn round
        else:
            walk.append(walk[-2])
    # > stop
    return walk
