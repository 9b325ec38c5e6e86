"""Up to four algorithms carving the same size and seed, side by side, for ever."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from game.maze.dice import fresh_seed
from game.maze.grid import VECTORS
from game.maze.recipe import Recipe
from game.rules.game import Game
from game.rules.level import Level
from game.ui import flow
from game.ui.app import App
from game.ui.board.camera import Camera, fitting_size
from game.ui.board.magnifier import Magnifier
from game.ui.board.solving import Solving
from game.ui.board.theatre import CARVE_SECONDS, SPEEDS, Theatre
from game.ui.controls.actions import DIRECTIONS, LEFT_RIGHT, UP_DOWN, Action
from game.ui.drawing.box import Box, Point
from game.ui.drawing.painter import Painter
from game.ui.drawing.theme import NAME, SMALL
from game.ui.lineup import USUAL_ALGORITHMS, USUAL_SIZES
from game.ui.screens.screen import Screen
from game.ui.screens.watch_setup import WatchSetupScreen
from game.ui.widgets.choices import stepped
from game.ui.widgets.key_hints import KeyHint
from game.ui.widgets.page import paint_heading
from game.ui.widgets.phrases import caption_of, dotted, figures_text, size_text, title_of

_NAME_HEIGHT, _CAPTION_HEIGHT, _PANEL_GAP = 32, 46, 14
_PAN = 60


class WatchScreen(Screen):
    title = "Watch"

    def __init__(self, app: App, recipes: Sequence[Recipe] = ()) -> None:
        """The recipes differ in their algorithm alone."""
        super().__init__(app)
        self._recipes = list(recipes) or [Recipe(name, *USUAL_SIZES[3]) for name in USUAL_ALGORITHMS]
        self.theatre = Theatre(self._seeded(self._recipes[0].seed))
        self.magnifier = Magnifier()
        self._selected = 0
        self._cameras: list[Camera] = []
        self._timeline = Box(0, 0, 0, 0)
        self._scrubbing = False
        self._panning_from: Point | None = None

    def _seeded(self, seed: int | None) -> list[Recipe]:
        self._seed = fresh_seed() if seed is None else seed
        return [replace(recipe, seed=self._seed) for recipe in self._recipes]

    def _restage(self, recipes: Sequence[Recipe]) -> None:
        self._recipes, self.magnifier, self._cameras = list(recipes), Magnifier(), []
        self._selected = min(self._selected, len(recipes) - 1)
        self.theatre.stage(self._seeded(recipes[0].seed))

    def hints(self) -> list[KeyHint]:
        theatre, zoomed = self.theatre, self.magnifier.zoom > 1
        return [
            KeyHint(Action.PAUSE, "Play" if theatre.paused else "Pause"),
            KeyHint(LEFT_RIGHT, "Step"),
            KeyHint(UP_DOWN, "Speed"),
            KeyHint(Action.RETRY, "Forwards" if theatre.backwards else "Backwards"),
            KeyHint(Action.HINT, "Colour by distance"),
            KeyHint((Action.ZOOM_IN, Action.ZOOM_OUT), "Zoom"),
            *[KeyHint(Action.DASH, "with arrows: pan")] * zoomed,
            KeyHint(Action.NEW, "New maze"),
            *[KeyHint(Action.VIEW, "Algorithms, size, seed")] * (not self._recipes[0].drawn),
            *[KeyHint(Action.OVERVIEW, "Select")] * (len(self._recipes) > 1),
            KeyHint(Action.CONFIRM, "Play this one"),
            KeyHint(Action.BACK, "Back"),
        ]

    def press(self, action: Action) -> None:
        app, theatre = self.app, self.theatre
        selected = theatre.solvings[self._selected]
        if action in DIRECTIONS and app.controls.is_held(Action.DASH) and self._cameras:
            dx, dy = VECTORS[DIRECTIONS[action]]
            self.magnifier.pan(self._cameras[0], dx * _PAN, dy * _PAN)
        elif action in LEFT_RIGHT:
            theatre.step(selected, 1 if action is Action.RIGHT else -1)
        elif action in UP_DOWN:
            theatre.speed = SPEEDS[stepped(SPEEDS, theatre.speed, 1 if action is Action.UP else -1)]
        elif action is Action.PAUSE:
            theatre.paused = not theatre.paused
        elif action is Action.RETRY:
            theatre.backwards, theatre.paused = not theatre.backwards, False
        elif action is Action.HINT:
            theatre.tinted = not theatre.tinted
        elif action in (Action.ZOOM_IN, Action.ZOOM_OUT) and self._cameras:
            self.magnifier.zoom_by(1 if action is Action.ZOOM_IN else -1, self._cameras[0])
        elif action is Action.NEW:
            theatre.stage(self._seeded(None))
        elif action is Action.OVERVIEW:
            self._selected = (self._selected + 1) % len(self._recipes)
        elif action is Action.VIEW and not self._recipes[0].drawn:
            app.push(WatchSetupScreen(app, self._seeded(self._seed), self._restage))
        elif action is Action.CONFIRM:
            flow.play(app, Game(app.paced(Level(selected.show.recipe))), skip_carving=True)
        elif action is Action.BACK:
            app.back()

    def take_key(self, name: str) -> bool:
        """In anything that plays and pauses, that is what the space bar does."""
        if name == "SPACE" and self.app.bindings.keys[Action.CONFIRM][1:] == ["SPACE"]:
            self.press(Action.PAUSE)
            return True
        return False

    def type_text(self, text: str) -> None:
        if text in ("+", "=", "-"):
            self.press(Action.ZOOM_OUT if text == "-" else Action.ZOOM_IN)

    def scroll(self, point: Point, notches: float) -> None:
        for camera in self._cameras:
            if camera.box.holds(point):
                self.magnifier.zoom_by(notches, camera, point)

    def grab(self, point: Point) -> None:
        self._scrubbing = self._timeline.inset(-12, -14).holds(point)
        for index, camera in enumerate(self._cameras):
            if camera.box.holds(point):
                self._selected, self._panning_from = index, point
        self.drag(point)

    def drag(self, point: Point) -> None:
        if self._scrubbing:
            # Short of the very end, where letting go would move on to the next maze at once.
            share = min(0.97, (point[0] - self._timeline.x) / self._timeline.width)
            self.theatre.go_to(share * self.theatre.seconds)
        elif self._panning_from and self._cameras:
            self.magnifier.pan(
                self._cameras[0], self._panning_from[0] - point[0], self._panning_from[1] - point[1]
            )
            self._panning_from = point

    def drop(self) -> None:
        self._scrubbing, self._panning_from = False, None

    on_hide_view = interrupt = drop

    def update(self, seconds: float) -> None:
        theatre = self.theatre
        if theatre.is_over:
            theatre.stage(self._seeded(self._seed + 1))
        before = theatre.moment
        theatre.update(seconds, held=self._scrubbing)
        if before != theatre.moment < CARVE_SECONDS:
            self.app.speaker.carving(seconds * min(1, theatre.speed), theatre.moment / CARVE_SECONDS)

    def paint(self, painter: Painter, box: Box) -> None:
        theatre, recipe = self.theatre, self.theatre.solvings[self._selected].show.recipe
        speed = f"{theatre.speed:g}×" if theatre.speed >= 1 else f"1/{1 / theatre.speed:g}×"
        state = (
            "paused" if theatre.paused else f"{speed} backwards" if theatre.backwards else f"{speed} speed"
        )
        aside = dotted(state, size_text(recipe), None if recipe.drawn else f"seed {recipe.seed}")
        panels, self._timeline = paint_heading(painter, box.inset(36, 10), "Watch", aside).cut_bottom(6, 10)
        panels = Box(panels.x, panels.y - 12, panels.width, panels.height + 12)
        self._cameras = [
            self._paint_panel(painter, place, index, solving)
            for index, (solving, place) in enumerate(
                zip(theatre.solvings, self._places(panels), strict=False)
            )
        ]
        self._paint_timeline(painter, self._timeline)

    def _places(self, box: Box) -> list[Box]:
        """In a row, a column or a square: whichever shows the mazes largest."""
        count, grid = len(self._recipes), self.theatre.solvings[0].show.grid
        layouts = [
            [place for row in box.rows(ceil(count / across)) for place in row.columns(across, _PANEL_GAP)]
            for across in (count, 2, 1)
            if across <= count
        ]
        return max(layouts, key=lambda places: fitting_size(grid, _board_area(places[0]), 1000))

    def _paint_panel(self, painter: Painter, box: Box, index: int, solving: Solving) -> Camera:
        theme, show = painter.theme, solving.show
        camera = self.magnifier.aim(show.grid, _board_area(box), painter.scale)
        solving.draw(painter, self.app.renderer, camera, slot=index)
        words = box.centred(max(camera.box.width, 330), box.height).inset(4, 0)
        chosen = index == self._selected and len(self._recipes) > 1
        name = painter.text(
            title_of(show.recipe),
            words.x,
            camera.box.y - _NAME_HEIGHT / 2,
            NAME,
            theme.accent if chosen else theme.paper,
        )
        if chosen:
            painter.triangle((name.right + 14, name.centre_y), 7, 0, theme.accent)
        caption, colour = (
            show.problem or caption_of(show.recipe),
            theme.warning if show.problem else theme.muted,
        )
        if show.maze and show.finished:
            caption, colour = figures_text(show.maze), theme.paper
        painter.paragraph(
            caption, Box(words.x, camera.box.bottom + 4, words.width, _CAPTION_HEIGHT - 2), SMALL, colour
        )
        return camera

    def _paint_timeline(self, painter: Painter, box: Box) -> None:
        theme, theatre = painter.theme, self.theatre
        x = box.x + box.width * theatre.moment / theatre.seconds
        painter.panel(box, theme.raised)
        painter.panel(box._replace(width=x - box.x), theme.accent)
        painter.panel(
            Box(box.x + box.width * CARVE_SECONDS / theatre.seconds - 1, box.y - 3, 2, 12), theme.muted, 1
        )
        painter.disc((x, box.centre_y), 9, theme.paper)


def _board_area(panel: Box) -> Box:
    return panel.cut_top(_NAME_HEIGHT)[1].cut_bottom(_CAPTION_HEIGHT)[0]
