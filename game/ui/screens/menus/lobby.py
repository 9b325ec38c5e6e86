"""Where people join a race, and choose its maze and their rivals."""

from functools import partial
from math import pi, sin

from game.look.palette import LIVERIES
from game.maze.solvers import SOLVERS
from game.rules.level import Level
from game.rules.modes.race import PACES, RIVALS, USUAL_MAZE, WINS_NEEDED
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
from game.ui.widgets.menu import Row, cycled
from game.ui.widgets.page import page, paint_heading
from game.ui.widgets.phrases import dotted, size_text, twists_of
from game.words import N_, _, named

HOP_SECONDS = 0.3
_DASHES = {"arrows": N_("right Shift"), "WASD": N_("left Shift"), "IJKL": "H", "gamepad": "RB"}
_HOW = N_(
    "To join, press a direction on the arrows, WASD, IJKL or a gamepad. "
    "Many keyboards drop a third key that is held with two others; a gamepad avoids that."
)


class LobbyScreen(MenuScreen):
    shares_keyboard = True

    def __init__(self, context: Context, level: Level | None = None, roster: Roster | None = None) -> None:
        super().__init__(context, N_("Race"), row_height=34)
        self.level, self.roster = level or Level(USUAL_MAZE), roster or Roster(self.settings)
        self._hops = dict.fromkeys(NUMBERS, 0.0)

    def press(self, press: Press) -> None:
        """The press that joins does nothing else."""
        is_direction = press.action in DIRECTIONS and press.device not in (KEYBOARD, MOUSE)
        number = self.roster.numbers.get(press.device)
        if is_direction and not number:
            number, self.context.controls.repeating = self.roster.join(press.device), None
            self.context.speaker.play("key" if number else "refuse")
        else:
            super().press(press)
        if number and not press.is_repeat:
            self._hops[number], self.is_still = HOP_SECONDS * (not self.settings.reduced_motion), False

    def start(self) -> None:
        """Alone, one gets the arrows and the best rival."""
        roster = self.roster
        if not roster.people and len(roster.rivals) < 2:
            roster.join("arrows")
        if len(roster.entrants) < 2:
            roster.rivals[next(number for number in NUMBERS if not roster.entrant(number))] = RIVALS[0]
        RaceFlow(self.context, self.level, roster).start()

    def rows(self) -> list[Row]:
        context, recipe, pace = self.context, self.level.recipe, self.settings.rival_pace
        is_alone = len(self.roster.entrants) < 2 and not self.roster.rivals
        maze = named(self.level.name) or dotted(
            recipe.method, size_text(recipe), *(name.lower() for name, _ in twists_of(self.level))
        )

        def step_pace(change: int) -> None:
            context.set("rival_pace", cycled([*PACES], pace, change))

        paces = Row(_("Rivals' pace"), None, _(pace), step_pace, note=_("Depth-first is the best of them."))
        return [
            Row(
                _("Start"),
                self.start,
                _("against {title}", title=_(SOLVERS[RIVALS[0]].title)) * is_alone,
                note=_("First to {wins} wins the match.", wins=WINS_NEEDED),
            ),
            Row(
                _("Maze"),
                self._choose_maze,
                maze,
                note=_("Any grid, size and twist. Each round has a new maze."),
            ),
            *map(self._runner_row, NUMBERS),
            *[paces] * bool(self.roster.rivals or is_alone),
        ]

    def _choose_maze(self) -> None:
        def take(level: Level) -> None:
            self.level = level
            self.context.back()

        has_code = self.level.recipe.seeded().code
        self.context.push(
            CustomScreen(self.context, self.level if has_code else Level(USUAL_MAZE), (_("Done"), take))
        )

    def _runner_row(self, number: int) -> Row:
        roster, label = self.roster, _("Runner {number}", number=number)
        if number in roster.people:
            screen = partial(PlayerScreen, self.context, roster, number)
            return Row(label, lambda: self.context.push(screen()), _("initials, handicap, leave"))

        def step(change: int) -> None:
            if name := cycled(["", *RIVALS], roster.rivals.pop(number, ""), change):
                roster.rivals[number] = name

        solver = SOLVERS.get(roster.rivals.get(number, ""))
        note = (
            _(solver.caption)
            if solver
            else _("A solver can take this place. It knows only what it has seen.")
        )
        return Row(label, None, _(solver.title) if solver else _("nobody"), step, note=note)

    def update(self, seconds: float) -> None:
        self._hops = {number: max(0.0, left - seconds) for number, left in self._hops.items()}
        self.is_still = not any(self._hops.values())

    def paint(self, painter: Painter, box: Box) -> None:
        cards, rest = paint_heading(painter, page(box).centred(920, 720), _(self.heading)).cut_top(160, 10)
        for number, card in zip(NUMBERS, cards.columns(len(NUMBERS), 12), strict=True):
            self._paint_card(painter, card, number)
        note, rest = rest.cut_top(44, 8)
        painter.paragraph(_(_HOW), note.centred(660, 44), SMALL, painter.palette.muted, CENTRE)
        self.menu.paint(
            painter, *rest.centred(600, rest.height).cut_top(min(rest.height - 24, self.menu.height), 2)
        )

    def _paint_card(self, painter: Painter, box: Box, number: int) -> None:
        palette, livery, entrant = painter.palette, LIVERIES[number - 1], self.roster.entrant(number)
        painter.panel(box, palette.panel, 14, livery.colour if entrant else None)
        self.menu.spot(painter, box, number + 1)
        hop = 12 * sin(pi * self._hops[number] / HOP_SECONDS)
        drawn = livery if entrant else livery._replace(colour=palette.rule)
        draw_walker(painter, (box.centre_x, box.y + 44 - hop), 26, (0, 0), drawn)
        if not entrant:
            free = [hand for hand in [*HANDS][number - 1 : number] if hand not in self.roster.numbers]
            lines = ["", _("Press a direction"), _(free[0] if free else "gamepad")]
        elif entrant.solver:
            lines = [entrant.name, _("a rival"), _(self.settings.rival_pace)]
        else:
            keys = self.roster.keys_of(number)
            lines = [entrant.name, _(keys), handicap_text(entrant) or _("{key} dashes", key=_(_DASHES[keys]))]
        words = box.inset(8, 0)
        painter.text(lines[0], words.line(94), NAME, livery.colour, CENTRE)
        for line, down in zip(lines[1:], (120, 140), strict=True):
            painter.text(line, words.line(down), SMALL, palette.muted, CENTRE)
