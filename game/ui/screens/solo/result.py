"""The result of a run: the player's route over the shortest one, and how it went."""

from dataclasses import replace
from functools import partial
from itertools import pairwise

from game.look.palette import RED, Livery
from game.look.palettes import palette_of
from game.maze.codes import parse_code
from game.maze.work import SLICE, Job, Work
from game.rules.events import Outcome
from game.rules.hazards.flood import Flood
from game.rules.modes.daily import Daily
from game.rules.modes.rush import Rush
from game.rules.review import as_walked, efficiency, route_back, wrong_turns
from game.rules.run import Run
from game.ui.board.board import PATH, SIDES, THREAD, Board, RoomTable
from game.ui.board.camera import Camera
from game.ui.board.markers import draw_furnished, draw_walker, marker_radius
from game.ui.controls.actions import Action
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import CODE, SMALL
from game.ui.drawing.painter import RIGHT, Painter
from game.ui.play.coach import what_would_have_won
from game.ui.play.scorecard import (
    Review,
    daily_note,
    line_to_share,
    next_mark,
    paint_rush_table,
    paint_scorecard,
)
from game.ui.play.view import Prepared
from game.ui.screens.dialogs.printing import PrintScreen
from game.ui.screens.screen import Context, Screen
from game.ui.screens.solo.replay import ReplayScreen
from game.ui.widgets.footer import Offer
from game.ui.widgets.page import page, paint_heading
from game.ui.widgets.phrases import dotted, level_text
from game.words import N_, _, named

PANEL_WIDTH, PANEL_HEIGHT = 380, 460


class ResultScreen(Screen):
    def __init__(
        self, context: Context, prepared: Prepared, run: Run, ways_on: list[Offer], verdict: str, place: int
    ) -> None:
        """`place` is that of a Rush in its table, or 0."""
        super().__init__(context)
        self.title = f"{prepared.game.level.title} - {run.outcome}"
        self._prepared, self.run, self._ways_on = prepared, run, ways_on
        self._verdict, self._place = verdict, place
        self._cleared = run.outcome is Outcome.CLEARED
        self.palette, self._board = palette_of(prepared.game.level.palette), Board.of(run.maze)
        self._board.shows_mistakes, self._board.route_is_walked = True, self._cleared
        if flood := run.hazard(Flood):
            self._board.from_entrance, self._board.water = (
                RoomTable(run.maze.depths),
                flood.front(run.tick),
            )
        self._stored = context.records.runs[-1]
        self._review, self._age = Job(self._draw_routes()), 0.0
        self.update(0)

    def _draw_routes(self) -> Work[Review]:
        board, run = self._board, self.run
        board.fill(SIDES, (maze := (yield from as_walked(run))).sides)
        route = [maze.exit]
        for number, (ahead, room) in enumerate(pairwise(route_back(run, maze)), 1):
            route.append(room)
            for passage in maze.passages((room, ahead)):
                if self._cleared:
                    board.join(PATH, *passage)
                else:
                    board.lay_path(*passage, number)
            if number % SLICE == 0:
                yield None
        costs = []
        for rooms, cost in wrong_turns(run, route):
            costs.append(cost)
            for passage in set(maze.passages(rooms)):
                board.join(THREAD, *passage)
        tip = what_would_have_won(run, costs, self.context.label_of(Action.DASH))
        worst = _("{seconds:.1f} s", seconds=max(costs)) if costs else _("none")
        return Review(f"{maze.steps:,}", f"{int(efficiency(run, maze) * 100)} %", worst, tip)

    def offers(self) -> list[Offer]:
        context, prepared, replay = self.context, self._prepared, self.run.replay
        offers = [
            *self._ways_on,
            Offer(Action.VIEW, _("Replay"), lambda: context.push(ReplayScreen(context, prepared, replay))),
            Offer(Action.COPY, _("Copy result"), partial(self._copy, line_to_share(self._stored)))
            if isinstance(prepared.game, Daily)
            else Offer(Action.COPY, _("Copy code") * bool(prepared.code), partial(self._copy, prepared.code)),
            Offer(Action.HINT if context.controls.on_gamepad else Action.PRINT, _("Print"), self._print),
            Offer(Action.BACK, _("Back"), context.back),
        ]
        # With no next level, Enter does what is left to do.
        usual = Action.BACK if self._cleared else Action.RETRY
        return [*offers, *(Offer(Action.CONFIRM, "", offer.do) for offer in offers if offer.action is usual)]

    def _print(self) -> None:
        level, code = self._prepared.game.level, self._prepared.code
        level = replace(level, recipe=parse_code(code)) if code else level
        self.context.push(PrintScreen(self.context, level))

    def _copy(self, text: str | None) -> None:
        if text:
            self.window.set_clipboard_text(text)
            self.context.footer.say(_("Copied {text}", text=text))

    def update(self, seconds: float) -> None:
        self._age += seconds
        self._review.run(0.008)
        self.is_still = self._age > 1 and self._review.done

    def paint(self, painter: Painter, box: Box) -> None:
        game, run, records = self._prepared.game, self.run, self.context.records
        heading = (
            _("{level} cleared", level=named(game.level.name or N_("Maze")))
            if self._cleared
            else _(run.outcome).capitalize()
        )
        heading = _("Rush over") if isinstance(game, Rush) else heading
        rest = paint_heading(
            painter,
            page(box),
            heading,
            dotted(daily_note(self._stored) * isinstance(game, Daily), level_text(game.level)),
        )
        if painter.tall:
            area, panel = rest.cut_bottom(PANEL_HEIGHT, 8)
        else:
            area, panel = rest.cut_right(min(PANEL_WIDTH, rest.width * 0.37), 36)
        camera = Camera.whole(run.maze.grid, area.cut_bottom(36)[0], painter.scale)
        self._paint_board(painter, camera, area.centred(max(camera.box.width, 760), 36))
        if painter.tall:
            panel = panel.centred(520, PANEL_HEIGHT)
        else:
            height = max(PANEL_HEIGHT, min(540, camera.box.height))
            panel = panel.cut_bottom(36)[0].centred(panel.width, height)
        painter.panel(panel, painter.palette.panel)
        panel, age = panel.inset(28, 20), 1 if self.settings.reduced_motion else self._age
        if isinstance(game, Rush) and self._place:
            paint_rush_table(painter, panel, game, self._place, records.rush_scores(game.gentle, game.wild))
        else:
            footnote = next_mark(run) if records.saving else _("Not saved to disk")
            paint_scorecard(
                painter, panel, run, (self._verdict, footnote), self._review.result or Review(), age
            )

    def _paint_board(self, painter: Painter, camera: Camera, legend: Box) -> None:
        palette, run = painter.palette, self.run
        self.context.renderer.draw(painter, self._board, camera)
        draw_furnished(painter, camera, run.maze)
        if not self._cleared:
            place, radius = camera.centre_of(run.walker.room), marker_radius(camera) * 0.7
            draw_walker(painter, place, radius, (0, 0.6), Livery("disc", palette.accent))
        rest = legend._replace(y=camera.box.bottom + 6)
        route = palette.route if self._cleared else RED
        for label, colour in ((_("Shortest route"), route), (_("Your wrong turns"), palette.wrong_turn)):
            painter.line((rest.x + 3, rest.centre_y), (rest.x + 27, rest.centre_y), 3, colour)
            rest = rest.right_of(painter.text(label, rest.cut_left(40)[1], SMALL, palette.muted), 24)
        if code := self._prepared.code:
            painter.spot(
                painter.text(code, rest, CODE, palette.muted, RIGHT).inset(0, -8), partial(self._copy, code)
            )
