"""A maze of the player's own choosing, or from a code."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from game.files.tiers.level_keys import read_value
from game.maze.codes import parse_code
from game.maze.generate.recipe import Recipe
from game.rules.level import Level, Rules
from game.rules.modes.game import Game
from game.ui.screens.dialogs.printing import PrintScreen
from game.ui.screens.menu_screen import FormScreen
from game.ui.screens.screen import Context
from game.ui.screens.solo.flow import SoloFlow
from game.ui.widgets.menu import Row, cycled, stepped
from game.ui.widgets.phrases import twists_of
from game.ui.widgets.recipe_rows import end_rows, grid_row, size_and_seed_rows
from game.words import N_, _

# Each one's level key, the values to step through, and what it does.
_TWISTS: dict[str, tuple[Sequence[Any], str]] = {
    "loops": (range(0, 101, 5), N_("Opens up dead ends.")),
    "fog": ((None, 12, 10, 8, 6, 5, 4, 3, 2, 1), N_("How far along the corridors you can see.")),
    "doors": (range(5), N_("Each bars the way until its key is fetched.")),
    "portals": (range(5), N_("Pairs of dead ends that lead to each other.")),
    "gems": ((*range(10), *range(10, 100, 5)), N_("All of them in one clear earn a star.")),
    "flood": ((None, 15, 10, 8, 6, 5, 4, 3, 2), N_("Your head start on the water.")),
    "shifting": ((0, 0.5, 1, 2, 3, 5, 8, 12, 20), N_("Walls that move each second.")),
}


class CustomScreen(FormScreen):
    def __init__(
        self,
        context: Context,
        level: Level | None = None,
        use: tuple[str, Callable[[Level], object]] | None = None,
    ) -> None:
        """`use` is the first row, for a maze that is not to be played at once."""
        level = level or Level()
        super().__init__(context, N_("Custom"), level.recipe)
        self._rules, self._on_twists = level.rules, False
        self._use = use or (_("Play"), lambda level: SoloFlow(context).start(Game(level)))

    def _set(self, recipe: Recipe, rules: Rules | None = None) -> None:
        level = Level(recipe, rules or self._rules)  # which refuses what does not go together
        self.recipe, self._rules = level.recipe, level.rules

    def _take_code(self, text: str) -> None:
        self._set(parse_code(text))
        self.menu.index, self.menu.typed = 0, None

    def _turn_page(self) -> None:
        self._on_twists, self.menu.problem = not self._on_twists, ""
        self.heading, self.menu.index = (N_("Custom: twists"), 1) if self._on_twists else (N_("Custom"), 0)

    def leave(self) -> None:
        self._turn_page() if self._on_twists else super().leave()

    def rows(self) -> list[Row]:
        recipe, level = self.recipe, Level(self.recipe, self._rules)
        play = Row(self._use[0], lambda: self._use[1](level))
        twists = dict(twists_of(level))
        if self._on_twists:
            rows = [self._twist_row(key, twists.get(_(key.capitalize()), _("none"))) for key in _TWISTS]
            return [play, *rows, Row(_("Back"), self._turn_page)]

        def step_algorithm(change: int) -> None:
            self._set(replace(recipe, algorithm=cycled(recipe.algorithms(), recipe.algorithm, change)))

        code, example = (
            recipe.code or _("type or paste one"),
            _("Such as prim-26x16-4821. Ctrl+V pastes one."),
        )
        more = _("Loops, fog, doors, portals, gems, a flood or shifting walls.")
        return [
            play,
            Row(_("Algorithm"), None, recipe.method, step_algorithm),
            grid_row(recipe, self._set),
            *size_and_seed_rows(recipe, self._set),
            *end_rows(recipe, self._set),
            Row(_("Twists"), self._turn_page, ", ".join(twists).lower() or _("none"), note=more),
            Row(_("Print"), self._print, _("as PDF or PNG")),
            Row(_("Code"), None, code, None, self._take_code, example, takes_letters=True),
        ]

    def _print(self) -> None:
        self.context.push(PrintScreen(self.context, Level(self._preview.shown or self.recipe.seeded())))

    def _twist_row(self, key: str, shown: str) -> Row:
        (values, note), is_rule = _TWISTS[key], hasattr(self._rules, key)
        now = getattr(self._rules if is_rule else self.recipe, key)

        def put(value: Any) -> None:
            if is_rule:
                self._set(self.recipe, replace(self._rules, **{key: value}))
            else:
                self._set(replace(self.recipe, **{key: value}))

        def step(change: int) -> None:
            put(cycled(values, now, change) if None in values else stepped(values, now, change))

        return Row(_(key.capitalize()), None, shown, step, lambda text: put(read_value(key, text)), _(note))

    def paste(self, text: str) -> None:
        if text.strip().isdecimal():
            super().paste(text)
        else:
            self.menu.attempt(lambda: self._take_code(text))
