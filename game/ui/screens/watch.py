"""Up to four algorithms carving the same size and seed, side by side, for ever."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import ceil

from game.maze.dice import fresh_seed, later_seed
from game.maze.grids.grid import VECTORS, Point
from game.maze.recipe import Recipe
from game.rules.game import Game
from game.rules.level import Level
from game.ui.board.camera import Camera, fitting_size
from game.ui.controls.actions import DIRECTIONS, LEFT_RIGHT, UP_DOWN, Action
from game.ui.controls.controls import Press
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import NAME, SMALL
from game.ui.drawing.painter import Painter
from game.ui.screens.playthrough import Playthrough
from game.ui.screens.screen import Context, Screen
from game.ui.screens.watch_setup import WatchSetupScreen
from game.ui.watch.lineup import USUAL_ALGORITHMS, usual_size
from game.ui.watch.magnifier import Magnifier
from game.ui.watch.timeline import CARVE_SECONDS, SECONDS, SPEEDS, Timeline
from game.ui.widgets.footer import Offer, either_way
from game.ui.widgets.menu import stepped
from game.ui.widgets.page import paint_heading
from game.ui.widgets.phrases import dotted, figures_text, size_text

_NAME_HEIGHT, _CAPTION_HEIGHT, _PANE_GAP = 32, 46, 14
_PAN = 60


class WatchScreen(Screen):
    def __init__(self, context: Context, recipes: Sequence[Recipe] = ()) -> None:
        """The recipes differ in their algorithm alone."""
        super().__init__(context)
        self.title, self.timeline, self._selected = "Watch", Timeline(), 0
        self._bar = Box(0, 0, 0, 0)
        self._set_up(recipes or [Recipe(name, *usual_size(3)) for name in USUAL_ALGORITHMS])
        self._scrubbing = False
        self._panning_from: Point | None = None

    def _set_up(self, recipes: Sequence[Recipe]) -> None:
        self._recipes, self.magnifier = list(recipes), Magnifier()
        self._cameras: list[Camera] = []
        self._selected = min(self._selected, len(recipes) - 1)
        self._load(recipes[0].seed)

    def _load(self, seed: int | None = None) -> None:
        self._seed = fresh_seed() if seed is None else seed
        self._recipes = [replace(recipe, seed=self._seed) for recipe in self._recipes]
        self.timeline.load(self._recipes)

    def offers(self) -> list[Offer]:
        context, timeline, pane = self.context, self.timeline, self.timeline.panes[self._selected]

        def change_speed(change: int) -> None:
            timeline.speed = stepped(SPEEDS, timeline.speed, -change)

        def turn_round() -> None:
            timeline.backwards, timeline.paused = not timeline.backwards, False

        def tint() -> None:
            timeline.tinted = not timeline.tinted

        def select_next() -> None:
            self._selected = (self._selected + 1) % len(self._recipes)

        def set_up() -> None:
            context.push(WatchSetupScreen(context, self._recipes, self._set_up))

        def play() -> None:
            Playthrough(context).start(Game(Level(pane.recipe)), skip_carving=True)

        return [
            Offer(Action.PAUSE, "Play" if timeline.paused else "Pause", self._toggle),
            *either_way(LEFT_RIGHT, "Step", partial(timeline.step, pane)),
            *either_way(UP_DOWN, "Speed", change_speed),
            Offer(Action.RETRY, "Forwards" if timeline.backwards else "Backwards", turn_round),
            Offer(Action.HINT, "Colour by distance", tint),
            *either_way((Action.ZOOM_IN, Action.ZOOM_OUT), "Zoom", lambda change: self._zoom(-change)),
            Offer(Action.DASH, "with arrows: pan" * (self.magnifier.zoom > 1)),
            Offer(Action.NEW, "New maze", self._load),
            *[Offer(Action.VIEW, "Set up", set_up)] * (not pane.recipe.drawn),
            Offer(Action.OVERVIEW, "Select" * (len(self._recipes) > 1), select_next),
            Offer(Action.CONFIRM, "Play this one", play),
            Offer(Action.BACK, "Back", context.back),
        ]

    def _toggle(self) -> None:
        self.timeline.paused = not self.timeline.paused

    def _zoom(self, notches: int) -> None:
        if self._cameras:
            self.magnifier.zoom_by(notches, self._cameras[0])

    def press(self, press: Press) -> None:
        if press.action in DIRECTIONS and self.context.controls.is_held(Action.DASH) and self._cameras:
            dx, dy = VECTORS[DIRECTIONS[press.action]]
            self.magnifier.pan(self._cameras[0], dx * _PAN, dy * _PAN)
        else:
            super().press(press)

    def take_key(self, name: str) -> bool:
        """In anything that plays and pauses, that is what the space bar does."""
        if taken := name == "SPACE" and self.context.bindings.keys[Action.CONFIRM][1:] == ["SPACE"]:
            self._toggle()
        return taken

    def type_text(self, text: str) -> None:
        if text in ("+", "=", "-"):
            self._zoom(-1 if text == "-" else 1)

    def scroll(self, point: Point, notches: float) -> None:
        for camera in self._cameras:
            if camera.box.holds(point):
                self.magnifier.zoom_by(notches, camera, point)

    def grab(self, point: Point) -> None:
        self._scrubbing = self._bar.inset(-12, -14).holds(point)
        for index, camera in enumerate(self._cameras):
            if camera.box.holds(point):
                self._selected, self._panning_from = index, point
        self.drag(point)

    def drag(self, point: Point) -> None:
        if self._scrubbing:
            # Short of the very end, where letting go would move on to the next maze at once.
            self.timeline.go_to(min(0.97, (point[0] - self._bar.x) / self._bar.width) * SECONDS)
        elif self._panning_from and self._cameras:
            (x, y), self._panning_from = self._panning_from, point
            self.magnifier.pan(self._cameras[0], x - point[0], y - point[1])

    def drop(self) -> None:
        self._scrubbing, self._panning_from = False, None

    on_hide_view = interrupt = drop

    def update(self, seconds: float) -> None:
        timeline = self.timeline
        if timeline.is_over:
            self._load(later_seed(self._seed))
        before = timeline.moment
        timeline.update(seconds, held=self._scrubbing)
        if before != timeline.moment < CARVE_SECONDS:
            self.context.speaker.carving(seconds * min(1, timeline.speed), timeline.moment / CARVE_SECONDS)

    def paint(self, painter: Painter, box: Box) -> None:
        timeline, recipe = self.timeline, self.timeline.panes[self._selected].recipe
        speed = f"{timeline.speed:g}×" if timeline.speed >= 1 else f"1/{1 / timeline.speed:g}×"
        state = "paused" if timeline.paused else f"{speed} {'backwards' if timeline.backwards else 'speed'}"
        aside = dotted(state, size_text(recipe), None if recipe.drawn else f"seed {recipe.seed}")
        area, self._bar = paint_heading(painter, box.inset(36, 10), "Watch", aside).cut_bottom(6, 10)
        places = self._places(area.cut_top(-12)[1])[: len(self._recipes)]
        self._cameras = [self._paint_pane(painter, place, index) for index, place in enumerate(places)]
        timeline.paint(painter, self._bar)

    def _places(self, box: Box) -> list[Box]:
        """In a row, a column or a square: whichever shows the mazes largest."""
        count, grid = len(self._recipes), self.timeline.panes[0].grid
        layouts = [
            [place for row in box.rows(ceil(count / across)) for place in row.columns(across, _PANE_GAP)]
            for across in (count, 2, 1)
            if across <= count
        ]
        return max(layouts, key=lambda places: fitting_size(grid, _board_area(places[0]), 1000))

    def _paint_pane(self, painter: Painter, box: Box, index: int) -> Camera:
        palette, pane = painter.palette, self.timeline.panes[index]
        camera = self.magnifier.aim(pane.grid, _board_area(box), painter.scale)
        pane.draw(painter, self.context.renderer, camera)
        x, _, width, _ = box.centred(max(camera.box.width, 330), box.height).inset(4, 0)
        above = Box(x, camera.box.y - _NAME_HEIGHT, width, _NAME_HEIGHT)
        chosen = index == self._selected and len(self._recipes) > 1
        name = painter.text(pane.recipe.method, above, NAME, palette.accent if chosen else palette.paper)
        if chosen:
            painter.triangle((name.right + 14, name.centre_y), 7, 0, palette.accent)
        caption = pane.job.problem or pane.caption
        colour = palette.warning if pane.job.problem else palette.muted
        if pane.maze and pane.finished:
            caption, colour = figures_text(pane.maze), palette.paper
        painter.paragraph(caption, Box(x, camera.box.bottom + 4, width, _CAPTION_HEIGHT - 2), SMALL, colour)
        return camera


def _board_area(pane: Box) -> Box:
    return pane.cut_top(_NAME_HEIGHT)[1].cut_bottom(_CAPTION_HEIGHT)[0]
