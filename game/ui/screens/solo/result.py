"""The result of a run: the player's route over the shortest one, and how it went."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial

from game.files.campaign import PlayedGame
from game.look.colours import Colour, Livery
from game.look.level_palettes import palette_of
from game.look.things import dig_marker, minotaur_marker
from game.maze.codes import parse_code
from game.maze.grids.grid import Point, Room
from game.maze.work import Job, finish
from game.rules.events import Outcome
from game.rules.hazards.minotaur import Minotaur
from game.rules.perfect import crown_time, perfect_run
from game.rules.review import yardstick_of
from game.rules.run import Run
from game.rules.ticks import clock_text
from game.ui.board.camera import Camera
from game.ui.board.markers import draw_furnished, draw_marker, draw_walker, marker_radius
from game.ui.controls.actions import Action
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import CODE, SMALL
from game.ui.drawing.painter import RIGHT, Painter
from game.ui.play.advice import next_mark
from game.ui.play.rush_table import paint_rush_table
from game.ui.play.scorecard import YARDSTICK_WORDS, Review, daily_note, line_to_share, paint_scorecard
from game.ui.play.view import Prepared
from game.ui.screens.dialogs.printing import PrintScreen
from game.ui.screens.dialogs.sending import send, send_offer
from game.ui.screens.screen import Context, Screen
from game.ui.screens.solo.replay import ReplayScreen
from game.ui.screens.solo.routes import board_after, review_on_board
from game.ui.widgets.footer import Offer
from game.ui.widgets.page import page, paint_heading
from game.ui.widgets.phrases import challenger_mark, challenger_time, dotted, level_text
from game.ui.widgets.progress import paint_streak
from game.words import _

PANEL_WIDTH = 380
PANEL_HEIGHT = 460
TALLEST_PANEL = 540
PANEL_WIDTH_BELOW_BOARD = 520
LEGEND_HEIGHT = 36
NARROWEST_LEGEND = 760
SECOND_LEGEND_LINE = 22
SAMPLE_RADIUS = 12
REVIEW_SECONDS = 0.008  # of each frame
ANIMATION_SECONDS = 1  # until the medal and the star have popped in

_PaintSample = Callable[[Painter, Point, float], None]  # at a centre, with a radius


class ResultScreen(Screen):
    def __init__(
        self,
        context: Context,
        prepared: Prepared,
        run: Run,
        ways_on: list[Offer],
        verdict: str,
        place: int | None,
    ) -> None:
        """`place` is that of a Rush in its table, if it entered one."""
        super().__init__(context)
        assert run.outcome, "finish the run first"
        self.title = f"{prepared.game.level.title} - {run.outcome}"
        self.palette = palette_of(prepared.game.level.palette)
        self.run = run
        self._prepared = prepared
        self._game = prepared.game
        self._outcome = run.outcome
        self._is_cleared = run.outcome is Outcome.CLEARED
        self._ways_on = ways_on
        self._verdict = verdict
        self._place = place
        self._stored = context.records.runs[-1]
        self._daily_days = context.records.daily_days()
        self._board = board_after(run)
        self._review = Job(review_on_board(run, self._board, context.label_of(Action.DASH)))
        # For an ace, the perfect run was played as soon as the run ended, to judge the crown.
        self._perfect = finish(perfect_run(prepared.maze, run.rules)) if run.ace else None
        self._age = 0.0
        self.update(0)

    def offers(self) -> list[Offer]:
        print_action = Action.HINT if self.context.controls.on_gamepad else Action.PRINT
        offers = [
            *self._ways_on,
            *self._send_offers(),
            Offer(Action.VIEW, _("Replay"), self._replay),
            self._copy_offer(),
            Offer(print_action, _("Print"), self._print),
            Offer(Action.BACK, _("Back"), self.context.back),
        ]
        # The first offer of an action wins, so Enter does this only where there is nothing new to play.
        fallback = Action.BACK if self._is_cleared else Action.RETRY
        on_enter = [Offer(Action.CONFIRM, "", offer.do) for offer in offers if offer.action is fallback]
        return offers + on_enter

    def _send_offers(self) -> list[Offer]:
        if not self._is_cleared:
            return []
        context = self.context
        label = _("Send a reply") if self._game.challenger else _("Send to a friend")
        do = partial(send, context, self._stored, PlayedGame(self._game, is_exact=True))
        # S moves down in a maze and in menus, so it is free here unless the player has given it another use.
        is_s_free = context.bindings.action_of("S") in (None, Action.DOWN)
        if context.controls.on_gamepad or not is_s_free:
            return [send_offer(context, label, do)]
        return [Offer(None, label, do, shortcut="S"), send_offer(context, "", do)]

    def _copy_offer(self) -> Offer:
        if self._game.calendar_day:
            return Offer(Action.COPY, _("Copy result"), partial(self._copy, line_to_share(self._stored)))
        if code := self._prepared.code:
            return Offer(Action.COPY, _("Copy code"), partial(self._copy, code))
        return Offer(Action.COPY, "")

    def _copy(self, text: str) -> None:
        self.window.set_clipboard_text(text)
        self.context.footer.say(_("Copied {text}", text=text))

    def _replay(self) -> None:
        self.context.push(ReplayScreen(self.context, self._prepared, self.run.replay))

    def _print(self) -> None:
        level = self._game.level
        if code := self._prepared.code:
            level = replace(level, recipe=parse_code(code))
        self.context.push(PrintScreen(self.context, level))

    def update(self, seconds: float) -> None:
        self._age += seconds
        self._review.run(REVIEW_SECONDS)
        self.is_still = self._age > ANIMATION_SECONDS and self._review.done

    def paint(self, painter: Painter, box: Box) -> None:
        note = daily_note(self._stored) if self._game.calendar_day else ""
        aside = dotted(note, level_text(self._game.level))
        body = paint_heading(painter, page(box), self._game.result_heading(self._outcome), aside)
        if painter.tall:
            area, beside = body.cut_bottom(PANEL_HEIGHT, 8)
        else:
            area, beside = body.cut_right(min(PANEL_WIDTH, body.width * 0.37), 36)

        above_legend, _legend = area.cut_bottom(LEGEND_HEIGHT)
        camera = Camera.whole(self.run.maze.grid, above_legend, painter.scale)
        self._paint_board(painter, camera)
        legend = area.centred(max(camera.box.width, NARROWEST_LEGEND), LEGEND_HEIGHT)
        self._paint_legend(painter, legend._replace(y=camera.box.bottom + 6))

        if painter.tall:
            panel = beside.centred(PANEL_WIDTH_BELOW_BOARD, PANEL_HEIGHT)
        else:
            height = max(PANEL_HEIGHT, min(TALLEST_PANEL, camera.box.height))
            level_with_board, _below = beside.cut_bottom(LEGEND_HEIGHT)
            panel = level_with_board.centred(beside.width, height)
        self._paint_panel(painter, panel)

    def _paint_board(self, painter: Painter, camera: Camera) -> None:
        self.context.renderer.draw(painter, self._board, camera)
        draw_furnished(painter, camera, self.run.maze)
        radius = marker_radius(camera)
        for dig in self.run.dug:
            _paint_own_dig(painter, _middle_of_wall(camera, *dig), radius)
        for dig in self._figures.best_digs:
            _paint_best_dig(painter, _middle_of_wall(camera, *dig), radius)
        if self._is_cleared:
            return
        looking_down = (0, 0.6)
        place = camera.centre_of(self.run.walker.room)
        draw_walker(painter, place, radius * 0.7, looking_down, Livery("disc", painter.palette.accent))
        if minotaur := self.run.hazard(Minotaur):
            draw_marker(painter, minotaur_marker(painter.palette.ink), camera.point(minotaur.point), radius)

    @property
    def _figures(self) -> Review:
        return self._review.result or Review()

    def _paint_legend(self, painter: Painter, box: Box) -> None:
        palette = painter.palette
        route = partial(_paint_stroke, palette.route)
        detour = partial(_paint_stroke, palette.wrong_turn)
        words = YARDSTICK_WORDS[yardstick_of(self.run)]
        entries: dict[str, _PaintSample] = {_(words.route) if self._is_cleared else _("Your way"): route}
        if self._figures.wrong_turn:
            entries[_(words.off_route)] = detour
        if self._figures.best_digs:
            entries[_("Best dig")] = _paint_best_dig
        if self.run.dug:
            entries[_("Your dig")] = _paint_own_dig

        rest = box
        for label, paint_sample in entries.items():
            paint_sample(painter, (rest.x + SAMPLE_RADIUS + 3, rest.centre_y), SAMPLE_RADIUS)
            _sample, after_sample = rest.cut_left(2 * SAMPLE_RADIUS + 16)
            written = painter.text(label, after_sample, SMALL, palette.muted)
            rest = rest.right_of(written, 24)
        if code := self._prepared.code:
            # Where the legend leaves no room for the code, that has a line of its own.
            fits = painter.measure(code, CODE) <= rest.width
            place = rest if fits else box._replace(y=box.y + SECOND_LEGEND_LINE)
            written = painter.text(code, place, CODE, palette.muted, RIGHT)
            painter.add_hotspot(written.inset(0, -8), partial(self._copy, code))

    def _paint_panel(self, painter: Painter, panel: Box) -> None:
        records = self.context.records
        painter.panel(panel, painter.palette.panel)
        inside = panel.inset(28, 20)
        tally = self._game.tally
        if tally and self._place:
            scores = records.rush_scores(tally.gentle, tally.wild)
            paint_rush_table(painter, inside, tally, self._place, scores)
            return
        age = ANIMATION_SECONDS if self.settings.reduced_motion else self._age
        paint_scorecard(painter, inside, self.run, self._verdict, self._footnote(), self._figures, age)
        if self._game.calendar_day:
            corner = Box(panel.x + 16, panel.y + 8, panel.width / 2 - 36, 44)
            paint_streak(painter, corner, self._daily_days, date.today())

    def _footnote(self) -> str:
        if not self.context.records.is_saving:
            return _("Not saved to disk")
        if challenger := self._game.challenger:
            return dotted(challenger_time(challenger), challenger_mark(challenger))
        if perfect := self._perfect:
            if self.run.crown:
                return _("A perfect run takes {time}", time=clock_text(perfect.seconds))
            time = clock_text(crown_time(self._prepared.maze, self.run.rules, perfect))
            return _("Crown at {time}", time=time)
        return next_mark(self.run)


def _middle_of_wall(camera: Camera, room: Room, behind: Room) -> Point:
    grid = camera.grid
    return camera.point(grid.between(room, grid.way_to(room, behind), 0.5))


def _paint_stroke(colour: Colour, painter: Painter, centre: Point, radius: float) -> None:
    x, y = centre
    painter.line((x - radius, y), (x + radius, y), 3, colour)


def _paint_best_dig(painter: Painter, centre: Point, radius: float) -> None:
    draw_marker(painter, dig_marker(painter.palette.ink), centre, radius)


def _paint_own_dig(painter: Painter, centre: Point, radius: float) -> None:
    """A ring, so that a best dig still shows inside it where the player found that one."""
    painter.ring(centre, radius * 1.1, painter.palette.ink, radius * 0.42)
    painter.ring(centre, radius * 1.04, painter.palette.paper, radius * 0.24)
