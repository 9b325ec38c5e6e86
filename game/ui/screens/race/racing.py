"""A round of a race: the countdown, and the running."""

from collections.abc import Callable, Hashable, Sequence
from math import ceil

from game.maze.things.door import Door
from game.maze.things.gem import Gem
from game.rules.events import Event, EventKind, Outcome
from game.rules.inputs import Command, Input
from game.rules.modes.race import GRACE_TICKS, Match, Race
from game.rules.run import Run
from game.ui.board.board import Board
from game.ui.board.camera import Camera, fitting_size
from game.ui.controls.actions import Action
from game.ui.controls.controls import Press
from game.ui.drawing.box import Box
from game.ui.drawing.painter import Click, Painter
from game.ui.play.countdown import Countdown
from game.ui.play.hud import holdings_width
from game.ui.play.sounds import sounds_of, tension_of
from game.ui.play.view import Prepared, readable_size
from game.ui.race.roster import Roster
from game.ui.race.shared import SharedView, can_share_a_board
from game.ui.race.split import SplitView
from game.ui.race.standings import Bar, paint_label
from game.ui.screens.playing import PlayingScreen
from game.ui.screens.race.strip import paint_strip
from game.ui.screens.screen import Context
from game.ui.widgets.footer import Offer
from game.ui.widgets.phrases import dotted
from game.words import _

HURRIED_SPEED = 12  # The rivals finish so many times faster once all the people are out.

_NARROWEST_STRIP = 860
_LABEL_HEIGHT = 30
_LABEL_GAP = 12
_LABEL_WIDTH = 250  # without the picks, keys and gems that it shows
_NARROWEST_LABEL = 180  # likewise
_KEY_WIDTH = 22
_PICK_WIDTH = 24
_GEMS_WIDTH = 30


class RaceScreen(PlayingScreen):
    shares_keyboard = True
    linger_seconds = 1.0

    def __init__(
        self,
        context: Context,
        prepared: Prepared,
        board: Board,
        roster: Roster,
        match: Match,
        pause: Click,
        finish: Callable[[Race], Click],
    ) -> None:
        """`finish` stores the round, and returns what opens its podium."""
        super().__init__(context, prepared)
        self._roster = roster
        self._match = match
        self._pause = pause
        self._finish = finish
        self._round_number = len(match.winners) + 1
        self.race = Race(prepared.guide, self._level.rules, match.entrants, self._level.recipe.seed or 0)
        # Both views follow the race, since the window's size may change which one is drawn.
        self._shared = SharedView(self.race, board, self.settings)
        self._split = SplitView(self.race, prepared.guide, self.settings)
        self.is_split = False
        self._bar = Bar(self.race)
        self._stranded_people = 0
        if self._has_digs and roster.people:
            self._say_dig_keys()

    def _say_dig_keys(self) -> None:
        """A race that was started by a command has had no lobby to show them."""
        keys = []
        for entrant in self.race.entrants:
            if not entrant.solver:
                keys.append(f"{entrant.name}: {self._roster.dig_key_of(entrant.number)}")
        self.context.footer.say(dotted(_("To dig, hold your key and press a direction"), *keys))

    def on_show_view(self) -> None:
        """Count down, at the start and after every pause, with only those keys down that are held now."""
        self._countdown = Countdown()
        self._set_title("ready")
        for seat in self.race.seats:
            seat.waiting = [Input(Command.LET_GO)] if self.race.tick else []
        self._press_held_directions()

    # Input

    def offers(self) -> list[Offer]:
        return self._pause_offers()

    def interrupt(self) -> None:
        if self._go_on:
            self._go_on()
        else:
            self._pause()

    def _is_dash_held(self, device: Hashable) -> bool:
        return Press(Action.DASH, device) in self.context.controls.held.values()

    def _is_held_back(self, index: int) -> bool:
        return self._countdown.is_running or self.race.wait_of(index) > 0

    def _run_under_way(self, device: Hashable) -> Run | None:
        index = self._seat_index_of(device)
        if index is None or self._is_held_back(index):
            return None
        return self.race.runs[index]

    def _steer(self, press: Press, given: Input) -> None:
        index = self._seat_index_of(press.device)
        if index is None:
            return
        seat = self.race.seats[index]
        if self._is_held_back(index) and given.command in (Command.RELEASE, Command.LOWER_PICK):
            # Before a runner's start only what is still held counts, so a release takes its press back.
            seat.waiting = [waiting for waiting in seat.waiting if not _undoes(given, waiting)]
        elif not self.race.runs[index].outcome:
            seat.waiting.append(given)

    def _seat_index_of(self, device: Hashable) -> int | None:
        """Return the seat that a device steers, if any. A person who races alone may use every device."""
        people = self._roster.people
        if len(people) > 1:
            number = self._roster.number_of(device, self.context.controls.unplugged)
        else:
            number = min(people, default=None)
        for index, entrant in enumerate(self.race.entrants):
            if entrant.number == number:
                return index
        return None

    # Time

    def _play(self, seconds: float) -> None:
        race = self.race
        if race.is_over:
            return
        peoples_runs = [run for entrant, run in race.racers if not entrant.solver]
        is_hurried = bool(peoples_runs) and all(race.is_out(run) for run in peoples_runs)
        events = race.advance(seconds, HURRIED_SPEED if is_hurried else 1)
        self._shared.react(events)
        self._split.react(events)
        self._play_sounds(events)
        stranded_people = sum(race.is_stranded(run) for run in peoples_runs)
        if stranded_people > self._stranded_people:
            self.context.speaker.play("no way out")
        self._stranded_people = stranded_people

        tensions = [tension_of(run) for run in peoples_runs if not run.outcome]
        if race.ticks_left <= GRACE_TICKS:
            tensions.append(1)
        self._play_music(seconds, max(tensions, default=0))

    def _play_sounds(self, events_by_run: Sequence[Sequence[Event]]) -> None:
        """Play all that the people do. A rival is heard only when it gets home."""
        sounds = set()
        for (entrant, run), events in zip(self.race.racers, events_by_run, strict=False):
            if not entrant.solver:
                sounds |= sounds_of(run, events)
            elif run.outcome is Outcome.CLEARED:
                sounds |= sounds_of(run, [event for event in events if event.kind is EventKind.ENDED])
        self.context.speaker.play_all(sounds)

    def _animate(self, seconds: float) -> None:
        self._shared.update(seconds)
        self._split.update(seconds)
        self._bar.update(seconds)

    def _ending(self) -> str | None:
        return "race over" if self.race.is_over else None

    def _store_result(self) -> Click:
        return self._finish(self.race)

    # Painting

    def paint(self, painter: Painter, box: Box) -> None:
        renderer = self.context.renderer
        grid = self.race.onlooker.maze.grid
        strip, area = box.inset(20, 6).cut_top(84, 4)
        label_lines = 2 if painter.tall or self._are_labels_crowded(area.width) else 1
        board, below_board = area.cut_bottom(label_lines * _LABEL_HEIGHT, 4)
        least_size = readable_size(grid, painter.scale, self.context.pixel_ratio, is_race=True)
        is_readable = fitting_size(grid, board, painter.scale) >= least_size
        self.is_split = not is_readable or not can_share_a_board(self.race)
        if self.is_split:
            labels = self._split.draw(painter, renderer, area, self.context.pixel_ratio)
            if self._has_digs:
                labels = _stretched(labels, area.right)
        else:
            camera = Camera.whole(grid, board, painter.scale)
            self._shared.draw(painter, renderer, camera, self.context.pixel_ratio)
            labels = self._label_boxes(camera.box, below_board, label_lines)
            strip = strip.centred(max(camera.box.width, _NARROWEST_STRIP), strip.height)
        self._paint_labels(painter, labels)

        above_bar, bar = strip.cut_top(54)
        self._bar.paint(painter, bar)
        paint_strip(painter, above_bar, self.race, self._level, self._round_number, self._countdown)

    def _are_labels_crowded(self, width: float) -> bool:
        """Return whether one line of labels would leave no room to show each runner's digs."""
        holdings = holdings_width(self.race.onlooker.maze, counts_picks=True)
        return self._has_digs and len(self.race.entrants) * (_NARROWEST_LABEL + holdings) > width

    def _label_boxes(self, board: Box, space: Box, lines: int) -> list[Box]:
        """Return a box for each runner's label, in lines just below the shared board."""
        maze = self.race.onlooker.maze
        runners = len(self.race.entrants)
        label_width = _LABEL_WIDTH + _KEY_WIDTH * len(maze.things_of(Door)) + _PICK_WIDTH * maze.digs
        if maze.things_of(Gem):
            label_width += _GEMS_WIDTH
        space = space.centred(max(board.width, runners * label_width), space.height)
        space = space._replace(y=board.bottom + 4)
        boxes = []
        for line in space.rows(lines):
            boxes += line.columns(ceil(runners / lines), _LABEL_GAP)
        return boxes

    def _paint_labels(self, painter: Painter, boxes: Sequence[Box]) -> None:
        for index, entrant in enumerate(self.race.entrants):
            note = self.settings.rival_pace if entrant.solver else self._roster.keys_of(entrant.number)
            paint_label(painter, boxes[index], self.race, index, self._match.wins(entrant), _(note))


def _stretched(labels: Sequence[Box], right_edge: float) -> list[Box]:
    """Return the labels, each widened up to the next one on its right or else to the edge."""
    stretched = []
    for label in labels:
        next_starts = [other.x - _LABEL_GAP for other in labels if other.x >= label.right]
        right = max(label.right, min(next_starts, default=right_edge))
        stretched.append(label._replace(width=right - label.x))
    return stretched


def _undoes(release: Input, earlier: Input) -> bool:
    """Return whether both inputs come from the same key."""
    if release.command is Command.LOWER_PICK:
        return earlier.command is Command.RAISE_PICK
    return earlier.command in (Command.PRESS, Command.DASH) and earlier.value == release.value
