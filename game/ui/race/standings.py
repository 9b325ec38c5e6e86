"""How a race stands: the bar to the exit, and each runner's name, wins and state."""

from dataclasses import replace
from math import ceil, floor, inf

from game.look.colours import LIVERIES
from game.look.markers import entrance_marker, exit_marker
from game.maze.guide import Guide
from game.maze.work import WAITING, Job, Work
from game.rules.events import Outcome
from game.rules.modes.race import WINS_NEEDED, Entrant, Race
from game.rules.run import Run
from game.rules.ticks import to_seconds
from game.ui.board.markers import draw_marker, draw_walker
from game.ui.drawing.box import Box
from game.ui.drawing.easing import approach
from game.ui.drawing.fonts import SMALL, SMALL_BOLD
from game.ui.drawing.painter import Painter
from game.ui.play.hud import holdings_width, paint_digs, paint_holdings
from game.words import _, ngettext

CHECKPOINTS = 4  # evenly along the route; the last is the exit
BAR_LAG = 0.25  # seconds
SEARCHING_SECONDS = 0.002  # of each frame
WIN_SPACING = 2.8  # from one dot to the next, in their radii

# These are in layout units.
STAGGER = 4  # between the heights of the runners on the bar, so that none hides another
BADGE_WIDTH = 22
NAME_GAP = 10
WINS_WIDTH = 46
NARROWEST_STATE = 40
NARROWEST_NAME = 60


class Bar:
    """A line from the entrance to the exit, with a few checkpoints on it.

    Each runner stands on the furthest checkpoint that it has passed, and never goes back. A bar that
    followed every step would tell a player at once when they had taken a wrong turn.
    """

    def __init__(self, race: Race) -> None:
        self._race = race
        self._checkpoints = [0] * len(race.entrants)
        self._shares = [0.0] * len(race.entrants)  # how far along the bar each runner is drawn
        # With digs, a search after each wall's move would stall a frame, so the bar lags a little instead.
        self._guide = race.first_guide
        is_costly = race.onlooker.rules.shifting and race.onlooker.maze.digs
        self._searching = Job(self._follow_walls()) if is_costly else None

    def _follow_walls(self) -> Work[None]:
        """Keep replacing the guide with one that has searched a newer copy of the walls."""
        maze = self._race.onlooker.maze
        while True:
            if maze.sides != self._guide.maze.sides:
                guide = Guide(replace(maze, sides=bytes(maze.sides)))
                yield from guide.prepare()
                self._guide = guide
            yield WAITING

    def _steps_to_go(self, run: Run) -> float:
        state = run.walker.state
        if self._searching is None or not self._guide.knows(state):
            return self._race.steps_to_go(run)
        steps = self._guide.steps_left(state)
        return inf if steps is None else steps

    def update(self, seconds: float) -> None:
        race = self._race
        if self._searching:
            self._searching.run(SEARCHING_SECONDS)
        steps_from_entrance = self._steps_to_go(race.onlooker)
        for index, share in enumerate(self._shares):
            to_go = self._steps_to_go(race.runs[index]) / steps_from_entrance
            if to_go < 1:
                passed = floor((1 - to_go) * CHECKPOINTS)
                self._checkpoints[index] = max(self._checkpoints[index], passed)
            self._shares[index] = approach(share, self._checkpoints[index] / CHECKPOINTS, seconds, BAR_LAG)

    def paint(self, painter: Painter, box: Box) -> None:
        palette = painter.palette
        track = box.inset(12, 0)
        y = box.centre_y
        entrance = track.x, y
        goal = track.right, y
        painter.line(entrance, goal, half_width=2, colour=palette.rule)
        for checkpoint in range(1, CHECKPOINTS):
            painter.disc((track.x + track.width * checkpoint / CHECKPOINTS, y), 5, palette.rule)
        draw_marker(painter, entrance_marker(palette.ink), entrance, radius=13)
        draw_marker(painter, exit_marker(palette.ink), goal, radius=14)

        count = len(self._shares)
        top = y - STAGGER * (count - 1) / 2
        leader_last = sorted(range(count), key=lambda index: self._shares[index])
        for index in leader_last:
            centre = track.x + track.width * self._shares[index], top + STAGGER * index
            livery = LIVERIES[self._race.entrants[index].number - 1]
            draw_walker(painter, centre, radius=9, gaze=(1, 0), livery=livery)


def result_text(race: Race, run: Run) -> str:
    """A runner's time, fate or steps to go. Times are in hundredths, since a tick can decide a race."""
    if run.outcome is Outcome.CLEARED:
        minutes, seconds = divmod(round(run.seconds, 2), 60)
        return f"{minutes:.0f}:{seconds:05.2f}"
    if run.outcome:
        return _(run.outcome)
    if race.is_stranded(run) or race.steps_to_go(run) == inf:
        return _("no way out")
    return ngettext("{count:,} step to go", "{count:,} steps to go", int(race.steps_to_go(run)))


def paint_wins(painter: Painter, box: Box, entrant: Entrant, wins: int, radius: float = 4) -> Box:
    """Paint a dot for each win that a match needs, at the left of the box. Returns the rest of the box."""
    own_colour = LIVERIES[entrant.number - 1].colour
    for index in range(WINS_NEEDED):
        centre = box.x + radius * (1 + WIN_SPACING * index), box.centre_y
        painter.disc(centre, radius, own_colour if index < wins else painter.palette.rule)
    _dots, rest = box.cut_left(radius * WIN_SPACING * WINS_NEEDED, gap=radius * 2)
    return rest


def paint_label(painter: Painter, box: Box, race: Race, index: int, wins: int, keys: str) -> None:
    """Paint a runner's badge, name and wins, and then its state or else what it holds.

    `keys` names what steers the runner, and is its state until the race starts.
    """
    entrant, run = race.racers[index]
    livery = LIVERIES[entrant.number - 1]
    badge, rest = box.cut_left(BADGE_WIDTH, gap=7)
    draw_walker(painter, (badge.centre_x, badge.centre_y), radius=10, gaze=(0, 0), livery=livery)
    # A long name gives way to what the runner holds.
    least_holdings = holdings_width(run.maze, counts_picks=True)
    name_area, _wins_area = rest.cut_right(WINS_WIDTH)
    if run.maze.digs:
        spare_width = max(0, name_area.width - NARROWEST_NAME)
        name_area, _holdings_area = name_area.cut_right(min(least_holdings + NAME_GAP, spare_width))
    name = painter.text(entrant.name, name_area, SMALL_BOLD, livery.colour)
    rest = paint_wins(painter, rest.right_of(name, gap=NAME_GAP), entrant, wins)

    state = _state_text(race, index, keys)
    if state and rest.width > NARROWEST_STATE:
        colour = painter.palette.paper if race.tick > 0 else painter.palette.muted
        painter.text(state, rest, SMALL, colour)
    elif rest.width > least_holdings:
        paint_holdings(painter, rest.line(rest.height / 2), run)
    elif run.maze.digs and rest.width > NARROWEST_STATE:
        paint_digs(painter, rest.line(rest.height / 2), run)  # The board shows who has which key and gem.


def _state_text(race: Race, index: int, keys: str) -> str:
    """What there is to say about a runner. It is empty while the runner is under way."""
    run = race.runs[index]
    if race.is_out(run):
        return result_text(race, run)
    if race.tick == 0:
        return keys
    if ticks_to_wait := race.wait_of(index):
        return _("starts in {seconds}", seconds=ceil(to_seconds(ticks_to_wait)))
    return ""
