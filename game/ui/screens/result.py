"""The result of a run: the player's route over the shortest one, and how it went."""

from itertools import pairwise

from game.look.palette import RED
from game.maze.work import SLICE, Job, Work
from game.rules.review import costliest_wrong_turn, route_back
from game.rules.run import Outcome, Run
from game.rules.rush import Rush
from game.ui.board.board import PATH, THREAD, Board
from game.ui.board.camera import Camera
from game.ui.board.markers import draw_ends, draw_walker, marker_radius
from game.ui.controls.actions import Action
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import CODE, SMALL
from game.ui.drawing.painter import RIGHT, Painter
from game.ui.play.scorecard import next_medal, paint_rush_table, paint_scorecard
from game.ui.play.view import Prepared
from game.ui.screens.replay import ReplayScreen
from game.ui.screens.screen import Context, Screen
from game.ui.widgets.footer import Offer
from game.ui.widgets.page import page, paint_heading
from game.ui.widgets.phrases import level_text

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
        self._board = Board.of(run.maze)
        self._board.shows_mistakes, self._board.route_is_walked = True, self._cleared
        self._review, self._age = Job(self._draw_routes()), 0.0
        self.update(0)

    def _draw_routes(self) -> Work[str]:
        """Returns what the costliest wrong turn took."""
        board, route = self._board, [self.run.maze.exit]
        for passage in set(pairwise(room for _, room in self.run.footsteps)):
            board.join(THREAD, *passage)
        for number, (ahead, room) in enumerate(pairwise(route_back(self.run)), 1):
            route.append(room)
            if self._cleared:
                board.join(PATH, room, ahead)
            else:
                board.lay_path(room, ahead, number)
            if number % SLICE == 0:
                yield None
        seconds = costliest_wrong_turn(self.run, route)
        return "none" if seconds is None else f"{seconds:.1f} s"

    def offers(self) -> list[Offer]:
        context, prepared, replay = self.context, self._prepared, self.run.replay
        offers = [
            *self._ways_on,
            Offer(Action.VIEW, "Replay", lambda: context.push(ReplayScreen(context, prepared, replay))),
            *[Offer(Action.COPY, "Copy code", self._copy_code)] * bool(prepared.code),
            Offer(Action.BACK, "Back", context.back),
        ]
        # With no next level, Enter does what is left to do.
        usual = Action.BACK if self._cleared else Action.RETRY
        return [*offers, *(Offer(Action.CONFIRM, "", offer.do) for offer in offers if offer.action is usual)]

    def _copy_code(self) -> None:
        self.window.set_clipboard_text(self._prepared.code or "")
        self.context.footer.say(f"Copied {self._prepared.code}")

    def update(self, seconds: float) -> None:
        self._age += seconds
        self._review.run(0.008)
        self.is_still = self._age > 1 and self._review.done

    def paint(self, painter: Painter, box: Box) -> None:
        game, run, records = self._prepared.game, self.run, self.context.records
        heading = f"{game.level.name or 'Maze'} cleared" if self._cleared else "Time up"
        heading = "Rush over" if isinstance(game, Rush) else heading
        rest = paint_heading(painter, page(box), heading, level_text(game.level))
        if painter.tall:
            area, panel = rest.cut_bottom(PANEL_HEIGHT, 8)
        else:
            area, panel = rest.cut_right(min(PANEL_WIDTH, rest.width * 0.37), 36)
        camera = Camera.whole(run.maze.grid, area.cut_bottom(36)[0], painter.scale)
        self._paint_board(painter, camera, area.centred(max(camera.box.width, 520), 36))
        if painter.tall:
            panel = panel.centred(520, PANEL_HEIGHT)
        else:
            height = max(PANEL_HEIGHT, min(540, camera.box.height))
            panel = panel.cut_bottom(36)[0].centred(panel.width, height)
        painter.panel(panel, painter.palette.panel)
        panel, age = panel.inset(28, 20), 1 if self.settings.reduced_motion else self._age
        if isinstance(game, Rush) and self._place:
            paint_rush_table(painter, panel, game, self._place, records.rush_scores(game.gentle))
        else:
            footnote = next_medal(run) if records.saving else "Not saved to disk"
            paint_scorecard(painter, panel, run, (self._verdict, footnote, self._review.result or "…"), age)

    def _paint_board(self, painter: Painter, camera: Camera, legend: Box) -> None:
        palette, run = painter.palette, self.run
        self.context.renderer.draw(painter, self._board, camera)
        draw_ends(painter, camera, run.maze)
        if not self._cleared:
            place, radius = camera.centre_of(run.walker.room), marker_radius(camera) * 0.7
            draw_walker(painter, place, radius, (0, 0.6), palette.accent)
        rest = legend._replace(y=camera.box.bottom + 6)
        route = palette.route if self._cleared else RED
        for label, colour in (("Shortest route", route), ("Your wrong turns", palette.wrong_turn)):
            painter.line((rest.x + 3, rest.centre_y), (rest.x + 27, rest.centre_y), 3, colour)
            rest = rest.right_of(painter.text(label, rest.cut_left(40)[1], SMALL, palette.muted), 24)
        if code := self._prepared.code:
            painter.spot(painter.text(code, rest, CODE, palette.muted, RIGHT).inset(0, -8), self._copy_code)
