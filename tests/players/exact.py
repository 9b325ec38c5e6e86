"""What the simulated players share, and those of them that make no mistakes."""

from game.maze.grids.grid import OPPOSITE
from game.rules.bots.pilot import Pilot
from game.rules.inputs import Command, Input
from game.rules.movement.diagonals import ARROWS_FOR
from game.rules.session import Seat, Session


class Player(Seat):
    def __init__(self, maze):
        super().__init__()
        self.maze = maze
        self.held = None
        self.has_given_up = False

    def hold(self, way):
        """Roll over to the arrows of another way, or with None let go."""
        before = ARROWS_FOR.get(self.held, ())
        after = ARROWS_FOR.get(way, ())
        shared = [Input(Command.RELEASE, arrow) for arrow in before if arrow in after]
        others = [Input(Command.RELEASE, arrow) for arrow in before if arrow not in after]
        self.held = way
        return [*shared, *(Input(Command.PRESS, arrow) for arrow in after), *others]

    def dig(self, way):
        """Tap the arrows of a way with the dig key down."""
        letting_go = self.hold(None)
        tapping = self.hold(way) + self.hold(None)
        return [*letting_go, Input(Command.RAISE_PICK), *tapping, Input(Command.LOWER_PICK)]

    def play(self, rules):
        session = Session(self.maze, rules, self)
        (run,) = session.runs
        while not run.outcome and not self.has_given_up:
            assert run.seconds < 20 * run.par, "the player is going round in circles"
            session.play(120)
        return run


class Perfect(Player):
    """Knows the best way on, and holds each turn's key before the turn. It never dashes."""

    def __init__(self, maze):
        super().__init__(maze)
        self.pilot = Pilot()

    def inputs(self, run, ticks_left):
        walker = run.walker
        if walker.pick.swing is not None or walker.pick.is_pointed:
            return []
        move = self.pilot.next_move(run)
        if move is None:
            # Either it waits for the Minotaur, or the next room is the exit.
            return [] if walker.arriving == self.maze.exit else self.hold(None)
        if move.is_dig:
            return self.dig(move.way)
        if walker.heading is not None and self.has_to_arrive_first(walker, move.way):
            return self.hold(None)
        is_stuck = walker.heading is None and run.tick % 12 == 11
        return self.hold(move.way) if move.way != self.held or is_stuck else []

    def has_to_arrive_first(self, walker, way):
        """Pressed any sooner, the key would turn it round, or be taken for the wrong end of a portal."""
        return walker.arriving in self.maze.twins or way == OPPOSITE[walker.heading]


class Collector(Player):
    """Fetches the nearest gem that it can reach until it has them all, by the mouse."""

    def inputs(self, run, ticks_left):
        if run.walker.heading is not None:
            return []
        came_from, rooms = {run.walker.room: None}, [run.walker.room]
        for room in rooms:
            for near in run.walkable.neighbours(room) if room != self.maze.exit else ():
                if (landing := self.maze.twins.get(near, near)) not in came_from:
                    came_from[landing] = room, near
                    rooms.append(landing)
        wanted = self.maze.pickups.keys() - run.taken or {self.maze.exit}
        room = next(room for room in rooms if room in wanted)
        while came_from[room]:
            room, near = came_from[room]
        return [Input(Command.STEER, near)]
