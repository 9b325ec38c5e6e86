"""All the runners on one board."""

from collections.abc import Sequence
from math import dist

from game.files.settings import Settings
from game.look.palette import LIVERIES, STANDARD
from game.look.things import sprites_of
from game.rules.events import Event, EventKind, Outcome
from game.rules.hazards.flood import Flood
from game.rules.modes.race import Race
from game.ui.board.board import SIDES, Board, RoomTable
from game.ui.board.camera import Camera
from game.ui.board.markers import draw_ends, draw_things, draw_walker, marker_radius
from game.ui.board.renderer import Renderer
from game.ui.drawing.easing import smooth
from game.ui.drawing.painter import Painter
from game.ui.play.effects import Bursts, draw_cue, draw_shifting
from game.ui.play.runner import NUDGE_SECONDS, Runner
from game.ui.play.signposts import Signposts
from game.ui.race.trail import Trail

_CORNERS = (-1, -1), (1, -1), (1, 1), (-1, 1)  # by the runner's number


class SharedView:
    def __init__(self, race: Race, board: Board, settings: Settings) -> None:
        self._race, self._board, self._settings, maze = race, board, settings, race.onlooker.maze
        self._runners = [Runner(run, LIVERIES[each.number - 1]) for each, run in race.racers]
        self._trails = [Trail(*racer) for racer in race.racers]
        self._signposts = [Signposts(run) for each, run in race.racers if not each.solver]
        self._things, self._bursts, self._age = list(sprites_of(maze, STANDARD.ink)), Bursts(), 0.0
        board.from_entrance = RoomTable(maze.depths) if race.runs[0].hazard(Flood) else None

    def react(self, events: Sequence[Sequence[Event]]) -> None:
        for runner, trail, own in zip(self._runners, self._trails, events, strict=False):
            for kind, room in own:
                if kind in (EventKind.WALL_OPENED, EventKind.WALL_CLOSED):
                    trail.forget(room)
                elif self._settings.reduced_motion:
                    continue
                elif kind is EventKind.BUMPED:
                    runner.nudge = NUDGE_SECONDS
                elif kind in (EventKind.PICKED_UP, EventKind.JUMPED, EventKind.ENDED) and runner.livery:
                    self._bursts.add(runner.run.maze.grid.centre(room), runner.livery.colour)
        for _, room in events[-1]:
            self._board.set(SIDES, room, self._race.onlooker.maze.sides[room])

    def update(self, seconds: float) -> None:
        self._age += seconds
        self._board.settled = max(self._board.settled, smooth(self._age / 0.3))
        for runner in self._runners:
            runner.update(seconds, self._race.between_ticks)
        for signposts in self._signposts:
            signposts.update(seconds)
        self._bursts.update(seconds)
        if flood := self._race.runs[0].hazard(Flood):
            self._board.water = flood.front(self._race.tick)

    def draw(self, painter: Painter, renderer: Renderer, camera: Camera) -> None:
        race, palette, calm = self._race, painter.palette, self._settings.reduced_motion
        maze = race.onlooker.maze
        renderer.draw(painter, self._board, camera)
        for runner, trail in zip(self._runners, self._trails, strict=True):
            trail.draw(painter, camera, None if runner.run.outcome else runner.place)
        draw_shifting(painter, camera, race.onlooker, lambda _: True)
        self._draw_things(painter, camera)
        draw_ends(painter, camera, maze, self._age + 1, ripple=not calm)
        out = [runner for runner in self._runners if runner.run.outcome is not Outcome.CLEARED]
        for each, runner in zip(race.entrants, self._runners, strict=True):
            if runner in out:
                # Those who meet shrink and step aside, so that none hides another or the entrance.
                others = [other.place for other in out if other is not runner]
                nearest = min(
                    dist(runner.place, place) for place in (*others, maze.grid.centre(maze.entrance))
                )
                crowd, (x, y) = 1 - smooth(nearest / 0.8), _CORNERS[each.number - 1]
                reach = maze.grid.marker * 0.55 * crowd
                with painter.fading(0.45 if runner.run.outcome else 1):
                    runner.draw(painter, camera, 0.95 - 0.3 * crowd, palette.accent, (x * reach, y * reach))
        self._bursts.draw(painter, camera)
        for room, colour in (
            () if race.tick else ((maze.entrance, palette.accent), (maze.exit, palette.ghost))
        ):
            with painter.clipped(camera.box):
                draw_cue(painter, camera.centre_of(room), marker_radius(camera), colour, self._age, calm)
        for signposts in self._signposts:
            signposts.draw(painter, camera)

    def _draw_things(self, painter: Painter, camera: Camera) -> None:
        """A thing stays until all who still run have taken it, and bears the marks of those who have."""
        racers, radius = self._race.racers, marker_radius(camera)
        running = [run for _, run in racers if not run.outcome] or self._race.runs
        for thing in self._things:
            if all(thing.until in run.taken for run in running):
                continue
            draw_things(painter, camera, [thing])
            x, y = camera.point(thing.place)
            for each in (each for each, run in racers if thing.until in run.taken):
                dx, dy = _CORNERS[each.number - 1]
                place = x + dx * radius * 0.8, y + dy * radius * 0.8
                draw_walker(painter, place, max(3.5, radius * 0.4), (0, 0), LIVERIES[each.number - 1])
