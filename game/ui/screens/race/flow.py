"""Which screen follows which in a match: the carving, the round, its podium, and round again."""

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
from game.ui.screens.dialogs.pause import PauseScreen, row_with_confirmation
from game.ui.screens.race.podium import PodiumScreen
from game.ui.screens.race.racing import RaceScreen
from game.ui.screens.screen import Context, Screen
from game.ui.widgets.footer import Offer
from game.words import _


class RaceFlow:
    def __init__(self, context: Context, level: Level, roster: Roster) -> None:
        self._context = context
        self._screens_below = context.screens
        self._level = context.paced(level)
        self._roster = roster
        self._match = Match(roster.entrants)

    def start(self, skip_carving: bool = False) -> None:
        """Carve the next round's maze. A seed that was asked for serves only the first round."""
        game = Round(self._level.seeded())
        if not game.level.recipe.drawn:
            self._level = self._level.with_seed(None)
        pause = partial(self._pause, game)
        # Esc must not cancel a match that is under way.
        if self._match.winners:
            back = Offer(Action.BACK, _("Pause"), pause)
        else:
            back = Offer(Action.BACK, _("Cancel"), self._leave)
        screen = CarvingScreen(self._context, game, [back], pause, partial(self._begin, game))
        screen.shares_keyboard = True  # A key that goes down now must belong to its player at the start.
        if skip_carving:
            screen.skip()
        self._show(screen)

    def _show(self, screen: Screen) -> None:
        self._context.stack([*self._screens_below, screen])

    def _leave(self) -> None:
        self._context.stack(self._screens_below)

    def _begin(self, game: Round, prepared: Prepared, board: Board) -> Work[None]:
        yield from prepared.guide.prepare()  # The standings need the guide from the first frame.
        pause = partial(self._pause, game)
        finish = partial(self._finish, game, prepared.code)
        self._show(RaceScreen(self._context, prepared, board, self._roster, self._match, pause, finish))

    def _pause(self, game: Round) -> None:
        leaving_note = _("A match is not saved. Its finished rounds are in the records.")
        rows = [
            row_with_confirmation(_("New match"), self._rematch, _("All wins are forgotten.")),
            row_with_confirmation(_("Leave the race"), self._leave, leaving_note),
        ]
        self._context.push(PauseScreen(self._context, game.level, self._state(), [], rows, is_race=True))

    def _state(self) -> str:
        """Return what the pause says: whose gamepad is missing, or else the round."""
        unplugged = self._context.controls.unplugged
        missing = []
        for entrant in self._match.entrants:
            if self._roster.is_unplugged(entrant.number, unplugged):
                missing.append(entrant.name)
        if missing:
            return _("No gamepad: {missing}", missing=", ".join(missing))
        return _("Round {round}", round=len(self._match.winners) + 1)

    def _rematch(self) -> None:
        self._match = Match(self._roster.entrants)
        self.start()

    def _finish(self, game: Round, code: str | None, race: Race) -> Click:
        """Store a round the moment that it ends, and return what opens its podium."""
        self._context.records.add_race(game, race, code)
        self._match.winners.append(race.winner)
        go_on = self._rematch if self._match.champion else self.start
        pause = partial(self._pause, game)
        return lambda: self._show(PodiumScreen(self._context, game.level, race, self._match, go_on, pause))
