"""How a race stands: the bar to the exit, and each runner's name, wins and state."""

from math import ceil

from game.look.markers import entrance_marker, exit_marker
from game.look.palette import LIVERIES
from game.maze.things.door import Door
from game.maze.things.gem import Gem
from game.rules.events import Outcome
from game.rules.modes.race import WINS_NEEDED, Entrant, Race
from game.rules.run import Run
from game.rules.ticks import to_seconds
from game.ui.board.markers import draw_marker, draw_walker
from game.ui.drawing.box import Box
from game.ui.drawing.easing import approach
from game.ui.drawing.fonts import SMALL, SMALL_BOLD
from game.ui.drawing.painter import Painter
from game.ui.play.hud import paint_holdings
from game.words import _, ngettext

BEHIND = 0.12  # the share of the bar that lies before the entrance, for those who have gone astray


class Bar:
    """Each runner stands on it by the steps that it still has to go."""

    def __init__(self, race: Race) -> None:
        self._race, self.shares = race, [BEHIND] * len(race.entrants)

    def update(self, seconds: float) -> None:
        whole = self._race.steps_to_go(self._race.onlooker)
        for index, run in enumerate(self._race.runs[: len(self.shares)]):
            left = self._race.steps_to_go(run) / whole
            share = 1 - (1 - BEHIND) * left if left < 1 else BEHIND / left**2
            self.shares[index] = approach(self.shares[index], share, seconds, 0.12)

    def paint(self, painter: Painter, box: Box) -> None:
        palette, track, y = painter.palette, box.inset(12, 0), box.centre_y
        start = track.x + track.width * BEHIND
        painter.line((track.x, y), (start, y), 1, palette.raised)
        painter.line((start, y), (track.right, y), 2, palette.rule)
        draw_marker(painter, entrance_marker(palette.ink), (start, y), 13)
        draw_marker(painter, exit_marker(palette.ink), (track.right, y), 14)
        for index, each in sorted(enumerate(self._race.entrants), key=lambda pair: self.shares[pair[0]]):
            place = track.x + track.width * self.shares[index], y + 4 * index - 2 * len(self.shares) + 2
            draw_walker(painter, place, 9, (1, 0), LIVERIES[each.number - 1])


def result_text(race: Race, run: Run) -> str:
    """Times are in hundredths, since a tick can decide a race."""
    if run.outcome is Outcome.CLEARED:
        minutes, seconds = divmod(round(run.seconds, 2), 60)
        return f"{minutes:.0f}:{seconds:05.2f}"
    return _(run.outcome) or ngettext(
        "{count:,} step to go", "{count:,} steps to go", int(race.steps_to_go(run))
    )


def paint_wins(painter: Painter, box: Box, entrant: Entrant, wins: int, radius: float = 4) -> Box:
    """At the box's left. Returns the room beside them."""
    for won in range(WINS_NEEDED):
        place = box.x + radius * (1 + 2.8 * won), box.centre_y
        painter.disc(
            place, radius, LIVERIES[entrant.number - 1].colour if won < wins else painter.palette.rule
        )
    return box.cut_left(radius * 2.8 * WINS_NEEDED, radius * 2)[1]


def paint_label(painter: Painter, box: Box, race: Race, index: int, wins: int, keys: str) -> None:
    """`keys` is shown until the race starts."""
    (entrant, run), palette = race.racers[index], painter.palette
    livery, (badge, rest) = LIVERIES[entrant.number - 1], box.cut_left(22, 7)
    draw_walker(painter, (badge.centre_x, badge.centre_y), 10, (0, 0), livery)
    name = painter.text(entrant.name, rest.cut_right(46)[0], SMALL_BOLD, livery.colour)
    rest = paint_wins(painter, rest.right_of(name, 10), entrant, wins)
    wait = ceil(to_seconds(race.wait_of(index))) * bool(race.tick)
    state = (
        result_text(race, run)
        if run.outcome
        else _("starts in {seconds}", seconds=wait)
        if wait
        else keys * (not race.tick)
    )
    if state and rest.width > 40:
        painter.text(state, rest, SMALL, palette.paper if race.tick else palette.muted)
    elif rest.width > 22 * len(run.maze.things_of(Door)) + 60 * bool(run.maze.things_of(Gem)):
        paint_holdings(painter, rest.line(rest.height / 2), run)
