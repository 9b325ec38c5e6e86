"""The Custom screen: a maze of the player's own choosing, or from a code."""

from collections.abc import Callable
from dataclasses import replace

from game.files.tiers.option_row import CustomRow, Option
from game.files.tiers.options import OPTIONS, with_values
from game.maze.codes import parse_code
from game.maze.generate.recipe import Recipe
from game.rules.level import Level
from game.rules.modes.game import Game
from game.ui.screens.dialogs.printing import PrintScreen
from game.ui.screens.menu_screen import FormScreen
from game.ui.screens.screen import Context
from game.ui.screens.solo.flow import SoloFlow
from game.ui.widgets.menu import Row, cycled, stepped
from game.ui.widgets.phrases import twists_of
from game.ui.widgets.recipe_rows import end_rows, grid_row, size_and_seed_rows
from game.words import N_, _

LOOPS_FOR_MINOTAUR = 30  # percent
_ROW_HEIGHT = 32  # It leaves room under the twists for three lines on why a mix is refused.


class CustomScreen(FormScreen):
    """A form of two pages. The first chooses the maze, and the second its twists."""

    def __init__(
        self,
        context: Context,
        level: Level | None = None,
        use: tuple[str, Callable[[Level], object]] | None = None,
    ) -> None:
        """`use` is the label and the action of the first row, for a maze that is not played at once."""
        level = level or Level()
        super().__init__(context, N_("Custom"), level.recipe, _ROW_HEIGHT)
        self.rules = level.rules
        self._on_twists = False
        self._use_label, self._use = use or (_("Play"), self._play)

    def rows(self) -> list[Row]:
        level = Level(self.recipe, self.rules)
        use_row = Row(self._use_label, choose=lambda: self._use(level))
        if self._on_twists:
            return [use_row, *self._twist_rows(level)]
        return [use_row, *self._maze_rows(level)]

    def leave(self) -> None:
        if self._on_twists:
            self._show_maze_page()
        else:
            super().leave()

    def paste(self, text: str) -> None:
        """Type a pasted number into the selected row, and take anything else for a code."""
        if text.strip().isdecimal():
            super().paste(text)
        else:
            self.menu.attempt(lambda: self._take_code(text))

    def _maze_rows(self, level: Level) -> list[Row]:
        recipe = level.recipe
        twist_names = ", ".join(twist.name for twist in twists_of(level))
        return [
            Row(_("Algorithm"), value=recipe.method, adjust=self._step_algorithm),
            grid_row(recipe, self._set_recipe),
            *size_and_seed_rows(recipe, self._set_recipe),
            *end_rows(recipe, self._set_recipe),
            Row(
                _("Twists"),
                choose=self._show_twists_page,
                value=twist_names.lower() or _("none"),
                note=_("Such as digs, gates, the Minotaur, fog or a flood."),
            ),
            Row(_("Print"), choose=self._print, value=_("as PDF or PNG")),
            Row(
                _("Code"),
                value=recipe.code or _("type or paste one"),
                enter_text=self._take_code,
                note=_("Such as prim-26x16-4821. Ctrl+V pastes one."),
                takes_letters=True,
            ),
        ]

    def _twist_rows(self, level: Level) -> list[Row]:
        rows = [self._twist_row(level, option, option.custom) for option in OPTIONS.values() if option.custom]
        rows.append(Row(_("Back"), choose=self._show_maze_page))
        return rows

    def _twist_row(self, level: Level, option: Option, row: CustomRow) -> Row:
        value = option.value_in(level)

        def step(change: int) -> None:
            next_choice = cycled if None in row.choices else stepped
            self._set_option(option, next_choice(row.choices, value, change))

        def enter_text(text: str) -> None:
            self._set_option(option, option.read_text(text))

        shown = option.in_words(value) if option.is_set_in(level) else _("none")
        return Row(_(option.label), value=shown, adjust=step, enter_text=enter_text, note=_(row.note))

    def _show_twists_page(self) -> None:
        self._on_twists = True
        self.heading = N_("Custom: twists")
        self.menu.index = 1  # the first twist
        self.menu.problem = ""

    def _show_maze_page(self) -> None:
        self._on_twists = False
        self.heading = N_("Custom")
        self.menu.index = 0
        self.menu.problem = ""

    def _set_level(self, level: Level) -> None:
        """Keep a change. It comes as a Level, because making one refuses what does not go together."""
        self.recipe = level.recipe
        self.rules = level.rules

    def _set_recipe(self, recipe: Recipe) -> None:
        self._set_level(Level(recipe, self.rules))

    def _set_option(self, option: Option, value: object) -> None:
        values = {option.key: value}
        # The player gets past the Minotaur by way of a loop, so choosing him brings some.
        adds_loops = option.key == "minotaur" and value is not None and not self.recipe.loops
        if adds_loops:
            values["loops"] = LOOPS_FOR_MINOTAUR
        self._set_level(with_values(Level(self.recipe, self.rules), values))
        if adds_loops:
            self.context.footer.say(_("Loops are now on, so that you can lead him round one"))

    def _step_algorithm(self, change: int) -> None:
        algorithm = cycled(self.recipe.algorithms(), self.recipe.algorithm, change)
        self._set_recipe(replace(self.recipe, algorithm=algorithm))

    def _take_code(self, text: str) -> None:
        self._set_recipe(parse_code(text))
        self.menu.index = 0
        self.menu.typed = None

    def _play(self, level: Level) -> None:
        SoloFlow(self.context).start(Game(level))

    def _print(self) -> None:
        recipe = self._preview.shown or self.recipe.seeded()
        self.context.push(PrintScreen(self.context, Level(recipe)))
