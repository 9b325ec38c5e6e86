"""The result of a run: the player's route over the shortest one, and how it went."""

from itertools import pairwise
from typing import NamedTuple

from game.files.records import StoredRun
from game.maze.work import SLICE, Work
from game.rules.review import passages
from game.rules.run import Outcome, Run
from game.ui.app import App
from game.ui.board.camera import Camera
from game.ui.board.markers import draw_ends, draw_walker, marker_radius
from game.ui.board.path import draw_link
from game.ui.board.picture import HIGH, LOW, Picture
from game.ui.controls.actions import Action
from game.ui.course import Course, Sequels
from game.ui.drawing.box import Box
from game.ui.drawing.painter import Click, Painter
from game.ui.drawing.theme import CODE, RED, SMALL
from game.ui.job import Job
from game.ui.screens.replay import ReplayScreen
from game.ui.screens.screen import Screen
from game.ui.widgets.key_hints import KeyHint
from game.ui.widgets.page import page, paint_heading
from game.ui.widgets.phrases import level_text
from game.ui.widgets.scorecard import Scorecard, paint_rush_table

PANEL_WIDTH, PANEL_HEIGHT = 380, 460


class Standing(NamedTuple):
    best_before: StoredRun | None
    rush_place: int | None = None


def _draw_routes(picture: Picture, run: Run) -> Work[None]:
    for room, neighbour in passages(room for _, room in run.footsteps):
        picture.join(LOW, room, neighbour)
    for number, (room, ahead) in enumerate(pairwise(run.maze.route)):
        if run.outcome is Outcome.CLEARED:
            picture.join(HIGH, room, ahead)
        else:
            draw_link(picture, room, ahead, number)
        if number % SLICE == SLICE - 1:
            yield


class ResultScreen(Screen):
    def __init__(self, app: App, course: Course, run: Run, standing: Standing, sequels: Sequels) -> None:
        super().__init__(app)
        self._course, self._game, self.run, self._standing, self._sequels = (
            course,
            course.game,
            run,
            standing,
            sequels,
        )
        self._cleared = run.outcome is Outcome.CLEARED
        self._picture = Picture.of(run.maze)
        self._picture.shows_mistakes, self._picture.route_is_walked = True, self._cleared
        self._drawing = Job(_draw_routes(self._picture, run))
        self._drawing.run(0.008)
        self._scorecard = Scorecard(run, standing.best_before, app.records.saving)
        self._scores = app.records.rush_scores(run.rules.gentle)
        self._has_ghost = app.settings.ghost and (run.counts or standing.best_before is not None)
        self._age = 0.0

    @property
    def title(self) -> str:
        return f"{self._game.level.title} - {'cleared' if self._cleared else 'time up'}"

    @property
    def is_still(self) -> bool:
        return self._age > 1 and self._drawing.done

    def _offers(self) -> list[tuple[Action, str, Click]]:
        sequels, level = self._sequels, self._game.level
        retry = "Race your ghost" if self._has_ghost else "Retry"
        offers = (
            (Action.CONFIRM, "New Rush" if self._game.rush else "Next level", sequels.next),
            (Action.RETRY, retry, sequels.retry),
            (Action.NEW, "New maze", sequels.new),
            (
                Action.VIEW,
                "Replay",
                lambda: self.app.push(ReplayScreen(self.app, self._course, self.run.replay)),
            ),
            (Action.COPY, "Copy code", self._copy_code if level.recipe.code else None),
            (Action.BACK, "Back", sequels.leave),
        )
        return [(action, label, offer) for action, label, offer in offers if offer]

    def hints(self) -> list[KeyHint]:
        return [KeyHint(action, label) for action, label, _ in self._offers()]

    def press(self, action: Action) -> None:
        if action is Action.CONFIRM and not self._sequels.next:
            action = Action.BACK if self._cleared else Action.RETRY
        for offered, _, offer in self._offers():
            if action is offered:
                offer()

    def _copy_code(self) -> None:
        if code := self._game.level.recipe.code:
            self.window.set_clipboard_text(code)
            self.app.notices.say(f"Copied {code}")

    def update(self, seconds: float) -> None:
        self._age += seconds
        self._drawing.run(0.008)

    def paint(self, painter: Painter, box: Box) -> None:
        level, rush = self._game.level, self._game.rush
        heading = "Rush over" if rush else f"{level.name or 'Maze'} cleared" if self._cleared else "Time up"
        rest = paint_heading(painter, page(box), heading, level_text(level))
        if painter.tall:
            area, panel = rest.cut_bottom(PANEL_HEIGHT, 8)
        else:
            area, panel = rest.cut_right(min(PANEL_WIDTH, rest.width * 0.37), 36)
        area, legend = area.cut_bottom(36)
        camera = Camera.whole(self._picture.grid, area, painter.scale)
        self._paint_board(painter, camera)
        span = legend.centred(max(camera.box.width, 520), 36)
        self._paint_legend(painter, span._replace(y=camera.box.bottom + 6))

        panel = (
            panel.centred(520, PANEL_HEIGHT)
            if painter.tall
            else panel.cut_bottom(36)[0].centred(panel.width, max(PANEL_HEIGHT, min(540, camera.box.height)))
        )
        painter.panel(panel, painter.theme.panel)
        if rush and self._standing.rush_place:
            paint_rush_table(painter, panel.inset(28, 20), rush, self._standing.rush_place, self._scores)
        else:
            self._scorecard.paint(
                painter, panel.inset(28, 20), 1 if self.app.settings.reduced_motion else self._age
            )

    def _paint_board(self, painter: Painter, camera: Camera) -> None:
        self.app.renderer.draw(painter, self._picture, camera)
        draw_ends(painter, camera, self.run.maze, 1)
        if not self._cleared:
            draw_walker(
                painter,
                camera.centre_of(self.run.walker.room),
                marker_radius(camera) * 0.7,
                (0, 0.6),
                painter.theme.accent,
            )

    def _paint_legend(self, painter: Painter, box: Box) -> None:
        theme, x, y = painter.theme, box.x, box.centre_y
        for label, colour in (
            ("Shortest route", theme.route if self._cleared else RED),
            ("Your wrong turns", theme.wrong_turn),
        ):
            painter.line((x + 3, y), (x + 27, y), 3, colour)
            x = painter.text(label, x + 40, y, SMALL, theme.muted).right + 24
        if code := self._game.level.recipe.code:
            painter.spot(
                painter.text(code, box.right, y, CODE, theme.muted, "right", box.right - x).inset(0, -8),
                self._copy_code,
            )
