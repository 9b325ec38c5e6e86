"""The strip above the board: the level, the clock, what is held, and what there is to beat."""

from math import ceil

from game.look.colours import WATER, faded, rgb
from game.look.things import gem_marker, key_marker, pick_marker
from game.maze.maze import Maze
from game.maze.things.door import Door
from game.maze.things.gem import Gem
from game.rules.hazards.flood import Flood
from game.rules.level import Level
from game.rules.modes.game import Game
from game.rules.run import LAST_SECONDS, Run
from game.rules.ticks import clock_text, to_seconds
from game.ui.board.markers import draw_marker
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import CLOCK, NAME, SMALL, SMALL_BOLD, STRONG
from game.ui.drawing.painter import CENTRE, RIGHT, Painter
from game.ui.play.ghost_gap import GhostGap
from game.ui.widgets.phrases import level_text, penalty_text
from game.words import _, translate_name

CLOSE_BEHIND = 4  # rooms; water that is nearer is shown as a warning

_ROW_HEIGHT = 64
_MIDDLE_WIDTH = 400
_NARROWEST_STRIP = 860
_TIP_HEIGHT = 24
_MARKER_RADIUS = 13
_KEY_WIDTH = 22
_PICK_WIDTH = 24
_COUNTED_PICK_WIDTH = 42  # of one pick with a number beside it
_GEMS_WIDTH = 60
_GAP_WIDTH = 62
_GAP_HEIGHT = 28
_AHEAD = rgb(0x7FF0B4)
_LARGE_PICK_RADIUS = 16
_LARGE_PICK_WIDTH = 28
_DIM = 0.35  # the opacity of a key that is still to be fetched, and of a pick that is spent


def _strip_height(painter: Painter) -> float:
    """In a tall window, the clock has a row of its own."""
    return 2 * _ROW_HEIGHT if painter.tall else _ROW_HEIGHT


def board_area(painter: Painter, box: Box, with_tip: bool = False) -> Box:
    """Return what is left below the strip, and above the line for a tip."""
    _strip, below_strip = box.inset(20, 6).cut_top(_strip_height(painter), 4)
    area, _tip = below_strip.cut_bottom(_TIP_HEIGHT if with_tip else 0)
    return area


def paint_sides(painter: Painter, box: Box, board: Box, game: Game, goal: str, aside: str) -> Box:
    """Paint the level on the left and the goal on the right, and return the middle of the strip.

    The sides are in line with the board's edges, unless the board is too narrow for that.
    """
    palette = painter.palette
    strip, _below = box.inset(20, 6).cut_top(_strip_height(painter))
    strip = strip.centred(max(board.width, _NARROWEST_STRIP), strip.height)
    left, right = strip.cut_right(180, 10)
    if painter.tall:
        _first_row, middle = strip.cut_top(_ROW_HEIGHT)
    else:
        middle = strip.centred(_MIDDLE_WIDTH, _ROW_HEIGHT)
        left = left.left_of(middle, 0)
    painter.text(translate_name(game.level.title), left.line(20), NAME, palette.paper)
    painter.text(_level_text_within(painter, game.level, left.width), left.line(46), SMALL, palette.muted)
    painter.text(goal, right.line(20), NAME, palette.accent, RIGHT)
    painter.text(aside, right.line(46), SMALL, palette.muted, RIGHT)
    return middle


def _level_text_within(painter: Painter, level: Level, width: float) -> str:
    """Return the level's description, without its last part if the whole is too wide."""
    text = level_text(level)
    if painter.measure(text, SMALL) <= width:
        return text
    return text.rsplit("  ·  ", maxsplit=1)[0]


def paint_tip(painter: Painter, box: Box, text: str) -> None:
    _above, line = box.cut_bottom(_TIP_HEIGHT)
    painter.text(text, line, STRONG, painter.palette.accent, CENTRE)


def clock_line(middle: Box) -> Box:
    """Return the line in the middle of the strip that holds the time, or the countdown."""
    return middle.line(29)


def paint_clock(
    painter: Painter, box: Box, game: Game, run: Run, with_time: bool = True, gap: GhostGap | None = None
) -> None:
    """Paint the time with the notes on both sides of it. Without the time, there is room for a countdown."""
    palette = painter.palette
    seconds = run.seconds
    if game.clock_counts_down and run.seconds_left is not None:
        seconds = run.seconds_left
    time = clock_text(seconds)
    line = clock_line(box)
    if with_time:
        painter.text(time, line, CLOCK, palette.warning if _is_urgent(run) else palette.paper, CENTRE)

    clock = line.centred(painter.measure(time, CLOCK), 0)
    before = box.inset(-10, 0).left_of(clock, 14)
    overhang = 0 if painter.tall else 60  # In a tall window, the box is already as wide as the strip.
    after = box.inset(-overhang, 0).right_of(clock, 14)
    if gap:
        pill, after = after.cut_left(_GAP_WIDTH, gap=12)
        _paint_ghost_gap(painter, pill.line(30).inset(0, -_GAP_HEIGHT / 2), gap)
    # A note stands in the middle of its side, or moves up or down to share the side with a second note.
    flood = run.hazard(Flood)
    penalty = run.hints * run.rules.hint_cost
    if penalty:
        text = _("{penalty} hint", penalty=penalty_text(penalty, game.clock_counts_down))
        painter.text(text, after.line(48) if run.maze.pickups else after, SMALL_BOLD, palette.warning)
    if run.limit:
        if not game.clock_counts_down:
            _paint_time_left(painter, before.line(44) if flood else before, run)
        paint_bar(painter, box, 1 - run.clock / run.limit, _is_urgent(run))
    if flood:
        _paint_water(painter, before.line(22) if run.limit else before, run, flood)
    # The picks have the clock's left side to themselves, unless a note stands there.
    is_left_free = not flood and not (run.limit and not game.clock_counts_down)
    if is_left_free:
        _spare, picks = before.line(30).cut_right(_LARGE_PICK_WIDTH * run.maze.digs)
        _paint_picks(painter, picks, run, _LARGE_PICK_RADIUS)
    paint_holdings(painter, after.line(22 if penalty else 30), run, with_picks=not is_left_free)


def _paint_ghost_gap(painter: Painter, pill: Box, gap: GhostGap) -> None:
    """The sign tells ahead from behind without colour. A gap that is only the last one known is dim."""
    if gap.seconds is None:
        return
    is_ahead = gap.seconds < 0
    size = abs(gap.seconds)
    figure = f"{size:.1f}" if size < 99.9 else f"{min(size, 999):.0f}"
    colour = _AHEAD if is_ahead else painter.palette.warning
    with painter.fading(1 if gap.is_current else 0.5):
        painter.panel(pill, faded(colour, 0.2), pill.height / 2)
        painter.text(("−" if is_ahead else "+") + figure, pill, SMALL_BOLD, colour, CENTRE)


def paint_stopped_clock(painter: Painter, box: Box, seconds_left: float) -> Box:
    """Paint a clock that counts down while it waits for the run, and return a place for the countdown."""
    time = clock_text(seconds_left)
    line = clock_line(box)
    colour = painter.palette.warning if seconds_left < LAST_SECONDS else painter.palette.paper
    written = painter.text(time, line, CLOCK, colour, CENTRE)
    return line._replace(x=written.right + 20, width=40)


def _is_urgent(run: Run) -> bool:
    seconds_left = run.seconds_left
    return seconds_left is not None and seconds_left < LAST_SECONDS


def _paint_time_left(painter: Painter, box: Box, run: Run) -> None:
    rounded_up = (run.seconds_left or 0) + 0.9
    text = _("{time} left", time=clock_text(rounded_up, tenths=False))
    colour = painter.palette.warning if _is_urgent(run) else painter.palette.muted
    painter.text(text, box, SMALL_BOLD, colour, RIGHT)


def _paint_water(painter: Painter, box: Box, run: Run, flood: Flood) -> None:
    if run.tick < flood.start:
        text = _("Water in {seconds} s", seconds=ceil(to_seconds(flood.start - run.tick)))
        colour = WATER
    else:
        lead = run.lead
        text = _("Water {rooms} back", rooms=max(0, int(lead)))
        colour = painter.palette.warning if lead < CLOSE_BEHIND else WATER
    painter.text(text, box, SMALL_BOLD, colour, RIGHT)


def _paint_picks(painter: Painter, line: Box, run: Run, radius: float) -> None:
    """Fill the line with a pick for each of the maze's digs. Those that are spent are dim."""
    if not run.maze.digs:
        return
    for number, place in enumerate(line.columns(run.maze.digs)):
        with painter.fading(1 if number < run.walker.digs_left else _DIM):
            draw_marker(painter, pick_marker(painter.palette.ink), (place.centre_x, line.y), radius)


def paint_digs(painter: Painter, line: Box, run: Run) -> Box:
    """Paint the digs left at the start of a line of holdings, and return the rest of the line.

    Where a row of picks would crowd the keys and gems out, one pick and a number stand for it.
    """
    if holdings_width(run.maze, counts_picks=False) <= line.width:
        picks, rest = line.cut_left(_PICK_WIDTH * run.maze.digs, gap=4)
        _paint_picks(painter, picks, run, _MARKER_RADIUS)
        return rest
    counted, rest = line.cut_left(_COUNTED_PICK_WIDTH)
    pick, number = counted.cut_left(_PICK_WIDTH, gap=2)
    digs_left = run.walker.digs_left
    with painter.fading(1 if digs_left else _DIM):
        draw_marker(painter, pick_marker(painter.palette.ink), (pick.centre_x, line.y), _MARKER_RADIUS)
    painter.text(str(digs_left), number, SMALL_BOLD, painter.palette.paper)
    return rest


def holdings_width(maze: Maze, counts_picks: bool) -> float:
    """Return the width of a maze's picks, keys and gems. With `counts_picks`, the picks are a number."""
    width = _KEY_WIDTH * len(maze.things_of(Door))
    if maze.things_of(Gem):
        width += _GEMS_WIDTH
    if counts_picks:
        return width + min(_COUNTED_PICK_WIDTH, _PICK_WIDTH * maze.digs)
    return width + _PICK_WIDTH * maze.digs


def paint_holdings(painter: Painter, box: Box, run: Run, with_picks: bool = True) -> None:
    """Paint the digs left, the maze's keys, dim until they are fetched, and the count of its gems."""
    palette = painter.palette
    if with_picks and run.maze.digs:
        box = paint_digs(painter, box, run)
    x = box.x + 8
    for number, door in enumerate(run.maze.things_of(Door)):
        with painter.fading(1 if door.key in run.taken else _DIM):
            draw_marker(painter, key_marker(number, palette.ink), (x, box.y), _MARKER_RADIUS)
        x += _KEY_WIDTH
    if gems := run.maze.things_of(Gem):
        draw_marker(painter, gem_marker(palette.ink), (x, box.y), _MARKER_RADIUS)
        painter.text(f"{run.gems}/{len(gems)}", Box(x + 14, box.y, 60, 0), SMALL_BOLD, palette.paper)


def paint_bar(painter: Painter, box: Box, share: float, urgent: bool = False) -> None:
    """Paint a thin bar at the bottom of the box, with that share of it filled."""
    palette = painter.palette
    track = Box(box.centre_x - 76, box.bottom - 9, 152, 4)
    filled, _empty = track.cut_left(track.width * share)
    painter.panel(track, palette.raised)
    painter.panel(filled, palette.warning if urgent else palette.accent)
