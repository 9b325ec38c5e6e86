"""What a session puts on the board: the player, the thread, the hint, fog, things and the ghost."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from math import dist

from game.look.palette import GEM, PORTAL, RED, STANDARD, STAR, Colour, faded
from game.look.things import Sprite, sprites_of
from game.maze.grids.grid import Room
from game.maze.grids.strokes import points_of
from game.maze.guide import Guide
from game.maze.work import Job
from game.rules.events import Event, EventKind
from game.rules.hazards.flood import Flood
from game.rules.hazards.shifting import Shifting
from game.ui.board.board import SHADE, SIDES, THREAD, Board, RoomTable
from game.ui.board.camera import Camera
from game.ui.board.markers import draw_ends, draw_things, marker_radius
from game.ui.board.uniforms import line_widths
from game.ui.drawing.easing import approach, smooth
from game.ui.drawing.painter import Painter
from game.ui.play.effects import Bursts, draw_cue, draw_shifting
from game.ui.play.fog import Dimmer, Fog
from game.ui.play.hint import Hint
from game.ui.play.runner import NUDGE_SECONDS, Runner
from game.ui.play.signposts import Signposts

FOG_DELAY, FOG_SECONDS = 0.6, 1.2
REST_SECONDS = 2.0  # after which every fade, glide and burst is over
MAPPED = 4  # steps from the player's path that the minimap shows, where there is no fog
PREPARING_SECONDS = 0.002  # of a frame, for the hint's distances: a million rooms take about the countdown
_BURSTS = {"door": STAR, "key": STAR, "gem": GEM, "portal": PORTAL}


class Scene:
    def __init__(self, runners: Sequence[Runner], board: Board, guide: Guide) -> None:
        """A board that is not settled yet eases over from its carving, and its fog rolls in."""
        self.board, self.run = board, (run := runners[0].run)
        self._guide = Guide(run.maze) if run.hazard(Shifting) else guide
        self._preparing = Job(self._guide.prepare())
        self.player, *self._others = runners
        board.thread_colour = self.player.livery and self.player.livery.colour
        # The rooms that lead back to the entrance, in order. The last link is drawn up to the player.
        self._thread = {run.maze.entrance: None}
        self._shade, self._bursts = Dimmer(board, SHADE), Bursts()
        self._hint: Hint | None = None
        self._sight = Fog(board, run.walkable, run.rules.fog or MAPPED)
        self._things = list(sprites_of(run.maze, STANDARD.ink))
        self._signposts, self._age = Signposts(run), 0.0
        self._quiet, self._ripple = 0.0, 1.0
        board.fog = float(bool(run.rules.fog) and board.settled == 1)
        board.from_entrance = RoomTable(run.maze.depths) if run.hazard(Flood) else None

    def react(self, events: Sequence[Event], calm: bool) -> None:
        for kind, room in events:
            self.stir()
            if kind in (EventKind.MOVED, EventKind.JUMPED):
                self._enter(room)
            elif kind is EventKind.BUMPED and not calm:
                self.player.nudge = NUDGE_SECONDS
            elif kind is EventKind.HINT_HIDDEN and self._hint:
                self._hint.remove()
                self._hint = None
            elif kind in (EventKind.WALL_OPENED, EventKind.WALL_CLOSED):
                self._move_walls(room)
            if kind in (EventKind.PICKED_UP, EventKind.JUMPED) and not calm:
                self._burst(kind, room)
        if any(kind in (EventKind.WALL_OPENED, EventKind.WALL_CLOSED) for kind, _ in events):
            self._sight.look_from(self.run.walker.room)
            if self._hint:
                self._hint.redraw(self.run.walker.state)
        elif self._hint and any(kind is EventKind.MOVED for kind, _ in events):
            self._hint.follow(self.run.walker.state)

    def _burst(self, kind: EventKind, room: Room) -> None:
        """A key's is at its door too, and a portal's at both ends."""
        maze = self.run.maze
        for thing in self._things:
            if thing.until == room or (
                kind is EventKind.JUMPED and thing.rooms[0] in (room, maze.twins[room])
            ):
                self._bursts.add(thing.place, _BURSTS[thing.name])

    def _move_walls(self, room: Room) -> None:
        walls, board = self.run.maze, self.board
        self._guide.forget()
        board.set(SIDES, room, walls.sides[room])
        for way in set(walls.grid.sides_of(room)) - set(walls.onward(room)):
            board.join(THREAD, room, walls.grid.ahead(room, way), drawn=False)

    def update(self, seconds: float, between_ticks: float, calm: bool) -> None:
        self._age += seconds
        board, run = self.board, self.run
        board.settled = max(board.settled, smooth(self._age / 0.3))
        self._preparing.run(PREPARING_SECONDS)
        if run.hint_since is not None and not self._hint and self._preparing.done:
            self._hint = Hint(board, self._guide, run.walker.state, instant=calm)
        for runner in (self.player, *self._others):
            runner.update(seconds, between_ticks)
        for part in (self._shade, self._hint, self._sight, self._signposts, self._bursts):
            if part:
                part.update(seconds)
        if flood := run.hazard(Flood):
            board.water = flood.front(
                max([run.tick, *(each.run.tick for each in self._others if each.livery)])
            )
        if run.rules.fog:
            # Setting off early must not buy a longer look at the maze.
            hurried = board.fog + 4 * seconds if run.tick else 0
            board.fog = min(1.0, max(board.fog, hurried, smooth((self._age - FOG_DELAY) / FOG_SECONDS)))

        is_racing = any(not other.run.outcome for other in self._others)
        is_changing = (
            run.hazard(Flood) or run.hazard(Shifting) or board.layers.changed or not self._preparing.done
        )
        if is_racing or is_changing or not run.tick or run.outcome:
            self.stir()
        self._quiet += seconds
        self._ripple = approach(self._ripple, self._quiet < REST_SECONDS / 2, seconds, 0.15)

    def stir(self) -> None:
        self._quiet = 0.0

    @property
    def is_at_rest(self) -> bool:
        return self._quiet > REST_SECONDS

    def things(self) -> Iterator[Sprite]:
        """Those that are left. In fog, those that have been seen; but a key glows through, like the exit."""
        for thing in self._things:
            is_known = (
                self.board.fog < 1 or thing.name == "key" or any(map(self._sight.has_seen, thing.rooms))
            )
            is_known |= thing.name == "portal" and bool(self._hint and thing.rooms[0] in self._hint.rooms)
            if is_known and thing.until not in self.run.taken:
                yield thing

    def draw(self, painter: Painter, camera: Camera, with_ghosts: bool, calm: bool) -> None:
        """What stands on the board. The caller has drawn that, and clips to it."""
        palette, run, radius = painter.palette, self.run, marker_radius(camera)
        if run.rules.fog:
            painter.glow(
                camera.centre_of(run.maze.exit), radius * 6, faded(palette.ghost, 0.7 * self.board.fog)
            )
        thread_width, path_width = line_widths(painter, self.board, camera)
        self._draw_to_player(
            painter, camera, self._last(2), thread_width, self.board.thread_colour or palette.thread
        )
        if self._hint and len(first_link := list(islice(self._hint.rooms, 2))) > 1:
            self._draw_to_player(painter, camera, first_link, path_width, RED)
        draw_shifting(painter, camera, run, self._is_in_sight)
        draw_things(painter, camera, self.things())
        draw_ends(painter, camera, run.maze, self._age + 1, self._ripple * (not calm))
        for other in self._others:
            is_running = other.run.tick and not other.run.outcome
            if (with_ghosts or other.livery) and is_running and self._is_in_sight(other.run.walker.room):
                other.draw(painter, camera, 0.9, faded(palette.ghost, 0.8))
        # On the entrance the player is smaller, so that the lime shows all round.
        size = 0.66 + 0.3 * smooth(dist(self.player.place, run.maze.grid.centre(run.maze.entrance)))
        self.player.draw(painter, camera, size, palette.accent)
        self._bursts.draw(painter, camera)
        if not run.tick:
            own = self.board.thread_colour or palette.accent
            draw_cue(painter, camera.point(self.player.place), radius, own, self._age, calm)
            draw_cue(painter, camera.centre_of(run.maze.exit), radius, palette.ghost, self._age, calm)
        self._signposts.draw(painter, camera)

    def _is_in_sight(self, room: Room) -> bool:
        return not self.run.rules.fog or room in self._sight.in_sight

    def _draw_to_player(
        self, painter: Painter, camera: Camera, rooms: list[Room], width: float, colour: Colour
    ) -> None:
        """The end of a line whose first room is the player's, shortened if the player has left along it."""
        grid, walker = self.run.maze.grid, self.run.walker
        rooms = rooms[1:] if walker.other_room in rooms[1:] else rooms
        legs = [
            (room, behind, 1.0)
            for room, behind in pairwise(rooms)
            if behind in self.run.maze.neighbours(room)
        ]
        for beyond in {walker.room, walker.other_room} & set(self.run.walkable.neighbours(rooms[0])):
            here, there = (dist(self.player.place, grid.centre(room)) for room in (rooms[0], beyond))
            legs.append((rooms[0], beyond, here / (here + there)))
        for room, ahead, share in legs:
            for stroke in grid.passage(room, grid.way_to(room, ahead), share):
                for start, end in pairwise(map(camera.point, points_of(stroke))):
                    painter.line(start, end, width * camera.room_size, colour)

    def _last(self, count: int) -> list[Room]:
        """Of the thread's rooms, from the player's back."""
        return [*islice(reversed(self._thread), count)]

    def _enter(self, room: Room) -> None:
        """Unwind the thread into a room, or rewind it to there."""
        abandoned = []
        while room in self._thread and self._last(1) != [room]:
            abandoned.append(self._thread.popitem()[0])
        self._thread[room] = None
        for link in self.run.maze.passages([*abandoned, *self._last(2)] if abandoned else self._last(3)[1:]):
            self.board.join(
                THREAD, *link, drawn=not abandoned and link[1] in self.run.maze.neighbours(link[0])
            )
        self._shade.targets |= dict.fromkeys(abandoned, 255) | {room: 0}
        self._sight.look_from(room)
