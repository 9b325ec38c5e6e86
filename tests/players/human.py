"""The simulated human player, with which par is calibrated."""

from itertools import islice, pairwise
from math import dist, inf
from random import Random

from game.maze.grids.grid import OPPOSITE
from game.maze.movement import moves
from game.maze.things.door import Door
from game.maze.things.gate import Gate, Lever
from game.rules.hazards.minotaur import Minotaur
from game.rules.hazards.shifting import Shifting
from game.rules.inputs import Command, Input
from game.rules.par import CLEAR_SIGHT
from game.rules.ticks import to_ticks
from tests.players.exact import Player
from tests.players.judgement import DiggersEye, Flight, without_digs


class Human(Player):
    """Knows the rooms that it has seen, and where the exit, keys and levers lie. It is slow, and it slips.

    It holds a key until the walker stops or goes astray, notices that a moment later, and chooses again.
    Once the Minotaur has come into sight it stops exploring, and follows an escape with the same hands.
    """

    REACTION = 0.2, 0.5
    APART = 0, 0.05  # two arrows that are meant to land together
    PONDERS = 0.5, 1.5  # before a dig, since it cannot be taken back
    SLIPS, TURNS_EARLY, RUNS_PAST = 0.04, 0.35, 0.15
    DOUBT = 30  # how far off, in steps, its hunch about an opening can be
    CONSIDERS = 25  # how much further than the nearest unexplored opening it will go for a likelier one

    def __init__(self, maze, seed):
        super().__init__(maze)
        self.random = Random(seed)
        self.seen = set()
        self.looked_from = set()
        self.doubts = {}
        self.plan = {}  # for each room ahead, the way to leave it
        self.goal = None
        self.nearing = None
        self.target = maze.exit
        self.acts_at = self.reaction()
        self.late = []  # the second of two arrows, with its tick

        self.gates = maze.things_of(Gate)
        self.inventory = maze.start.inventory
        self.eye = DiggersEye(maze, self.random) if maze.digs else None
        self.judged = None  # the last room whose walls it has judged
        self.dig_way = None
        self.flight = None
        self.stops_in = None  # the room in which this leg of an escape ends
        self.waits_for = None  # the room that the Minotaur is to reach first

    def reaction(self):
        return to_ticks(self.random.uniform(*self.REACTION))

    def inputs(self, run, ticks_left):
        if self.late:
            return [self.late.pop()[1]] if run.tick >= self.late[0][0] else []
        inputs = self.decide(run)
        presses = [each for each in inputs if each.command is Command.PRESS]
        if len(presses) > 1 and self.held is not None:
            second = self.random.choice(presses)
            inputs.remove(second)
            self.late = [(run.tick + to_ticks(self.random.uniform(*self.APART)), second)]
        return inputs

    def decide(self, run):
        walker = run.walker
        if walker.pick.swing is not None or walker.pick.is_pointed or walker.is_tunnelling:
            return []
        self.maze = run.walkable
        self.notice_changes(run)
        self.look(run)
        if self.dig_way is not None:
            return self.dig_when_ready(run)
        if self.spots_a_dig(run):
            return [*self.hold(None), Input(Command.RAISE_PICK)]
        if self.waits_for and self.flight.is_waiting_for(self.waits_for, walker):
            return []
        self.waits_for = None
        if self.acts_at is None:
            if walker.heading is None or self.plan.get(walker.room) != walker.heading:
                self.acts_at = run.tick + self.reaction()
            return self.anticipate(walker.arriving)
        if run.tick < self.acts_at:
            return []
        self.acts_at = None
        self.nearing = None
        return self.flee(walker) if self.flight else self.explore(walker)

    def notice_changes(self, run):
        walker = run.walker
        before = self.inventory
        self.inventory = walker.state.inventory
        minotaur = run.hazard(Minotaur)
        if minotaur and not self.flight and run.lead <= (run.rules.fog or CLEAR_SIGHT):
            self.flight = Flight(minotaur)
            self.acts_at = self.acts_at or run.tick + self.reaction()
        if self.flight:
            return

        target = self.next_target(run) if self.inventory != before or run.tick == 0 else self.target
        moved_wall = run.hazard(Shifting) and self.plan.get(walker.room) not in self.maze.onward(walker.room)
        is_new_start = target != self.target or moved_wall
        if is_new_start:
            self.target = target
            self.goal = None
        if is_new_start or self.inventory.gates_turned != before.gates_turned:
            self.plan = {}
            self.looked_from = set()
        if self.inventory.digs != before.digs:
            self.follow_up_the_dig(walker.state)

    def next_target(self, run):
        """The next key, a wall that it has to dig, or the exit. A dig may have made some keys needless."""
        needed = self.eye and self.eye.needed_dig(run.walker.state)
        if needed and needed[0].inventory == run.walker.state.inventory:
            return needed[0].room
        if needed:
            way = self.eye.guide_with_digs.way_from(run.walker.state)
            return next(state.room for state in way if state.inventory != run.walker.state.inventory)
        keys = [door.key for door in run.maze.things_of(Door) if door.key not in self.inventory.keys]
        if run.dug and keys:
            keys = [state.room for state in self.eye.way_on(run.walker.state) if state.room in keys]
        return keys[0] if keys else run.maze.exit

    def look(self, run):
        room = run.walker.room
        if self.flight or room in self.looked_from:
            return
        self.looked_from.add(room)
        self.seen.update(self.maze.within(run.rules.fog or CLEAR_SIGHT, room))
        if self.goal and not self.is_worth_reaching(self.goal):
            self.make_plan(room)

    def explore(self, walker):
        way = self.plan.get(walker.room)
        if way is None:
            way = self.make_plan(walker.room)
        if walker.heading == way:
            return []
        if walker.heading is not None and walker.other_room == walker.arriving:
            return self.hold(OPPOSITE[walker.heading])
        return self.set_off(walker, way)

    def set_off(self, walker, way):
        if walker.heading is None and self.random.random() < self.SLIPS:
            way = self.random.choice(self.maze.grid.sides_of(walker.room))
        return self.hold(way)

    def anticipate(self, room):
        """Once per junction that it means to turn at: press early, let go in time, or run past."""
        if room == self.nearing:
            return []
        if room == self.stops_in:
            self.nearing = room
            return self.hold(None) if self.random.random() < 1 - self.RUNS_PAST else []
        way = self.plan.get(room)
        if way in (None, self.held) or not self.is_junction(room):
            return []
        self.nearing = room
        chance = self.random.random()
        if chance < self.TURNS_EARLY:
            return self.hold(way)
        return self.hold(None) if chance < 1 - self.RUNS_PAST else []

    def is_junction(self, room):
        """The gate that it comes in by counts as a way, although it cannot go back through it."""
        barring = [gate for gate in self.gates if gate.direction(self.inventory)[1] == room]
        return len(self.maze.onward(room)) + len(barring) >= 3

    def spots_a_dig(self, run):
        walker = run.walker
        if self.flight or not walker.digs_left or walker.arriving == self.judged:
            return False
        self.judged = walker.arriving
        self.dig_way = self.eye.way_to_dig(run.maze, walker.next_state, run.rules.fog or CLEAR_SIGHT)
        if self.dig_way is None:
            return False
        self.acts_at = run.tick + to_ticks(self.random.uniform(*self.PONDERS))
        return True

    def dig_when_ready(self, run):
        if run.tick < self.acts_at or not run.walker.is_idle:
            return []
        way = self.dig_way
        self.dig_way = None
        self.acts_at = None
        return self.dig(way)

    def follow_up_the_dig(self, state):
        """It dug because it had traced the way on by eye, so it knows the first steps of that."""
        self.plan = {}
        self.goal = None
        for here, ahead in pairwise(islice(self.eye.way_on(state), CLEAR_SIGHT)):
            if here.inventory != ahead.inventory or here.room in self.maze.twins:
                break
            self.plan[here.room] = self.maze.grid.way_to(here.room, ahead.room)

    def flee(self, walker):
        """Take the next leg of an escape, which ends at a wait, a dig or a room that comes twice."""
        actions = self.flight.actions(walker)
        self.plan = {}
        self.stops_in = None
        if not actions:
            return self.run_away(walker)
        first = actions[0]
        if first.move is None:
            self.waits_for = first.until
            return self.hold(None)
        if first.move.is_dig:
            return self.dig(first.move.way)
        for action in actions:
            move = action.move
            room = action.state.room
            if move is None or move.is_dig or room in self.plan or move.entered in self.plan:
                self.stops_in = room
                break
            self.plan[room] = move.way
        if walker.heading is None:
            return self.set_off(walker, first.move.way)
        if first.move.way == OPPOSITE[walker.heading] and walker.arriving in self.maze.things_at:
            self.plan = {}
            return self.hold(None)  # it has to reach the key or the lever before it turns back
        if first.move.way != OPPOSITE[walker.heading]:
            self.plan[walker.room] = walker.heading
        return self.hold(first.move.way)

    def run_away(self, walker):
        """With no escape in mind, it takes the way that leads furthest from him, and thinks again."""
        minotaur = self.flight.minotaur
        choices = moves(self.maze, without_digs(walker.next_state))
        if not choices or walker.arriving == self.maze.exit:
            return []
        best = max(choices, key=lambda move: minotaur.planner.pursuit.gap(minotaur.position, move.state))
        return self.hold(best.way)

    def is_worth_reaching(self, room):
        if self.target in self.seen and not self.gates:
            return room == self.target
        is_unexplored = any(near not in self.seen for near in (room, *self.maze.neighbours(room)))
        return room == self.target or is_unexplored

    def doubt(self, room):
        """The same for a whole neighbourhood, so that it sticks to a wrong turn for a while."""
        x, y = self.maze.grid.centre(room)
        return self.doubts.setdefault((x // 4, y // 4), self.random.uniform(0, self.DOUBT))

    def steps_from(self, room, turned):
        """The rooms that can be stepped into, with the gates turned round or as they are now."""
        if room == self.maze.exit:
            return []
        steps = list(self.maze.neighbours(room))
        for gate in self.gates if turned else ():
            tail, head = gate.direction(self.inventory)
            if room == tail:
                steps.remove(head)
            elif room == head:
                steps.append(tail)
        return steps

    def known_ways(self, start):
        """Search the rooms that it has seen. A place is a room, and whether the gates have turned since."""
        levers = {lever.room for lever in self.maze.things_of(Lever)}
        came_from = {(start, False): None}
        distances = {(start, False): 0}
        queue = [(start, False)]
        # While it explores, it considers nothing far beyond the nearest opening, so the search ends there.
        is_exploring = not self.gates and self.target not in self.seen
        furthest = inf
        for place in queue:
            room, turned = place
            if distances[place] > furthest:
                break
            if is_exploring and distances[place] and not self.seen.issuperset(self.steps_from(room, turned)):
                furthest = min(furthest, distances[place] + self.CONSIDERS)
            for step in self.steps_from(room, turned):
                near = self.maze.twins.get(step, step), turned != (step in levers)
                if step in self.seen and near not in came_from:
                    came_from[near] = place, step
                    distances[near] = distances[place] + 1
                    queue.append(near)
        return came_from, distances

    def lure(self, start, reached):
        """Where it heads: for a lever that it has not been able to reach, if a gate bars the way."""
        grid = self.maze.grid
        is_barred = any((gate.tail in reached) != (gate.head in reached) for gate in self.gates)
        levers = [lever.room for lever in self.maze.things_of(Lever) if lever.room not in reached]
        if is_barred and levers:
            return min(levers, key=lambda lever: dist(grid.centre(lever), grid.centre(start)))
        return self.target

    def options(self, distances):
        """The places that are worth going to, from the nearest on."""
        places = list(distances)[1:]
        at_target = [place for place in places if place[0] == self.target]
        if at_target or (self.target in self.seen and not self.gates):
            return at_target[:1]
        unexplored = [place for place in places if not self.seen >= {place[0], *self.steps_from(*place)}]
        at_goal = [place for place in unexplored if place[0] == self.goal]
        if self.gates and at_goal:
            return at_goal[:1]  # or else it could go from lever to lever, changing its mind at each
        return [
            place for place in unexplored if distances[place] <= distances[unexplored[0]] + self.CONSIDERS
        ]

    def make_plan(self, start):
        """Plan the way to the target, or else to the likeliest opening. Returns its first step."""
        grid = self.maze.grid
        came_from, distances = self.known_ways(start)
        reached = {room for room, _turned in distances}
        options = self.options(distances)
        if not options:
            # Walls have moved, so it looks again. If nothing is new, a dig has led it into a trap.
            beyond = {near for room in reached for near in self.maze.neighbours(room)}
            self.has_given_up = beyond <= self.seen
            self.seen |= beyond
            return None if self.has_given_up else self.make_plan(start)

        lure_x, lure_y = grid.centre(self.lure(start, reached))

        def cost(place):
            x, y = grid.centre(place[0])
            hunch = (abs(x - lure_x) + abs(y - lure_y)) * 2 + self.doubt(place[0])
            return distances[place] + hunch, place

        place = min(options, key=cost)
        self.goal = place[0]
        self.plan = {}
        while came_from[place]:
            place, step = came_from[place]
            room, turned = place
            if turned:
                self.plan = {}  # it plans afresh at each lever
            else:
                self.plan[room] = grid.way_to(room, step)
        return self.plan[start]
