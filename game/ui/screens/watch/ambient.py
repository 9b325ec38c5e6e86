"""Nothing but mazes, drifting through algorithms, grids and palettes."""

from game.look.palette import STANDARD, blend
from game.look.palettes import NAMED, palette_of
from game.maze.grids.grid import Point
from game.ui.controls.actions import Action
from game.ui.controls.controls import Press
from game.ui.drawing.box import Box
from game.ui.drawing.painter import Painter
from game.ui.screens.screen import Context, Screen
from game.ui.watch.drift import Drift
from game.ui.watch.pane import Pace
from game.ui.widgets.footer import Offer


class AmbientScreen(Screen):
    def __init__(self, context: Context, came_unasked: bool = False) -> None:
        super().__init__(context)
        self.title, self._came_unasked, self.drift = context.screen.title, came_unasked, Drift(Pace(24, 8))

    def on_show_view(self) -> None:
        self.window.set_mouse_visible(False)

    def on_hide_view(self) -> None:
        self.window.set_mouse_visible(True)

    def offers(self) -> list[Offer]:
        return []

    def press(self, press: Press) -> None:
        self.context.back()
        if self._came_unasked and press.action is Action.CONFIRM:  # play stays two presses away
            self.context.screen.press(press)

    def take_key(self, name: str) -> bool:
        if unbound := not self.context.bindings.action_of(name):
            self.context.back()
        return unbound

    def grab(self, point: Point) -> None:
        self.context.back()

    def hover(self, point: Point) -> None:
        if self._came_unasked:
            self.context.back()

    def update(self, seconds: float) -> None:
        self.drift.update(seconds, calm=False)
        own = palette_of([*NAMED][max(0, self.drift.count - 1) % len(NAMED)])
        self.palette = own._replace(ink=blend(STANDARD.ink, own.ink, round(self.drift.presence, 1)))

    def paint(self, painter: Painter, box: Box) -> None:
        self.drift.paint(painter, self.context.renderer, painter.canvas.inset(16, 16))
