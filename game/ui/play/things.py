"""The things of a maze as its runners find them. `game.look.things` has their drawings."""

from collections.abc import Sequence

from game.look.colours import GATE, GEM, PORTAL, STANDARD, STAR, Colour
from game.look.things import Sprite, sprites_of
from game.maze.maze import Maze
from game.rules.events import Event, EventKind
from game.rules.run import Run
from game.ui.board.camera import Camera
from game.ui.board.markers import draw_things, draw_walker, marker_radius
from game.ui.drawing.painter import Painter
from game.ui.play.gates import GATE_SPRITES, Gates
from game.ui.play.runner import Runner

_BURST_COLOURS = {"door": STAR, "key": STAR, "gem": GEM, "portal": PORTAL, "lever": GATE}


def is_there(sprite: Sprite, run: Run) -> bool:
    """Whether a run has this sprite in its maze just now. Nothing else decides that, on any board."""
    return sprite.until not in run.taken


def burst_colour(sprite: Sprite) -> Colour:
    return _BURST_COLOURS[sprite.name]


class Things:
    def __init__(self, maze: Maze, runners: Sequence[Runner]) -> None:
        self._maze = maze
        self._runners = runners
        self._sprites = [
            sprite for sprite in sprites_of(maze, STANDARD.ink) if sprite.name not in GATE_SPRITES
        ]
        # Runners who have gates never share a board, since each turns their own.
        self._gates = Gates(runners[0].run)

    def update(self, seconds: float, calm: bool) -> None:
        self._gates.update(seconds, calm)

    def left(self) -> list[Sprite]:
        """The sprites to show. On a shared board, each stays while it is there for anyone who still runs."""
        if len(self._runners) == 1:
            run = self._runners[0].run
            return [sprite for sprite in self._sprites if is_there(sprite, run)] + self._gates.sprites
        running = [runner.run for runner in self._runners if not runner.run.outcome]
        if not running:
            return self._sprites  # the race is over, and the marks show who took what
        return [sprite for sprite in self._sprites if any(is_there(sprite, run) for run in running)]

    def touched_by(self, event: Event) -> list[Sprite]:
        """The sprites that an event concerns: a key with its door, both ends of a portal, or a lever."""
        if event.kind is EventKind.GATES_TURNED:
            return [sprite for sprite in self._gates.sprites if sprite.rooms == (event.room,)]
        if event.kind is EventKind.PICKED_UP:
            return [sprite for sprite in self._sprites if sprite.until == event.room]
        if event.kind is EventKind.JUMPED:
            ends = event.room, self._maze.twins[event.room]
            return [sprite for sprite in self._sprites if sprite.rooms[0] in ends]
        return []

    def draw(self, painter: Painter, camera: Camera, sprites: Sequence[Sprite]) -> None:
        if len(self._runners) == 1:
            draw_things(painter, camera, sprites)
            return
        for sprite in sprites:
            draw_things(painter, camera, [sprite])
            self._draw_marks(painter, camera, sprite)

    def _draw_marks(self, painter: Painter, camera: Camera, sprite: Sprite) -> None:
        """Draw a small likeness of each runner for whom the sprite is gone, in that runner's corner."""
        for runner in self._runners:
            if runner.livery and not is_there(sprite, runner.run):
                radius = marker_radius(camera)
                x, y = camera.point(sprite.place)
                dx, dy = runner.corner
                offset = radius * 0.8
                mark_radius = max(3.5, radius * 0.4)
                draw_walker(painter, (x + dx * offset, y + dy * offset), mark_radius, (0, 0), runner.livery)
