"""The watch screen: up to four algorithms carving from one seed, or four solvers on one maze."""

from game.errors import InputError
from game.maze.grids.grid import VECTORS, Point
from game.maze.rng import fresh_seed
from game.ui.controls.actions import DIRECTIONS, Action
from game.ui.controls.controls import Press
from game.ui.drawing.box import Box
from game.ui.drawing.easing import clamp
from game.ui.drawing.painter import Painter
from game.ui.screens.screen import Context, Screen
from game.ui.screens.watch.edits import Edits
from game.ui.screens.watch.offers import WatchOffers
from game.ui.watch.gallery import Gallery
from game.ui.watch.lineup import USUAL, Lineup
from game.ui.watch.show import Show
from game.ui.watch.view import ShowView
from game.ui.widgets.footer import Offer
from game.ui.widgets.phrases import as_sentence
from game.words import N_, _

LARGE_TEXT = 1.3  # the magnification
PAN_STEP = 60  # in layout units, for each press of a key
SLOWEST_SOUND = 0.15  # In slow motion, the sound of carving keeps at least this share of its rate.


class WatchScreen(Screen):
    def __init__(self, context: Context, lineup: Lineup | None = None) -> None:
        """With no line-up, the screen shows the one that was last set up."""
        super().__init__(context)
        self.title = N_("Watch")
        self._show = Show(lineup or self._remembered_lineup(), fresh_seed(), self.settings)
        self.timeline = self._show.timeline
        self.view = ShowView(self._show, self.settings)
        self._edits = Edits(context, self._show)
        self._offers = WatchOffers(context, self._show, self._edits)
        self._is_dragging_bar = False

    def _remembered_lineup(self) -> Lineup:
        if not self.settings.watch:
            return USUAL
        if lineup := Lineup.restored(self.settings.watch):
            return lineup
        self.context.footer.warn(_("`watch` in the settings file is no set-up, so the usual one is in use."))
        return USUAL

    @property
    def gallery(self) -> Gallery:
        return self._show.gallery

    def offers(self) -> list[Offer]:
        return self._offers.all()

    def press(self, press: Press) -> None:
        if press.action in DIRECTIONS and self.context.controls.is_held(Action.DASH):
            dx, dy = VECTORS[DIRECTIONS[press.action]]
            self.gallery.pan(dx * PAN_STEP, dy * PAN_STEP)
        else:
            super().press(press)

    def take_key(self, name: str) -> bool:
        """Makes the space bar pause, as in any media player, while it is only the spare key to confirm."""
        if name != "SPACE":
            return False
        spare_confirm_keys = self.context.bindings.keys[Action.CONFIRM][1:]
        if spare_confirm_keys != ["SPACE"]:
            return False
        self.timeline.toggle_pause()
        return True

    def type_text(self, text: str) -> None:
        """Takes these signs as text, because each keyboard layout has them on other keys."""
        if text == "?":
            self._offers.list_more_keys()
        elif text in ("+", "="):
            self.gallery.zoom(1)
        elif text == "-":
            self.gallery.zoom(-1)

    def scroll(self, point: Point, notches: float) -> None:
        self.gallery.zoom_at(point, notches)

    def hover(self, point: Point) -> None:
        self.gallery.pointer = point

    def grab(self, point: Point) -> None:
        near_bar = self.view.bar.inset(-12, -14)
        self._is_dragging_bar = near_bar.holds(point)
        self.gallery.grab(self.timeline.panes, point)
        self.drag(point)

    def drag(self, point: Point) -> None:
        if self._is_dragging_bar:
            bar = self.view.bar
            self.timeline.drag_to((point[0] - bar.x) / bar.width)
        self.gallery.drag(point)

    def drop(self) -> None:
        self._is_dragging_bar = False
        try:
            if self.gallery.drop(self.timeline.panes):
                self._show.replay_solvers()
        except InputError as error:
            self.context.footer.say(as_sentence(str(error)))

    def interrupt(self) -> None:
        self._is_dragging_bar = False
        self.gallery.let_go()

    def on_hide_view(self) -> None:
        self.interrupt()

    def close(self) -> None:
        self._edits.keep_at_close()

    def update(self, seconds: float) -> None:
        self.magnification = LARGE_TEXT if self.settings.large_text else 1
        self._show.load_next_if_over()
        timeline = self.timeline
        moment_before = timeline.moment
        tempo = 0 if self._is_dragging_bar else self._show.tempo()
        timeline.update(seconds, tempo)
        if timeline.moment != moment_before and timeline.is_carving:
            sound_rate = clamp(timeline.speed * tempo, SLOWEST_SOUND, 1)
            self.context.speaker.carving(seconds * sound_rate, timeline.moment / timeline.solve_from)

    def paint(self, painter: Painter, box: Box) -> None:
        self.view.paint(painter, self.context.renderer, box)
