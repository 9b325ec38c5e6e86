"""Up to four algorithms carving from one seed, or four solvers on one maze, side by side."""

from dataclasses import replace
from functools import partial

from game.errors import InputError
from game.maze.generate.recipe import Recipe
from game.maze.grids.grid import VECTORS, Point
from game.maze.rng import fresh_seed, later_seed
from game.maze.solvers import SOLVERS
from game.rules.level import Level
from game.rules.modes.game import Game
from game.rules.modes.race import MOST_RUNNERS, RIVALS
from game.ui.controls.actions import DIRECTIONS, LEFT_RIGHT, Action
from game.ui.controls.controls import Press
from game.ui.drawing.box import Box
from game.ui.drawing.easing import smooth
from game.ui.drawing.painter import Painter
from game.ui.race.roster import Roster
from game.ui.screens.dialogs.more_keys import MoreKeysScreen
from game.ui.screens.dialogs.printing import PrintScreen
from game.ui.screens.race.flow import RaceFlow
from game.ui.screens.screen import Context, Screen
from game.ui.screens.solo.flow import SoloFlow
from game.ui.screens.watch.ambient import AmbientScreen
from game.ui.screens.watch.setup import WatchSetupScreen
from game.ui.watch import lesson_panel
from game.ui.watch.figures import card_height, paint_card
from game.ui.watch.gallery import Gallery
from game.ui.watch.lineup import MOST_PANES, USUAL, Lineup
from game.ui.watch.pane import Pace, Pane
from game.ui.watch.timeline import SPEEDS, Timeline
from game.ui.widgets.footer import Offer, either_way
from game.ui.widgets.menu import stepped
from game.ui.widgets.page import paint_heading
from game.ui.widgets.phrases import dotted, size_text
from game.words import N_, _

OF_ALGORITHMS, OF_SOLVERS = Pace(14, 3), Pace(2.5, 9)
REST_SECONDS = 6
LESSON_STEPS = 1.5  # a second, which leaves time to read
LARGE_TEXT = 1.3
_PAN = 60
_MOUSE = N_(
    "Once the solver starts, click a wall to open or close it, and a room to move the exit there. "
    "Drag either end. Shift + arrows, or a drag, pans."
)


class WatchScreen(Screen):
    def __init__(self, context: Context, lineup: Lineup | None = None) -> None:
        super().__init__(context)
        self.title, self.timeline, self._lesson = (
            N_("Watch"),
            Timeline(REST_SECONDS),
            lesson_panel.LessonPanel(),
        )
        self._bar, self._scrubbing, self._seed = Box(0, 0, 0, 0), False, fresh_seed()
        if not lineup and self.settings.watch and not (lineup := Lineup.restored(self.settings.watch)):
            context.footer.warn(_("`watch` in the settings file is no set-up, so the usual one is in use."))
        self._set_up(lineup or USUAL)

    def _set_up(self, lineup: Lineup) -> None:
        self.lineup, self.gallery, seed = lineup, Gallery(lineup.is_of_solvers), lineup.recipes[0].seed
        self._load(self._seed if seed is None else seed)

    @property
    def _pace(self) -> Pace:
        return (
            OF_SOLVERS
            if self.lineup.is_of_solvers
            else OF_ALGORITHMS._replace(is_true=self.settings.true_pace)
        )

    def _load(self, seed: int) -> None:
        first = self.lineup.recipes[0]
        self._seed, self._holds = seed, not first.is_random
        chosen = [
            (replace(recipe, seed=seed, any_seed=first.is_random), solver)
            for recipe, solver in self.lineup.pairs
        ]
        self.timeline.load([Pane(recipe, solver, self._pace) for recipe, solver in chosen])

    def offers(self) -> list[Offer]:
        context, timeline, pane = self.context, self.timeline, self.timeline.panes[self.gallery.selected]
        whom = (
            _("the walkers")
            if self._walkers[1:]
            else "".join(_(SOLVERS[name].title) for name in self._walkers)
        )
        set_up = partial(WatchSetupScreen, context, self.lineup, self._set_up)
        return [
            Offer(Action.PAUSE, _("Resume") if timeline.paused else _("Pause"), self._toggle),
            *either_way(LEFT_RIGHT, _("Step"), partial(timeline.step, pane)),
            Offer(Action.LESSON, _("Lesson"), partial(self._switch, "lesson")),
            Offer(
                Action.RACE,
                _("Race {whom}", whom=whom) * bool(whom and not context.controls.on_gamepad),
                self._race,
            ),
            Offer(Action.VIEW, _("Set up"), lambda: context.push(set_up())),
            Offer(Action.COPY if context.controls.on_gamepad else Action.MORE, _("More"), self._show_more),
            Offer(Action.BACK, _("Back"), context.back),
            *(offer._replace(label="") for offer in self._more()),
        ]

    def _more(self) -> list[Offer]:
        context, timeline, gallery, settings = self.context, self.timeline, self.gallery, self.settings
        level = Level(timeline.panes[gallery.selected].recipe)

        def change_speed(change: int) -> None:
            timeline.speed = stepped(SPEEDS, timeline.speed, change)

        def turn_round() -> None:
            timeline.backwards, timeline.paused = not timeline.backwards, False

        def rewind() -> None:
            timeline.moment, timeline.backwards = 0, False

        def tint() -> None:
            timeline.tinted = not timeline.tinted

        def select_next() -> None:
            gallery.selected = (gallery.selected + 1) % len(timeline.panes)

        def switch(action: Action, name: str, off: str, on: str) -> Offer:
            return Offer(action, on if getattr(settings, name) else off, partial(self._switch, name))

        return [
            Offer(Action.CONFIRM, _("Play this maze"), lambda: SoloFlow(context).start(Game(level), True)),
            Offer(Action.RACE, _("Race the solver in this maze"), self._race),
            Offer(Action.OVERVIEW, _("Select the next pane"), select_next),
            Offer(Action.NEW, _("New maze"), lambda: self._load(fresh_seed())),
            Offer(Action.REWIND, _("Rewind"), rewind),
            Offer(
                Action.RETRY, _("Play forwards") if timeline.backwards else _("Play backwards"), turn_round
            ),
            Offer(Action.UP, _("Faster"), partial(change_speed, 1)),
            Offer(Action.DOWN, _("Slower"), partial(change_speed, -1)),
            switch(Action.TRUE_PACE, "true_pace", _("True pace: equal steps a second"), _("Finish together")),
            switch(Action.LESSON, "lesson", _("Open the lesson"), _("Close the lesson")),
            switch(Action.LARGE_TEXT, "large_text", _("Large text"), _("Usual text")),
            Offer(Action.HINT, _("Colour by distance"), tint),
            Offer(Action.ZOOM_IN, _("Zoom in"), partial(self._zoom, 1)),
            Offer(Action.ZOOM_OUT, _("Zoom out"), partial(self._zoom, -1)),
            Offer(Action.PRINT, _("Print this maze"), self._print),
            Offer(
                Action.AMBIENT, _("Ambient: nothing but mazes"), lambda: context.push(AmbientScreen(context))
            ),
        ]

    @property
    def _walkers(self) -> list[str]:
        return [name for name in self.lineup.solvers if name in RIVALS]

    def _race(self) -> None:
        if not self._walkers:
            self.context.footer.say(_("Only a solver that walks can race, so Depth-first stands in"))
        roster = Roster(self.settings, 1, self._walkers[: MOST_RUNNERS - 1] or RIVALS[:1])
        RaceFlow(self.context, self._as_edited, roster).start(True)

    def _print(self) -> None:
        self.context.push(PrintScreen(self.context, self._as_edited))

    @property
    def _as_edited(self) -> Level:
        pane = self.timeline.panes[self.gallery.selected]
        if pane.search and (edited := pane.search.maze) != pane.maze:
            return Level(Recipe.of_drawing(edited), name=N_("Edited maze"))
        return Level(pane.recipe)

    def _show_more(self) -> None:
        self.context.push(MoreKeysScreen(self.context, self._more(), _(_MOUSE)))

    def _switch(self, name: str) -> None:
        self.context.set(name, not getattr(self.settings, name))
        for pane in self.timeline.panes:
            if pane.pace != self._pace:
                pane.pace, self.timeline.moment = self._pace, 0

    def _toggle(self) -> None:
        self.timeline.paused = not self.timeline.paused

    def _zoom(self, notches: int) -> None:
        for camera in [*self.gallery.cameras.values()][:1]:
            self.gallery.magnifier.zoom_by(notches, camera)

    def press(self, press: Press) -> None:
        if press.action in DIRECTIONS and self.context.controls.is_held(Action.DASH):
            for camera in [*self.gallery.cameras.values()][:1]:
                self.gallery.magnifier.pan(
                    camera, *(along * _PAN for along in VECTORS[DIRECTIONS[press.action]])
                )
        else:
            super().press(press)

    def take_key(self, name: str) -> bool:
        """In anything that plays and pauses, that is what the space bar does."""
        if taken := name == "SPACE" and self.context.bindings.keys[Action.CONFIRM][1:] == ["SPACE"]:
            self._toggle()
        return taken

    def type_text(self, text: str) -> None:
        if text == "?":  # wherever the layout has it
            self._show_more()
        elif text in ("+", "=", "-"):
            self._zoom(-1 if text == "-" else 1)

    def scroll(self, point: Point, notches: float) -> None:
        for camera in self.gallery.cameras.values():
            if camera.box.holds(point):
                self.gallery.magnifier.zoom_by(notches, camera, point)

    def hover(self, point: Point) -> None:
        self.gallery.pointer = point

    def grab(self, point: Point) -> None:
        self._scrubbing = self._bar.inset(-12, -14).holds(point)
        self.gallery.grab(self.timeline.panes, point)
        self.drag(point)

    def drag(self, point: Point) -> None:
        if self._scrubbing:
            self.timeline.drag_to((point[0] - self._bar.x) / self._bar.width)
        self.gallery.drag(point)

    def drop(self) -> None:
        timeline, self._scrubbing = self.timeline, False
        try:
            if self.gallery.drop(timeline.panes):
                timeline.moment, timeline.backwards, self._holds = timeline.solve_from, False, True
        except InputError as error:
            self.context.footer.say(str(error))

    def interrupt(self) -> None:
        self._scrubbing = False
        self.gallery.let_go()

    on_hide_view = interrupt

    def _tempo(self) -> float:
        """A lesson slows the work to a pace for reading. A solver's does not wait for the carving."""
        pane = self.timeline.panes[self.gallery.selected]
        if not (self.settings.lesson and pane.story.lesson) or (
            self.lineup.is_of_solvers and not pane.is_solving
        ):
            return 1
        seconds = pane.searched_at() if pane.is_solving else pane.carved_at()
        return min(1, LESSON_STEPS * seconds / pane.story.last_step) if pane.story.last_step > 1 else 1

    def update(self, seconds: float) -> None:
        timeline, self.magnification = self.timeline, LARGE_TEXT if self.settings.large_text else 1
        if timeline.is_over and not self._holds:
            self._load(later_seed(self._seed))
        before, tempo = timeline.moment, 0 if self._scrubbing else self._tempo()
        timeline.update(seconds, tempo)
        if before != timeline.moment < timeline.solve_from and timeline.is_working:
            patter = seconds * max(0.15, min(1, timeline.speed * tempo))
            self.context.speaker.carving(patter, timeline.moment / timeline.solve_from)

    def paint(self, painter: Painter, box: Box) -> None:
        timeline, settings, panes = self.timeline, self.settings, self.timeline.panes
        pane, speed = panes[self.gallery.selected], timeline.speed
        state = f"{speed:g}×" if speed >= 1 else f"1/{1 / speed:g}×"
        state = _("{times} backwards", times=state) if timeline.backwards else _("{times} speed", times=state)
        state = _("paused") if timeline.paused else state
        seed = None if pane.recipe.drawn else _("seed {seed}", seed=pane.recipe.seed)
        aside = dotted(state, _("true pace") * pane.pace.is_true, size_text(pane.recipe), seed)
        area, self._bar = paint_heading(painter, box.inset(30, 6), _("Watch"), aside).cut_bottom(6, 10)
        area = area.cut_top(-12)[1]
        if (
            panes[1:]
            and (since := timeline.moment - timeline.solved_at) > 0
            and all(each.is_solved for each in panes)
        ):
            shown = 1 if settings.reduced_motion else smooth(since / 0.5)
            area, card = area.cut_bottom((card_height(len(panes)) + 4) * shown)
            with painter.fading(smooth(shown * 4 - 3)):
                paint_card(
                    painter, card._replace(height=card_height(len(panes))), panes, self.gallery.of_solvers
                )
        if settings.lesson:
            area, side = (
                area.cut_bottom(min(400, area.height * 0.62), 8)
                if painter.tall
                else area.cut_right(lesson_panel.WIDTH, 20)
            )
        most, closely = 2 if settings.lesson else MOST_PANES, timeline.paused or settings.lesson
        self.gallery.paint(painter, self.context.renderer, area, panes, most, closely)
        if settings.lesson:
            self._lesson.paint(painter, side, pane)
        timeline.paint(painter, self._bar)
