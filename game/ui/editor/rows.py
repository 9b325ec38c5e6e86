"""The rows that set a draft's grid, size, rules and colours."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from game.files.tiers.options import OPTIONS
from game.files.tiers.text_values import ParMultiple
from game.look.level_palettes import NAMED
from game.maze.codes import parse_size
from game.maze.editing.growing import recipe_for
from game.maze.editing.history import History
from game.maze.editing.sizes import LONGEST_SIDE, SHORTEST_SIDE, blank, is_blank, resized
from game.maze.generate.recipe import MAX_COUNTS, Recipe
from game.maze.grids import GRIDS
from game.rules.draft import Draft, new_token
from game.rules.ticks import clock_text
from game.ui.widgets.menu import Row, cycled, stepped
from game.words import N_, _

_SIDES = [*range(SHORTEST_SIDE, 40), *range(40, 100, 5), *range(100, LONGEST_SIDE + 1, 20)]
_DIAMETERS = [*range(SHORTEST_SIDE, 41, 2), *range(41, LONGEST_SIDE, 10)]
# A run of changes to the grid, or to the size, is one gesture. Stepping back then restores what was cut off.
_CHANGING_GRID = "grid"
_RESIZING = "size"
# The names of the palettes are spelt out here, so that the translators' catalogue finds them.
_PALETTE_NAMES = (
    N_("paper"),
    N_("honey"),
    N_("brass"),
    N_("orbit"),
    N_("tide"),
    N_("rose"),
    N_("sand"),
    N_("frost"),
    N_("loom"),
    N_("slate"),
)
_TIME_LIMITS = (None, 10, 15, 20, 30, 45, 60, 90, 120, 180, 300, 600)


class Setup:
    """Any row's callback may raise InputError, as a menu expects."""

    def __init__(self, history: History[Draft]) -> None:
        self._history = history
        self._algorithm = Recipe.algorithm

    @property
    def _draft(self) -> Draft:
        return self._history.present

    @property
    def algorithm(self) -> str:
        """The algorithm that was chosen, or the usual one on a grid that the chosen one cannot carve."""
        if recipe_for(self._draft.design).objection_to(self._algorithm):
            return Recipe.algorithm
        return self._algorithm

    def main_rows(self) -> list[Row]:
        draft = self._draft
        method = recipe_for(draft.design, self.algorithm)
        colours = _(draft.palette).capitalize() if draft.palette in NAMED else _("its own")
        grid_note = _("Another grid starts a new level. This one is kept as a draft.")
        return [
            Row(_("Grid"), value=_(method.grid).capitalize(), adjust=self._step_grid, note=grid_note),
            *self._size_rows(),
            Row(_("Carve with"), value=method.method, adjust=self._step_algorithm, note=method.caption),
            self._digs_row(),
            self._twist_row("flood"),
            self._twist_row("fog"),
            self._twist_row("minotaur"),
            Row(_("Colours"), value=colours, adjust=self._step_palette),
        ]

    def more_rows(self) -> list[Row]:
        rules = self._draft.rules
        hints = _("unlimited") if rules.hints is None else str(rules.hints)
        hint_time = _("forever") if rules.hint_time is None else _seconds_text(rules.hint_time)
        return [
            self._rule_row("time_limit", _("Time limit"), self._time_limit_text(), _TIME_LIMITS),
            self._rule_row("hints", _("Hints"), hints, (None, 0, 1, 2, 3, 5)),
            self._rule_row(
                "hint_cost", _("Hint cost"), _seconds_text(rules.hint_cost), (0, 2, 5, 10, 20, 30)
            ),
            self._rule_row("hint_time", _("Hint time"), hint_time, (None, 1, 2, 3, 5, 10)),
            self._rule_row(
                "speed", _("Speed"), _("{speed:g}/s", speed=rules.speed), (4, 6, 8, 10, 12, 15, 20)
            ),
            self._twist_row("shifting"),
        ]

    def _step_grid(self, change: int) -> None:
        """A drawing cannot move to another grid, so it stays behind as a draft under its own token."""
        name = cycled(list(GRIDS), self._draft.design.grid.name, change)
        draft = self._history.before(_CHANGING_GRID)
        design = draft.design
        if name != design.grid.name:
            width = max(SHORTEST_SIDE, design.grid.width)
            height = max(SHORTEST_SIDE, design.grid.height)
            draft = draft.with_design(replace(blank(GRIDS[name], width, height), digs=design.digs))
            if not is_blank(design):
                draft = replace(draft, name="", token=new_token())
        self._history.record(draft, _CHANGING_GRID)

    def _size_rows(self) -> list[Row]:
        grid = self._draft.design.grid
        if grid.name == "round":
            return [self._side_row(_("Width"), min(grid.width, grid.height), _DIAMETERS, "{0}x{0}")]
        return [
            self._side_row(_("Width"), grid.width, _SIDES, f"{{0}}x{grid.height}"),
            self._side_row(_("Height"), grid.height, _SIDES, f"{grid.width}x{{0}}"),
        ]

    def _side_row(self, label: str, rooms: int, ladder: Sequence[int], size_template: str) -> Row:
        def resize(side: object) -> None:
            width, height = parse_size(size_template.format(side))
            draft = self._history.before(_RESIZING)
            self._history.record(draft.with_design(resized(draft.design, width, height)), _RESIZING)

        return Row(
            label,
            value=str(rooms),
            adjust=lambda change: resize(stepped(ladder, rooms, change)),
            enter_text=resize,
            note=_("In rooms. Type a number, or step through them."),
        )

    def _step_algorithm(self, change: int) -> None:
        self._algorithm = cycled(recipe_for(self._draft.design).algorithms(), self.algorithm, change)

    def _digs_row(self) -> Row:
        option = OPTIONS["digs"]
        design = self._draft.design

        def step(change: int) -> None:
            digs = cycled(range(MAX_COUNTS["digs"] + 1), design.digs, change)
            self._history.record(self._draft.with_design(replace(design, digs=digs)))

        assert option.custom is not None
        return Row(_(option.label), value=str(design.digs), adjust=step, note=_(option.custom.note))

    def _step_palette(self, change: int) -> None:
        self._history.record(replace(self._draft, palette=cycled(list(NAMED), self._draft.palette, change)))

    def _twist_row(self, key: str) -> Row:
        """Return the row of a rule that the Custom screen has too."""
        option = OPTIONS[key]
        assert option.custom is not None
        value = getattr(self._draft.rules, key)
        shown = _("none") if value == getattr(option.home, key) else option.in_words(value)
        return self._rule_row(key, _(option.label), shown, option.custom.choices, _(option.custom.note))

    def _rule_row(self, key: str, label: str, shown: str, choices: Sequence[Any], note: str = "") -> Row:
        def step(change: int) -> None:
            next_choice = cycled if None in choices else stepped
            self._set_rule(key, next_choice(choices, getattr(self._draft.rules, key), change))

        def enter_text(text: str) -> None:
            self._set_rule(key, OPTIONS[key].read_text(text))

        return Row(label, value=shown, adjust=step, enter_text=enter_text, note=note)

    def _set_rule(self, key: str, value: Any) -> None:
        changes = {key: value}
        if key == "time_limit":
            changes["par_multiple"] = None
        if isinstance(value, ParMultiple):
            changes = {"time_limit": None, "par_multiple": value.pars}
        self._history.record(self._draft.with_rules(replace(self._draft.rules, **changes)))

    def _time_limit_text(self) -> str:
        rules = self._draft.rules
        if rules.par_multiple is not None:
            return _("{multiple:g} × par", multiple=rules.par_multiple)
        return _("none") if rules.time_limit is None else clock_text(rules.time_limit, tenths=False)


def _seconds_text(seconds: float) -> str:
    return _("{seconds:g} s", seconds=seconds)
