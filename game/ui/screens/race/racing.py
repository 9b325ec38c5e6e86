"""A round of a race: the countdown, and the running."""

from collections.abc import Callable, Hashable
from math import ceil, inf

from game.look.palette import faded
from game.look.palettes import palette_of
from game.maze.things.door import Door
from game.maze.things.gem import Gem
from game.rules.events import EventKind, Outcome
from game.rules.hazards.flood import Flood
from game.rules.inputs import Command, Input
from game.rules.modes.race import GRACE_TICKS, WINS_NEEDED, Match, Race
from game.rules.ticks import clock_text, to_seconds
from game.ui.board.board import Board
from game.ui.board.camera import Camera, fitting_size
from game.ui.controls.actions import DIRECTIONS, Action
from game.ui.controls.controls import Press
from game.ui.drawing.box import Box
from game.ui.drawing.easing import smooth
from game.ui.drawing.fonts import CLOCK, NAME, SMALL
from game.ui.drawing.painter import CENTRE, RIGHT, Click, Painter
from game.ui.play.sounds import sounds_of, tension_of
from game.ui.play.view import READABLE_IN_A_RACE, Prepared
from game.ui.race.roster import Roster
from game.ui.race.shared import SharedView
from game.ui.race.split import SplitView
from game.ui.race.standings import Bar, paint_label
from game.ui.screens.screen import Context, Screen
from game.ui.sound.music import Music
from game.ui.widgets.footer import Offer
from game.ui.widgets.phrases import dotted
from game.words import _, named

COUNT_SECONDS, LINGER_SECONDS = 0.8, 1.0
HURRY = 12  # times the speed at which the rivals finish, once all the people are out


class RaceScreen(Screen):
    fades_in, shares_keyboard = False, True

    def __init__(
        self, context: Context, prepared: Prepared, board: Board, roster: Roster, match: Match, pause: Click,
        ended: Callable[[Race], Click],
    ) -> None:  # fmt: skip
        """`ended` stores the round, and gives the way on."""
        super().__init__(context)
        self._level = level = prepared.game.level
        self._roster, self._match, self._pause, self._ended = roster, match, pause, ended
        self.race = race = Race(prepared.guide, level.rules, match.entrants, level.recipe.seed or 0)
        self.directions = 8 if prepared.maze.grid.is_slanted else 4
        self.palette, self._music = palette_of(level.palette), Music(level.palette)
        # Both follow the race, since the window's size may change which one is drawn.
        self._shared, self._split = (
            SharedView(race, board, self.settings),
            SplitView(race, prepared.guide, self.settings),
        )
        self._bar, self._round = Bar(race), len(match.winners) + 1
        self.is_split, self._since_end = False, 0.0
        self._go_on: Click | None = None

    def on_show_view(self) -> None:
        self._countdown = 3 * COUNT_SECONDS + 1e-9
        self.title = f"{self._level.title} - ready"
        for seat in self.race.seats:
            seat.waiting = [Input(Command.LET_GO)] * bool(self.race.tick)
        for press in list(self.context.controls.held.values()):
            if press.action in DIRECTIONS:
                self.press(press)

    def offers(self) -> list[Offer]:
        return [Offer(Action.BACK, _("Pause"), self.interrupt), Offer(Action.PAUSE, "", self.interrupt)]

    def _index_of(self, device: Hashable) -> int | None:
        """One who races alone may use any keys."""
        people = self._roster.people
        number = (
            self._roster.number_of(device, self.context.controls.unplugged)
            if people[1:]
            else min(people, default=0)
        )
        return next((index for index, each in enumerate(self.race.entrants) if each.number == number), None)

    def press(self, press: Press) -> None:
        if press.action not in DIRECTIONS:
            super().press(press)
        elif not press.is_repeat and (index := self._index_of(press.device)) is not None:
            dash = Press(Action.DASH, press.device) in self.context.controls.held.values()
            command = Command.DASH if dash != self.settings.dash_by_default else Command.PRESS
            self._give(index, Input(command, DIRECTIONS[press.action]))

    def release(self, press: Press) -> None:
        if press.action in DIRECTIONS and (index := self._index_of(press.device)) is not None:
            self._give(index, Input(Command.RELEASE, DIRECTIONS[press.action]))

    def _give(self, index: int, given: Input) -> None:
        """Before a runner's start, only what is still held counts."""
        seat, is_early = self.race.seats[index], self._countdown > 0 or self.race.wait_of(index)
        if is_early and given.command is Command.RELEASE:
            seat.waiting = [
                each for each in seat.waiting if each.command is Command.LET_GO or each.value != given.value
            ]
        elif not self.race.runs[index].outcome:
            seat.waiting.append(given)

    def interrupt(self) -> None:
        (self._go_on or self._pause)()

    def update(self, seconds: float) -> None:
        race, speaker = self.race, self.context.speaker
        if self._countdown > 0:
            number, self._countdown = ceil(self._countdown / COUNT_SECONDS), self._countdown - seconds
            if ceil(self._countdown / COUNT_SECONDS) != number:
                speaker.play("count" if self._countdown > 0 else "go")
        elif not race.is_over:
            self._play(seconds)
        for part in (self._shared, self._split, self._bar):
            part.update(seconds)
        state = "race over" if race.is_over else "ready" if self._countdown > 0 else "playing"
        self.title = f"{self._level.title} - {state}"
        if race.is_over:
            self._go_on = self._go_on or self._ended(race)
            self._since_end += seconds
            if self._since_end > LINGER_SECONDS:
                self._go_on()

    def _play(self, seconds: float) -> None:
        race, speaker = self.race, self.context.speaker
        people = [run for each, run in race.racers if not each.solver]
        is_hurried = bool(people) and all(run.outcome for run in people)
        events, sounds = race.advance(seconds, HURRY if is_hurried else 1), set()
        self._shared.react(events)
        self._split.react(events)
        for (each, run), own in zip(race.racers, events, strict=False):
            if not each.solver:
                sounds |= sounds_of(run, own)
            elif run.outcome is Outcome.CLEARED:
                sounds |= sounds_of(run, [event for event in own if event.kind is EventKind.ENDED])
        speaker.play_all(sounds)
        tensions = [tension_of(run) for each, run in race.racers if not (each.solver or run.outcome)]
        for note in self._music.advance(seconds, max([race.ticks_left <= GRACE_TICKS, *tensions])):
            speaker.play(note, is_music=True)

    def paint(self, painter: Painter, box: Box) -> None:
        context, race, grid = self.context, self.race, self.race.onlooker.maze.grid
        strip, area = box.inset(20, 6).cut_top(84, 4)
        board, names = area.cut_bottom(60 if painter.tall else 30, 4)
        self.is_split = (
            bool(self._level.rules.fog) or fitting_size(grid, board, painter.scale) < READABLE_IN_A_RACE
        )
        if self.is_split:
            labels = self._split.draw(painter, context.renderer, area, context.pixel_ratio)
        else:
            self._shared.draw(painter, context.renderer, camera := Camera.whole(grid, board, painter.scale))
            count, maze = len(race.entrants), race.onlooker.maze
            width = max(
                camera.box.width,
                count * (250 + 22 * len(maze.things_of(Door)) + 30 * bool(maze.things_of(Gem))),
            )
            names = names.centred(width, names.height)._replace(y=camera.box.bottom + 4)
            lines = names.rows(2) if painter.tall else [names]
            labels = [label for line in lines for label in line.columns(ceil(count / len(lines)), 12)]
            strip = strip.centred(max(camera.box.width, 860), strip.height)
        for index, (each, label) in enumerate(zip(race.entrants, labels, strict=False)):
            keys = self.settings.rival_pace if each.solver else self._roster.keys_of(each.number)
            paint_label(painter, label, race, index, self._match.wins(each), _(keys))
        self._paint_strip(painter, strip)

    def _paint_strip(self, painter: Painter, box: Box) -> None:
        race, palette, (top, bar) = self.race, painter.palette, box.cut_top(54)
        self._bar.paint(painter, bar)
        clock = top.centred(220, top.height)
        left, right = top.left_of(clock, 0), top.right_of(clock, 0)
        painter.text(_("Round {round}", round=self._round), left.line(16), NAME, palette.paper)
        painter.text(
            dotted(_("First to {wins}", wins=WINS_NEEDED), named(self._level.title)),
            left.line(40),
            SMALL,
            palette.muted,
        )
        if self._countdown > 0:
            whole, part = divmod(min(self._countdown / COUNT_SECONDS, 2.999), 1)
            painter.text(
                str(int(whole) + 1),
                clock,
                CLOCK,
                faded(palette.accent, 0.25 + 0.75 * smooth(part * 2)),
                CENTRE,
            )
        else:
            painter.text(clock_text(to_seconds(race.tick)), clock, CLOCK, palette.paper, CENTRE)
        run = race.runs[0]
        ticks_left = min(race.ticks_left, run.limit - race.tick if run.limit else inf)
        if ticks_left < inf and not race.is_over:
            colour = palette.warning if ticks_left <= GRACE_TICKS else palette.muted
            painter.text(
                _("{seconds} s left", seconds=ceil(to_seconds(int(ticks_left)))),
                right.line(16),
                NAME,
                colour,
                RIGHT,
            )
        if (flood := run.hazard(Flood)) and race.tick < flood.start:
            wait = ceil(to_seconds(flood.start - race.tick))
            painter.text(_("Water in {seconds} s", seconds=wait), right.line(40), SMALL, palette.paper, RIGHT)
