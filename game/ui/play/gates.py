"""One run's gates and levers, which swing round whenever a lever is pulled."""

from math import pi, sin

from game.look.colours import GATE, STANDARD, faded
from game.look.markers import Group, Marker, disc
from game.look.things import LEVER_TILT, Sprite, gate_marker, sprites_of, tilted_lever_marker
from game.maze.grids.grid import Room
from game.rules.run import Run
from game.ui.drawing.easing import clamp, smooth

GATE_SPRITES = "gate", "lever"

TURNING_SECONDS = 0.3
LEVER_HOP = 1.9  # in a marker's radii
HALO_SECONDS = 0.8
SWELLING = 0.45  # how much larger a gate is half way round


class Gates:
    def __init__(self, run: Run) -> None:
        self._run = run
        self._at_start = [
            sprite for sprite in sprites_of(run.maze, STANDARD.ink) if sprite.name in GATE_SPRITES
        ]
        self.sprites = self._at_start
        self._is_turned = False
        self._turn = 0.0  # from 0, as at the start, to 1, turned round
        self._pulled: Room | None = None
        self._halo_left = 0.0  # seconds

    def update(self, seconds: float, calm: bool) -> None:
        is_turned = self._run.walker.state.inventory.gates_turned
        if is_turned != self._is_turned:
            self._is_turned = is_turned
            self._halo_left = HALO_SECONDS
            self._pulled = self._run.walker.room
        if self._halo_left == 0:
            return
        self._halo_left = max(0.0, self._halo_left - seconds)
        change = 1 if calm else seconds / TURNING_SECONDS
        if not is_turned:
            change = -change
        self._turn = clamp(self._turn + change)
        self.sprites = [sprite._replace(marker=self._marker_of(sprite, calm)) for sprite in self._at_start]

    def _marker_of(self, sprite: Sprite, calm: bool) -> Marker:
        if sprite.name == "lever":
            return self._lever(sprite, calm)
        grid = self._run.maze.grid
        tail, head = sprite.rooms
        bearing = grid.bearing(tail, grid.way_to(tail, head)) + pi * smooth(self._turn)
        chevrons = gate_marker(STANDARD.ink, bearing)
        if self._halo_left == 0:
            return chevrons
        size = 1 + SWELLING * sin(pi * self._turn)
        return [*self._halo(calm), Group(0, 0, size, chevrons)]

    def _lever(self, sprite: Sprite, calm: bool) -> Marker:
        """The lever that was pulled hops aside for a moment, or else the player would hide its throw."""
        lever = tilted_lever_marker(STANDARD.ink, LEVER_TILT * (1 - 2 * smooth(self._turn)))
        if calm or sprite.rooms != (self._pulled,):
            return lever
        age = 1 - self._halo_left / HALO_SECONDS
        lift = smooth(age / 0.1) * smooth((1 - age) / 0.4)
        _x, y = sprite.place
        is_in_top_row = y < 1  # where a hop upwards would take it off the board
        hop = LEVER_HOP if is_in_top_row else -LEVER_HOP
        return [Group(0, hop * lift, 1 + SWELLING * lift, lever)]

    def _halo(self, calm: bool) -> Marker:
        """A disc that spreads behind each gate, so that the pull is noticed however far away the gate is."""
        age = 1 - self._halo_left / HALO_SECONDS
        radius = 1.7 if calm else 2.5 - 1.7 * (1 - age) ** 3
        opacity = 0.6 * smooth(age / 0.12) * (1 - smooth(age))
        return [disc(radius, faded(GATE, opacity))]
