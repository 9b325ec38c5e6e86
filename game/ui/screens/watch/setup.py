"""What the watch screen shows: algorithms or solvers, and the maze. It is remembered."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.maze.algorithms import ALGORITHMS
from game.maze.generate.recipe import Recipe
from game.maze.solvers import SOLVERS
from game.ui.screens.menu_screen import MenuScreen
from game.ui.screens.screen import Context
from game.ui.watch.lineup import MOST_PANES, READY_MADE, Lineup
from game.ui.widgets.menu import Row, cycled, stepped
from game.ui.widgets.recipe_rows import end_rows, grid_row, on_grid, size_and_seed_rows
from game.words import N_, _


class WatchSetupScreen(MenuScreen):
    def __init__(self, context: Context, lineup: Lineup, chosen: Callable[[Lineup], None]) -> None:
        super().__init__(context, N_("Watch"), back=N_("Watch"), row_height=30)
        self.heading, self._before, self._chosen = N_("What to watch"), lineup, chosen
        self._take(lineup)

    def _take(self, lineup: Lineup) -> None:
        """An empty name stands for an empty pane."""
        self._maze = lineup.recipes[0]
        self._of_solvers = lineup.is_of_solvers or bool(lineup.recipes[0].drawn)
        self._algorithms = [*(recipe.algorithm for recipe in lineup.recipes), *[""] * MOST_PANES]
        self._solvers = [*(lineup.solvers or ["bfs"]), *[""] * MOST_PANES]

    @property
    def _lineup(self) -> Lineup:
        algorithms = self._algorithms[: 1 if self._of_solvers else MOST_PANES]
        solvers = self._solvers[: MOST_PANES if self._of_solvers else int(self._solvers[0] != "bfs")]
        return Lineup.of(" ".join(algorithms), self._maze, " ".join(solvers))

    def rows(self) -> list[Row]:
        maze, lineup = self._maze, self._lineup
        solvers = [self._solver_row(index) for index in range(MOST_PANES if self._of_solvers else 1)]
        if maze.drawn:
            return [*solvers, Row(_("Watch"), self.leave)]
        name = next((name for name, (each, _, _) in READY_MADE.items() if each == lineup), "")
        about = _(READY_MADE[name][1]) if name else _("Step through some set-ups that each show one thing.")
        algorithms = [self._algorithm_row(index) for index in range(1 if self._of_solvers else MOST_PANES)]

        def compare(_: int) -> None:
            self._of_solvers = not self._of_solvers

        def step_loops(change: int) -> None:
            self._change(replace(maze, loops=stepped(range(0, 101, 5), maze.loops, change)))

        return [
            Row(
                _("Ready-made"),
                None,
                _(name) or _("your own"),
                partial(self._step_ready_made, name),
                note=about,
            ),
            Row(_("Compare"), None, _("solvers") if self._of_solvers else _("algorithms"), compare),
            *(solvers + algorithms if self._of_solvers else algorithms + solvers),
            *size_and_seed_rows(maze, self._change),
            grid_row(maze, self._change),
            Row(
                _("Loops"),
                None,
                f"{maze.loops} %",
                step_loops,
                note=_("Without loops, all solvers find one path."),
            ),
            *end_rows(maze, self._change),
            Row(
                _("Watch"), self.leave, note=_("With a seed, it holds at the end. This set-up is remembered.")
            ),
        ]

    def _algorithm_row(self, index: int) -> Row:
        algorithm = ALGORITHMS.get(self._algorithms[index])
        step = partial(_step, self._algorithms, index, self._maze.algorithms())
        value, note = (_(algorithm.title), _(algorithm.caption)) if algorithm else (_("none"), "")
        return Row(
            _("Algorithm") if self._of_solvers else _("Maze {number}", number=index + 1),
            None,
            value,
            step,
            note=note,
        )

    def _solver_row(self, index: int) -> Row:
        solver, step = SOLVERS.get(self._solvers[index]), partial(_step, self._solvers, index, [*SOLVERS])
        note = _(solver.caption) if solver else ""
        note = (
            " ".join([note, _("It cannot reckon with doors.")])
            if solver and solver.needs_fixed_passages
            else note
        )
        return Row(
            _("Solver {number}", number=index + 1) if self._of_solvers else _("Solver"),
            None,
            _(solver.title) if solver else _("none"),
            step,
            note=note,
        )

    def _step_ready_made(self, name: str, change: int) -> None:
        lineup, _, switches = READY_MADE[cycled([*READY_MADE], name, change)]
        self._take(lineup)
        self.settings.lesson, self.settings.true_pace = "lesson" in switches, "true_pace" in switches

    def _change(self, maze: Recipe) -> None:
        """The other algorithms give way on a grid that they cannot carve, but refuse a size."""
        names = [
            name and on_grid(replace(self._maze, algorithm=name), maze.grid).algorithm
            for name in self._algorithms
        ]
        Lineup.of(" ".join(names), maze)
        self._maze, self._algorithms = replace(maze, algorithm=Recipe.algorithm), names

    def leave(self) -> None:
        if (lineup := self._lineup) != self._before:
            self._chosen(lineup)
        self.context.set("watch", lineup.stored() or self.settings.watch)
        self.context.back()


def _step(names: list[str], index: int, choices: Sequence[str], change: int) -> None:
    names[index] = cycled([*choices, *[""] * (index > 0)], names[index], change)
