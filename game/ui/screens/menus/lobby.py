"""The lobby, where people join a race and choose its maze and their rivals."""

from functools import partial
from math import pi, sin
from typing import NamedTuple

from game.errors import InputError
from game.look.colours import LIVERIES
from game.maze.solvers import SOLVERS
from game.rules.level import Level
from game.rules.modes.game import Game
from game.rules.modes.race import PACES, RIVALS, USUAL_MAZE, WINS_NEEDED, Entrant, objection_to_rival
from game.ui.board.markers import draw_walker
from game.ui.controls.actions import DIRECTIONS
from game.ui.controls.controls import KEYBOARD, MOUSE, Press
from game.ui.controls.keyboard import HANDS
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import NAME, SMALL
from game.ui.drawing.painter import CENTRE, Painter
from game.ui.race.roster import NUMBERS, Roster
from game.ui.screens.menu_screen import MenuScreen
from game.ui.screens.menus.custom import CustomScreen
from game.ui.screens.menus.player import PlayerScreen, handicap_text
from game.ui.screens.race.flow import RaceFlow
from game.ui.screens.screen import Context
from game.ui.screens.solo.flow import SoloFlow
from game.ui.widgets.menu import Row, cycled
from game.ui.widgets.page import page, paint_heading
from game.ui.widgets.phrases import dotted, size_text, twists_of
from game.words import N_, _, translate_name

# A player's figure hops at each press of that player's keys, so that everyone can find their own.
HOP_SECONDS = 0.3
HOP_HEIGHT = 12

_FEWEST_RUNNERS = 2
_FIRST_RUNNER_ROW = 2  # after Start and Maze
_NOBODY = ""
_DASH_KEYS = {"arrows": N_("right Shift"), "WASD": N_("left Shift"), "IJKL": "H", "gamepad": "RB"}
_HOW_TO_JOIN = N_(
    "To join, press a direction on the arrows, WASD, IJKL or a gamepad. "
    "Many keyboards drop a third key that is held with two others; a gamepad avoids that."
)


class _CardText(NamedTuple):
    """The lines under a runner's figure."""

    name: str
    first_line: str
    second_line: str
    about_digging: str = ""


class LobbyScreen(MenuScreen):
    shares_keyboard = True

    def __init__(self, context: Context, level: Level | None = None, roster: Roster | None = None) -> None:
        super().__init__(context, N_("Race"), row_height=34)
        self.level = level or Level(USUAL_MAZE)
        self.roster = roster or Roster(self.settings)
        self._hop_seconds_left = dict.fromkeys(NUMBERS, 0.0)
        self._suit_rivals_to_maze()

    def _suit_rivals_to_maze(self) -> None:
        """Note which solvers can run in the chosen maze, with the best first, and dismiss the others."""
        self._able_rivals = [name for name in RIVALS if not objection_to_rival(name, self.level)]
        self.menu.attempt(self._dismiss_unable_rivals)

    def _refusal_of(self, rival: str) -> InputError:
        reason = objection_to_rival(rival, self.level)
        return InputError(f"{_(SOLVERS[rival].title)}: {reason}")

    def _dismiss_unable_rivals(self) -> None:
        """Free the places of the rivals that cannot run in the maze, and raise InputError to say why."""
        able = self._able_rivals
        rivals = self.roster.rivals
        unable = [name for name in rivals.values() if name not in able]
        self.roster.rivals = {number: name for number, name in rivals.items() if name in able}
        if unable:
            raise self._refusal_of(unable[0])

    def press(self, press: Press) -> None:
        """A direction from a new device joins the race, and does nothing else."""
        number = self.roster.numbers.get(press.device)
        can_join = press.action in DIRECTIONS and press.device not in (KEYBOARD, MOUSE)
        if can_join and not number:
            number = self.roster.join(press.device)
            self.context.controls.repeating = None
            self.context.speaker.play("key" if number else "refuse")
        else:
            super().press(press)
        if number and not press.is_repeat:
            self._hop_seconds_left[number] = 0.0 if self.settings.reduced_motion else HOP_SECONDS
            self.is_still = False

    def start(self) -> None:
        """Starts the race. If it lacks runners, a player on the arrows and the best rival fill it up.

        If no rival can run in the maze, a player who is alone plays it as a solo run.
        """
        roster = self.roster
        if len(roster.entrants) < _FEWEST_RUNNERS and not self._able_rivals:
            SoloFlow(self.context).start(Game(self.level))
            return
        if not roster.people and len(roster.rivals) < _FEWEST_RUNNERS:
            roster.join("arrows")
        if len(roster.entrants) < _FEWEST_RUNNERS:
            free_number = next(number for number in NUMBERS if not roster.entrant(number))
            roster.rivals[free_number] = self._able_rivals[0]
        RaceFlow(self.context, self.level, roster).start()

    def rows(self) -> list[Row]:
        is_alone = not self.roster.rivals and len(self.roster.entrants) < _FEWEST_RUNNERS
        will_get_rival = is_alone and bool(self._able_rivals)
        rows = [self._start_row(is_alone), self._maze_row()]
        for number in NUMBERS:
            rows.append(self._runner_row(number))
        if self.roster.rivals or will_get_rival:
            rows.append(self._pace_row())
        return rows

    def _start_row(self, is_alone: bool) -> Row:
        opponent = ""
        note = _("First to {wins} wins the match.", wins=WINS_NEEDED)
        if is_alone and self._able_rivals:
            opponent = _("against {title}", title=_(SOLVERS[self._able_rivals[0]].title))
        elif is_alone:
            opponent = _("alone, against the clock")
            note = _("No rival can run in this maze. For a race, a second player must join.")
        if self.level.recipe.has_digs and self._able_rivals:
            note += " " + _("Rivals do not dig.")
        return Row(_("Start"), self.start, opponent, note=note)

    def _maze_row(self) -> Row:
        level = self.level
        description = translate_name(level.name)
        if not description:
            twists = [name.lower() for name, _value in twists_of(level)]
            description = dotted(level.recipe.method, size_text(level.recipe), *twists)
        note = _("Any grid, size and twist. Each round has a new maze.")
        return Row(_("Maze"), self._choose_maze, description, note=note)

    def _runner_row(self, number: int) -> Row:
        """A person's row opens that player's screen, and any other row steps through the rivals."""
        label = _("Runner {number}", number=number)
        if number in self.roster.people:
            return Row(label, partial(self._open_player, number), _("initials, handicap, leave"))
        change_rival = partial(self._change_rival, number)
        if number in self.roster.rivals:
            solver = SOLVERS[self.roster.rivals[number]]
            return Row(label, value=_(solver.title), adjust=change_rival, note=_(solver.caption))
        note = _("A solver can take this place. It knows only what it has seen.")
        return Row(label, value=_("nobody"), adjust=change_rival, note=note)

    def _pace_row(self) -> Row:
        return Row(
            _("Rivals' pace"),
            value=_(self.settings.rival_pace),
            adjust=self._change_pace,
            note=_("Depth-first is the best of them."),
        )

    def _choose_maze(self) -> None:
        # Custom can edit only a maze that has a code, which a drawn one has not.
        has_code = bool(self.level.recipe.seeded().code)
        level = self.level if has_code else Level(USUAL_MAZE)
        self.context.push(CustomScreen(self.context, level, (_("Done"), self._take_maze)))

    def _take_maze(self, level: Level) -> None:
        self.level = level
        self._suit_rivals_to_maze()
        self.context.back()

    def _open_player(self, number: int) -> None:
        self.context.push(PlayerScreen(self.context, self.roster, number))

    def _change_rival(self, number: int, change: int) -> None:
        """Step to the next rival that can run in the maze. Raises InputError to say why one was passed."""
        current = self.roster.rivals.pop(number, _NOBODY)
        wanted = cycled([_NOBODY, *RIVALS], current, change)
        chosen = cycled([_NOBODY, *self._able_rivals], current, change)
        if chosen != _NOBODY:
            self.roster.rivals[number] = chosen
        if chosen != wanted:
            raise self._refusal_of(wanted)

    def _change_pace(self, change: int) -> None:
        self.context.set("rival_pace", cycled(list(PACES), self.settings.rival_pace, change))

    def update(self, seconds: float) -> None:
        for number, left in self._hop_seconds_left.items():
            self._hop_seconds_left[number] = max(0.0, left - seconds)
        self.is_still = not any(self._hop_seconds_left.values())

    def paint(self, painter: Painter, box: Box) -> None:
        content = paint_heading(painter, page(box).centred(920, 720), _(self.heading))
        card_height = 180 if self.level.recipe.has_digs else 160
        cards, rest = content.cut_top(card_height, 10)
        for number, card in zip(NUMBERS, cards.columns(len(NUMBERS), 12), strict=True):
            self._paint_card(painter, card, number)

        advice, rest = rest.cut_top(44, 8)
        painter.paragraph(_(_HOW_TO_JOIN), advice.centred(660, 44), SMALL, painter.palette.muted, CENTRE)

        least_note_height = 24
        column = rest.centred(600, rest.height)
        menu, note = column.cut_top(min(rest.height - least_note_height, self.menu.height), 2)
        self.menu.paint(painter, menu, note)

    def _paint_card(self, painter: Painter, box: Box, number: int) -> None:
        palette = painter.palette
        livery = LIVERIES[number - 1]
        entrant = self.roster.entrant(number)
        painter.panel(box, palette.panel, radius=14, edge=livery.colour if entrant else None)
        self.menu.make_clickable(painter, box, _FIRST_RUNNER_ROW + number - 1)

        hop = HOP_HEIGHT * sin(pi * self._hop_seconds_left[number] / HOP_SECONDS)
        figure = livery if entrant else livery._replace(colour=palette.rule)
        centre = (box.centre_x, box.y + 44 - hop)
        radius = 26
        straight_ahead = (0, 0)
        draw_walker(painter, centre, radius, straight_ahead, figure)

        text = self._card_text(number, entrant)
        lines = box.inset(8, 0)
        painter.text(text.name, lines.line(94), NAME, livery.colour, CENTRE)
        painter.text(text.first_line, lines.line(120), SMALL, palette.muted, CENTRE)
        painter.text(text.second_line, lines.line(140), SMALL, palette.muted, CENTRE)
        if self.level.recipe.has_digs:
            painter.text(text.about_digging, lines.line(160), SMALL, palette.paper, CENTRE)

    def _card_text(self, number: int, entrant: Entrant | None) -> _CardText:
        if entrant is None:
            return _CardText("", _("Press a direction"), _(self._suggested_device(number)))
        if entrant.solver:
            return _CardText(entrant.name, _("a rival"), _(self.settings.rival_pace), _("does not dig"))
        keys = self.roster.keys_of(number)
        advice = handicap_text(entrant) or _("{key} dashes", key=_(_DASH_KEYS[keys]))
        about_digging = _("{key} digs", key=self.roster.dig_key_of(number))
        return _CardText(entrant.name, _(keys), advice, about_digging)

    def _suggested_device(self, number: int) -> str:
        """Returns the usual keys of an empty place, or the gamepad if it has none or they are in use."""
        for usual_number, hand in enumerate(HANDS, start=1):
            if usual_number == number and hand not in self.roster.numbers:
                return hand
        return "gamepad"
