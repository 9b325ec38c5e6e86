"""The screen for a world that has just been cleared: the player's routes and times, and the next world."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import ceil

from game.files.progress import CampaignProgress, main_path
from game.files.records.records import replay_of
from game.files.records.rows import StoredRun
from game.files.tiers.reading import TierFile
from game.look.level_palettes import palette_of
from game.maze.generate.build import settle
from game.maze.maze import Maze
from game.maze.work import SLICE, Job, Work
from game.rules.escape import demand_of
from game.rules.events import Outcome
from game.rules.level import Level, Rules
from game.rules.perfect import perfect_seconds
from game.rules.review import as_walked, rooms_of
from game.rules.session import Playback, Session
from game.rules.ticks import clock_text, whole_tenths
from game.ui.board.board import PATH, Board
from game.ui.board.camera import Camera
from game.ui.board.markers import draw_ends
from game.ui.controls.actions import Action
from game.ui.drawing.box import Box
from game.ui.drawing.easing import pop
from game.ui.drawing.fonts import BODY, HEADING, NAME, STRONG
from game.ui.drawing.painter import CENTRE, Painter
from game.ui.screens.screen import Context
from game.ui.screens.solo.celebration import CelebrationScreen
from game.ui.screens.world_icons import paint_world_icon
from game.ui.widgets.footer import Offer
from game.ui.widgets.page import page
from game.ui.widgets.phrases import dotted
from game.ui.widgets.progress import paint_best_medal
from game.words import _, translate_name

MOST_CARDS = 8  # A longer world shows its last levels, and all of them count towards its time.
_WORK_SECONDS = 0.008  # of each frame
_TICKS_PER_PAUSE = 40
_CARD_GAP = 18
_WIDEST_CARD = 400
_EXTRA_HEIGHT = 50  # A card is at most so much taller than it is wide.
_MEDAL_RADIUS = 22
_MEDAL_DELAY = 0.2  # Each medal pops up this many seconds after the one before it.
_MEDAL_SECONDS = 0.3


@dataclass
class _Card:
    """A level and the finest run on it. The maze and its board come once the run has been played again."""

    level: Level
    run: StoredRun
    maze: Maze | None = None
    board: Board | None = None


class WorldClearedScreen(CelebrationScreen):
    def __init__(
        self,
        context: Context,
        world: TierFile,
        play: Callable[[Level], object],
        show_ending: Callable[[], object] | None,
    ) -> None:
        """The screen leads on to the ending if it is given one, and otherwise plays the next world."""
        super().__init__(context)
        self.title = f"{world.name} - world cleared"
        self.palette = palette_of(world.levels[0].palette)
        self._world = world
        progress = CampaignProgress(context.records, self.settings.gentle)
        self._cards = []
        for level in main_path(world.levels):
            if run := progress.of(level).finest:
                self._cards.append(_Card(level, run))
        self._total_tenths = sum(whole_tenths(card.run.seconds) for card in self._cards)
        self._perfect_tenths = Job(self._review())

        self._next_world = None
        self._way_on = Offer(Action.CONFIRM, "", context.back)
        if show_ending:
            self._way_on = Offer(Action.CONFIRM, _("Go on"), show_ending)
        elif following := progress.next_world(context.campaign.files, world):
            self._next_world = following.world
            self._way_on = Offer(Action.CONFIRM, _("Next world"), partial(play, following.level))
        # Esc must not skip the ending, which comes only once.
        self._way_back = Offer(Action.BACK, "", show_ending) if show_ending else self.back_offer()

    def _review(self) -> Work[int]:
        """Give each card its board, and return the time of a perfect run through them all, in tenths."""
        perfect_tenths = 0
        played: list[tuple[Maze, Rules]] = []
        for card in reversed(self._cards):
            game = self.context.campaign.game_of(card.run).game
            level = game.level if game else self.context.paced(card.level)
            settled = yield from settle(level.recipe, demand_of(level.rules))
            if len(played) < MOST_CARDS:
                card.board = yield from _board_with_route(settled.maze, level.rules, card.run)
                card.maze = settled.maze
            played.append((settled.maze, level.rules))
        for maze, rules in played:
            seconds = yield from perfect_seconds(maze, rules)
            perfect_tenths += whole_tenths(seconds)
        return perfect_tenths

    def offers(self) -> list[Offer]:
        return [self._way_on, self._way_back]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._perfect_tenths.run(_WORK_SECONDS)
        if not self._perfect_tenths.done:
            self.is_still = False

    def _summary(self) -> str:
        total = _("{time} in all", time=clock_text(self._total_tenths / 10))
        if self._perfect_tenths.result is None:
            return total
        behind = (self._total_tenths - self._perfect_tenths.result) / 10
        if behind <= 0:
            return dotted(total, _("as quick as a perfect run"))
        return dotted(total, _("{seconds:,.1f} s behind a perfect run", seconds=behind))

    def paint(self, painter: Painter, box: Box) -> None:
        self.paint_confetti(painter)
        heading = _("{level} cleared", level=translate_name(self._world.name))
        icon = partial(paint_world_icon, painter, self._world)
        rest = self.paint_banner(painter, page(box), heading, self._summary(), icon)
        if self._way_on.label:
            rest, button = rest.cut_bottom(84, 22)
            self._paint_button(painter, button)
        shown = self._cards[-MOST_CARDS:]
        places = _card_places(rest, len(shown), most_columns=2 if painter.tall else 4)
        for number, (card, place) in enumerate(zip(shown, places, strict=True), start=1):
            medal_size = pop((self.age - number * _MEDAL_DELAY) / _MEDAL_SECONDS)
            self._paint_card(painter, place, card, medal_size)

    def _paint_card(self, painter: Painter, box: Box, card: _Card, medal_size: float) -> None:
        palette = painter.palette
        painter.panel(box, palette.panel, radius=16)
        is_small = box.height < 240
        picture, caption = box.inset(14, 14).cut_bottom(52 if is_small else 78, 4)
        if card.maze and card.board:
            camera = Camera.whole(card.maze.grid, picture, painter.scale)
            painter.palette = palette._replace(ink=palette.panel)  # The board's corners then match the card.
            self.context.renderer.draw(painter, card.board, camera)
            painter.palette = palette
            draw_ends(painter, camera, card.maze)
        name, figures = caption.inset(4, 0).rows(2)
        figures, medal = figures.cut_right(2 * _MEDAL_RADIUS)
        title = translate_name(card.level.title)
        style = NAME if painter.measure(title, NAME) <= name.width else STRONG
        painter.text(title, name, style, palette.paper)
        painter.text(clock_text(card.run.seconds), figures, NAME if is_small else HEADING, palette.muted)
        radius = min(_MEDAL_RADIUS, medal.height / 2) * medal_size
        if radius > 1:
            paint_best_medal(painter, (medal.centre_x, medal.centre_y), radius, card.run)

    def _paint_button(self, painter: Painter, box: Box) -> None:
        palette = painter.palette
        world = self._next_world
        if world is None:
            button = box.centred(320, 64)
            painter.panel(button, palette.accent, radius=16)
            painter.text(self._way_on.label, button, HEADING, palette.ink, CENTRE)
            painter.add_hotspot(button, self._way_on.do)
            return
        heading = _("Next: {tier}", tier=translate_name(world.name))
        description = translate_name(world.description)
        words_width = max(painter.measure(heading, HEADING), painter.measure(description, BODY))
        button = box.centred(max(400, words_width + 124), box.height)
        painter.panel(button, palette.accent, radius=16)
        painter.add_hotspot(button, self._way_on.do)
        icon, words = button.inset(14, 10).cut_left(64, 16)
        painter.panel(icon, palette_of(world.levels[0].palette).panel)
        paint_world_icon(painter, world, (icon.centre_x, icon.centre_y), 23)
        painter.text(heading, words.line(18) if description else words, HEADING, palette.ink)
        painter.text(description, words.line(50), BODY, palette.ink)


def _board_with_route(maze: Maze, rules: Rules, stored: StoredRun) -> Work[Board]:
    """Play a stored run again, and lay its way on a board. A run that cannot be played leaves it bare."""
    replay = replay_of(stored)
    if replay is None:
        return Board.of(maze)
    session = Session(maze, rules, Playback(replay))
    (run,) = session.runs
    while not run.outcome and run.seconds <= stored.seconds:
        session.play(_TICKS_PER_PAUSE)
        yield None
    if run.outcome is not Outcome.CLEARED:
        return Board.of(maze)
    walked = yield from as_walked(run)
    board = Board.of(walked)
    board.route_is_walked = True
    for steps, passage in enumerate(walked.passages(rooms_of(run)), 1):
        board.join(PATH, *passage)
        if steps % SLICE == 0:
            yield None
    return board


def _card_places(box: Box, count: int, most_columns: int) -> list[Box]:
    """Share the cards out evenly among as few rows as it takes, and centre each row."""
    row_count = ceil(count / most_columns)
    columns = ceil(count / row_count)
    pitch = min(_WIDEST_CARD + _CARD_GAP, (box.width + _CARD_GAP) / columns)
    table = box.centred(box.width, row_count * (pitch + _EXTRA_HEIGHT) - _CARD_GAP)
    places: list[Box] = []
    for row in table.rows(row_count, _CARD_GAP):
        in_row = min(columns, count - len(places))
        places += row.centred(in_row * pitch - _CARD_GAP, row.height).columns(in_row, _CARD_GAP)
    return places
