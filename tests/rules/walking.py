"""Keys that are timed in milliseconds, and the walk that they make."""

from game.rules.inputs import Command, Input
from game.rules.level import Rules
from game.rules.session import Seat, Session
from tests.drawing import maze_in


def hold(way, start, length=10_000, command=Command.PRESS):
    return [(start, Input(command, way)), (start + length, Input(Command.RELEASE, way))]


def tap(way, start):
    return hold(way, start, 20)


def dash(way, start=0, length=20):
    return hold(way, start, length, Command.DASH)


class Walk:
    """Plays timed inputs as the window does: whatever came since the last frame, then that frame's ticks."""

    def __init__(self, scene, *scripts, fps=120, until=4000, rules=None):
        maze = maze_in(scene) if isinstance(scene, str) else scene
        session = Session(maze, rules or Rules(), seat := Seat())
        (self.run,), self.events, self.positions = session.runs, [], []
        script = sorted((entry for each in scripts for entry in each), key=lambda entry: entry[0])
        for frame in range(round(until * fps / 1000)):
            while script and script[0][0] <= frame * 1000 / fps + 1e-6:
                seat.waiting.append(script.pop(0)[1])
            self.events += [event.kind for event in session.advance(1 / fps)[0]]
            self.positions.append(self.place)

    @property
    def place(self):
        """In rooms from the first one's centre."""
        x, y = self.run.walker.position
        return x - 0.5, y - 0.5

    @property
    def rooms(self):
        return [self.run.maze.grid.place(room) for _, room in self.run.footsteps]
