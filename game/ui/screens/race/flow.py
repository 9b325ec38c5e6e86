"""Which screen follows which in a match: carving, the round, its podium, and round again."""

from functools import partial

from game.maze.work import Work
from game.rules.level import Level
from game.rules.modes.race import Match, Race, Round
from game.ui.board.board import Board
from game.ui.controls.actions import Action
from game.ui.drawing.painter import Click
from game.ui.play.view import Prepared
from game.ui.race.roster import Roster
from game.ui.screens.carving import CarvingScreen
from game.ui.screens.dialogs.pause import PauseScreen, confirmed
from game.ui.screens.race.podium import PodiumScreen
from game.ui.screens.race.racing import RaceScreen
from game.ui.screens.screen import Context, Screen
from game.ui.widgets.footer import Offer
from game.words import _


class RaceFlow:
    def __init__(self, context: Context, level: Level, roster: Roster) -> None:
        self._context, self._below = context, context.screens
        self._level, self._roster, self._match = context.paced(level), roster, Match(roster.entrants)

    def start(self, skip_carving: bool = False) -> None:
        """A seed that was asked for is the first round's alone."""
        game = Round(self._level.seeded())
        self._level = self._level if game.level.recipe.drawn else self._level.with_seed(None)
        pause = partial(self._pause, game)
        back = (
            Offer(Action.BACK, _("Pause"), pause)
            if self._match.winners
            else Offer(Action.BACK, _("Cancel"), self._leave)
        )
        screen = CarvingScreen(self._context, game, [back], pause, partial(self._begin, game))
        screen.shares_keyboard = True  # so that a key which goes down now is held at the start
        if skip_carving:
            screen.carver.skip()
        self._show(screen)

    def _show(self, screen: Screen) -> None:
        self._context.stack([*self._below, screen])

    def _leave(self) -> None:
        self._context.stack(self._below)

    def _begin(self, game: Round, prepared: Prepared, board: Board) -> Work[None]:
        pause, ended = partial(self._pause, game), partial(self._finish, game, prepared.code)
        yield from prepared.guide.prepare()  # the standings need it from the start
        self._show(RaceScreen(self._context, prepared, board, self._roster, self._match, pause, ended))

    def _pause(self, game: Round) -> None:
        match, unplugged = self._match, self._context.controls.unplugged
        missing = [each.name for each in match.entrants if self._roster.is_unplugged(each.number, unplugged)]
        state = (
            _("No gamepad: {missing}", missing=", ".join(missing))
            if missing
            else _("Round {round}", round=len(match.winners) + 1)
        )
        rows = [
            confirmed(_("New match"), self._rematch, _("All wins are forgotten.")),
            confirmed(
                _("Leave the race"),
                self._leave,
                _("A match is not saved. Its finished rounds are in the records."),
            ),
        ]
        self._context.push(PauseScreen(self._context, game.level, state, [], rows, is_race=True))

    def _rematch(self) -> None:
        self._match = Match(self._roster.entrants)
        self.start()

    def _finish(self, game: Round, code: str | None, race: Race) -> Click:
        self._context.records.add_race(game, race, code)
        self._match.winners.append(race.winner)
        go_on, pause = self._rematch if self._match.champion else self.start, partial(self._pause, game)
        return lambda: self._show(PodiumScreen(self._context, game.level, race, self._match, go_on, pause))
