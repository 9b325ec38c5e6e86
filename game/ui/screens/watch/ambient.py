"""A screen of nothing but mazes, which drifts through algorithms, grids and palettes."""

from game.look.colours import STANDARD, blend
from game.look.level_palettes import NAMED, palette_of
from game.maze.grids.grid import Point
from game.ui.controls.actions import Action
from game.ui.controls.controls import Press
from game.ui.drawing.box import Box
from game.ui.drawing.painter import Painter
from game.ui.screens.screen import Context, Screen
from game.ui.watch.drift import Drift
from game.ui.watch.pane import Pace
from game.ui.widgets.footer import Offer

PACE = Pace(carving=24, solving=8)
MARGIN = 16


class AmbientScreen(Screen):
    def __init__(self, context: Context, came_unasked: bool = False) -> None:
        """`came_unasked` means that the title screen was left alone. Even moving the mouse then ends it."""
        super().__init__(context)
        self.title = context.screen.title
        self.drift = Drift(PACE)
        self._came_unasked = came_unasked

    def on_show_view(self) -> None:
        self.window.set_mouse_visible(False)

    def on_hide_view(self) -> None:
        self.window.set_mouse_visible(True)

    def offers(self) -> list[Offer]:
        return []

    def press(self, press: Press) -> None:
        self.context.back()
        # The title screen gets this press too, so that playing is still only two presses away.
        if self._came_unasked and press.action is Action.CONFIRM:
            self.context.screen.press(press)

    def take_key(self, name: str) -> bool:
        """Leaves on a key that has no action. The other keys arrive in `press`."""
        if self.context.bindings.action_of(name):
            return False
        self.context.back()
        return True

    def grab(self, point: Point) -> None:
        self.context.back()

    def hover(self, point: Point) -> None:
        if self._came_unasked:
            self.context.back()

    def update(self, seconds: float) -> None:
        self.drift.update(seconds, calm=False)
        names = list(NAMED)
        maze_index = max(0, self.drift.count - 1)
        palette = palette_of(names[maze_index % len(names)])
        # The background fades with the maze. It does so in ten steps, since caches are kept by palette.
        background = blend(STANDARD.ink, palette.ink, round(self.drift.opacity, 1))
        self.palette = palette._replace(ink=background)

    def paint(self, painter: Painter, box: Box) -> None:
        self.drift.paint(painter, self.context.renderer, painter.canvas.inset(MARGIN, MARGIN))
