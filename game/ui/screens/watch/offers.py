"""The keys of the watch screen: the few that its footer shows, and the rest, which stand behind "More"."""

from functools import partial

from game.maze.rng import fresh_seed
from game.maze.solvers import SOLVERS
from game.ui.controls.actions import LEFT_RIGHT, Action
from game.ui.controls.key_names import ACCELERATOR
from game.ui.screens.dialogs.more_keys import MoreKeysScreen
from game.ui.screens.screen import Context
from game.ui.screens.watch.ambient import AmbientScreen
from game.ui.screens.watch.edits import Edits
from game.ui.screens.watch.selected_maze import likely_rivals, play_maze, print_maze, race_in_maze
from game.ui.screens.watch.setup import WatchSetupScreen
from game.ui.watch.lineup import Lineup
from game.ui.watch.show import Show
from game.ui.watch.timeline import SPEEDS
from game.ui.widgets.footer import Offer, either_way
from game.ui.widgets.menu import stepped
from game.words import N_, _, pgettext

_MOUSE_HELP = N_(
    "Once the solver starts, click a wall to open or close it, and a room to move the exit there. "
    "Drag either end. Shift + arrows, or a drag, pans."
)


class WatchOffers:
    def __init__(self, context: Context, show: Show, edits: Edits) -> None:
        self._context = context
        self._show = show
        self._edits = edits

    def all(self) -> list[Offer]:
        """Returns every offer. Those behind "More" have no label, so the footer leaves them out."""
        hidden = [offer._replace(label="") for offer in self._more()]
        return self._in_footer() + hidden

    def list_more_keys(self) -> None:
        self._context.push(MoreKeysScreen(self._context, self._more(), _(_MOUSE_HELP)))

    def _in_footer(self) -> list[Offer]:
        context = self._context
        timeline = self._show.timeline
        # A gamepad has no button for MORE. It uses the button of COPY, which Watch has no other use for.
        more = Action.COPY if context.controls.on_gamepad else Action.MORE
        has_lessons = context.settings.lesson and len(timeline.panes) > 1  # A lesson is about one pane.
        return [
            Offer(Action.PAUSE, _("Resume") if timeline.paused else _("Pause"), timeline.toggle_pause),
            *either_way(
                LEFT_RIGHT, pgettext("of work", "Step"), partial(timeline.step, self._show.selected_pane)
            ),
            Offer(Action.LESSON, _("Lesson"), partial(self._toggle_setting, "lesson")),
            Offer(Action.OVERVIEW, _("Next pane") if has_lessons else "", self._show.select_next_pane),
            Offer(Action.RACE, self._race_label(), partial(race_in_maze, context, self._show)),
            self._editor_offer(_("Editor") if self._show.selected_pane.edited_maze else ""),
            Offer(Action.VIEW, _("Set up"), self._open_set_up),
            Offer(more, _("More"), self.list_more_keys),
            Offer(Action.BACK, _("Back"), partial(self._edits.keep_and, context.back)),
        ]

    def _editor_offer(self, label: str) -> Offer:
        return Offer(None, label, self._edits.open_editor, f"{ACCELERATOR}+E")

    def _race_label(self) -> str:
        """Returns the footer's label for a race, which is empty unless a solver on screen can race."""
        rivals = likely_rivals(self._show.lineup)
        if not rivals or self._context.controls.on_gamepad:
            return ""
        whom = _(SOLVERS[rivals[0]].title) if len(rivals) == 1 else _("the walkers")
        return _("Race {whom}", whom=whom)

    def _more(self) -> list[Offer]:
        context = self._context
        show = self._show
        timeline = show.timeline
        settings = context.settings
        turn_label = _("Play forwards") if timeline.backwards else _("Play backwards")
        pace_label = _("Finish together") if settings.true_pace else _("True pace: equal steps a second")
        lesson_label = _("Close the lesson") if settings.lesson else _("Open the lesson")
        text_label = _("Usual text") if settings.large_text else _("Large text")
        return [
            Offer(Action.CONFIRM, _("Play this maze"), partial(play_maze, context, show)),
            Offer(Action.RACE, _("Race the solver in this maze"), partial(race_in_maze, context, show)),
            Offer(Action.OVERVIEW, _("Select the next pane"), show.select_next_pane),
            self._editor_offer(_("Open this maze in the editor")),
            Offer(Action.NEW, _("New maze"), partial(self._edits.keep_and, self._load_new_maze)),
            Offer(Action.REWIND, _("Rewind"), partial(timeline.play_from, 0)),
            Offer(Action.RETRY, turn_label, timeline.turn_round),
            Offer(Action.UP, _("Faster"), partial(self._change_speed, 1)),
            Offer(Action.DOWN, _("Slower"), partial(self._change_speed, -1)),
            Offer(Action.TRUE_PACE, pace_label, partial(self._toggle_setting, "true_pace")),
            Offer(Action.LESSON, lesson_label, partial(self._toggle_setting, "lesson")),
            Offer(Action.LARGE_TEXT, text_label, partial(self._toggle_setting, "large_text")),
            Offer(Action.HINT, _("Colour by distance"), timeline.toggle_tint),
            Offer(Action.ZOOM_IN, _("Zoom in"), partial(show.gallery.zoom, 1)),
            Offer(Action.ZOOM_OUT, _("Zoom out"), partial(show.gallery.zoom, -1)),
            Offer(Action.PRINT, _("Print this maze"), partial(print_maze, context, show)),
            Offer(Action.AMBIENT, _("Ambient: nothing but mazes"), self._open_ambient),
        ]

    def _load_new_maze(self) -> None:
        self._show.load(fresh_seed())

    def _change_speed(self, change: int) -> None:
        timeline = self._show.timeline
        timeline.speed = stepped(SPEEDS, timeline.speed, change)

    def _toggle_setting(self, name: str) -> None:
        is_on = getattr(self._context.settings, name)
        self._context.set(name, not is_on)
        self._show.follow_settings()

    def _open_set_up(self) -> None:
        self._context.push(WatchSetupScreen(self._context, self._show.lineup, self._set_up))

    def _set_up(self, lineup: Lineup) -> None:
        self._edits.keep_and(partial(self._show.set_up, lineup))

    def _open_ambient(self) -> None:
        self._context.push(AmbientScreen(self._context))
