"""The form that chooses what the watch screen shows: the algorithms, the solvers and the maze."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.maze.algorithms import ALGORITHMS
from game.maze.generate.recipe import Recipe
from game.maze.solvers import SOLVERS, Solver
from game.ui.screens.menu_screen import MenuScreen
from game.ui.screens.screen import Context
from game.ui.watch.lineup import MOST_PANES, READY_MADE, USUAL_SOLVER, Lineup
from game.ui.widgets.menu import Row, cycled, stepped
from game.ui.widgets.recipe_rows import end_rows, grid_row, on_grid, size_and_seed_rows
from game.words import N_, _

EMPTY = ""  # This stands in place of the name of an algorithm or a solver, for a pane that is not used.
LOOP_PERCENTAGES = range(0, 101, 5)
_READY_MADE_WIDTH = 290  # Their names are longer than the values of the other rows.


class WatchSetupScreen(MenuScreen):
    def __init__(self, context: Context, lineup: Lineup, on_chosen: Callable[[Lineup], None]) -> None:
        """`on_chosen` is called as the player leaves, if the line-up has changed."""
        super().__init__(context, N_("Watch"), back=N_("Watch"), row_height=30)
        self.heading = N_("What to watch")
        self._lineup_before = lineup
        self._on_chosen = on_chosen
        self._fill_in(lineup)

    def _fill_in(self, lineup: Lineup) -> None:
        self._maze = lineup.recipes[0]
        self._of_solvers = lineup.is_of_solvers or self._maze.drawn is not None
        self._algorithms = _one_per_pane([recipe.algorithm for recipe in lineup.recipes])
        self._solvers = _one_per_pane(lineup.solvers or [USUAL_SOLVER])

    def _lineup(self) -> Lineup:
        """Returns the line-up that the form describes."""
        if self._of_solvers:
            return Lineup.of(self._algorithms[0], self._maze, " ".join(self._solvers))
        # The usual solver goes unnamed, because one algorithm with a named solver is a line-up of solvers.
        solver = EMPTY if self._solvers[0] == USUAL_SOLVER else self._solvers[0]
        return Lineup.of(" ".join(self._algorithms), self._maze, solver)

    def rows(self) -> list[Row]:
        maze = self._maze
        if maze.drawn:
            return [*self._solver_rows(), Row(_("Watch"), self.leave)]
        if self._of_solvers:
            pane_rows = self._solver_rows() + self._algorithm_rows()
        else:
            pane_rows = self._algorithm_rows() + self._solver_rows()
        compared = _("solvers") if self._of_solvers else _("algorithms")
        loops_note = _("Without loops, all solvers find one path.")
        watch_note = _("With a seed, it holds at the end. This set-up is remembered.")
        return [
            self._ready_made_row(),
            Row(_("Compare"), value=compared, adjust=self._toggle_compared),
            *pane_rows,
            *size_and_seed_rows(maze, self._change_maze),
            grid_row(maze, self._change_maze),
            Row(_("Loops"), value=f"{maze.loops} %", adjust=self._step_loops, note=loops_note),
            *end_rows(maze, self._change_maze),
            Row(_("Watch"), self.leave, note=watch_note),
        ]

    def _ready_made_row(self) -> Row:
        name = _ready_made_name(self._lineup())
        if name:
            value = _(name)
            note = _(READY_MADE[name].description)
        else:
            value = _("your own")
            note = _("Step through some set-ups that each show one thing.")
        step = partial(self._step_ready_made, name)
        return Row(_("Ready-made"), value=value, adjust=step, note=note, adjuster_width=_READY_MADE_WIDTH)

    def _algorithm_rows(self) -> list[Row]:
        if self._of_solvers:
            return [self._algorithm_row(_("Algorithm"), 0)]
        return [self._algorithm_row(_("Maze {number}", number=pane + 1), pane) for pane in range(MOST_PANES)]

    def _algorithm_row(self, label: str, pane: int) -> Row:
        step = partial(_step_name, self._algorithms, pane, self._maze.algorithms())
        if self._algorithms[pane] == EMPTY:
            return Row(label, value=_("none"), adjust=step)
        algorithm = ALGORITHMS[self._algorithms[pane]]
        return Row(label, value=_(algorithm.title), adjust=step, note=_(algorithm.caption))

    def _solver_rows(self) -> list[Row]:
        if not self._of_solvers:
            return [self._solver_row(_("Solver"), 0)]
        return [self._solver_row(_("Solver {number}", number=pane + 1), pane) for pane in range(MOST_PANES)]

    def _solver_row(self, label: str, pane: int) -> Row:
        step = partial(_step_name, self._solvers, pane, list(SOLVERS))
        if self._solvers[pane] == EMPTY:
            return Row(label, value=_("none"), adjust=step)
        solver = SOLVERS[self._solvers[pane]]
        return Row(label, value=_(solver.title), adjust=step, note=_note_on(solver, self._maze))

    def _step_ready_made(self, name: str | None, change: int) -> None:
        ready_made = READY_MADE[cycled(list(READY_MADE), name or "", change)]
        self._fill_in(ready_made.lineup)
        self.settings.lesson = ready_made.lesson
        self.settings.true_pace = ready_made.true_pace

    def _toggle_compared(self, _change: int) -> None:
        self._of_solvers = not self._of_solvers

    def _step_loops(self, change: int) -> None:
        loops = stepped(LOOP_PERCENTAGES, self._maze.loops, change)
        self._change_maze(replace(self._maze, loops=loops))

    def _change_maze(self, maze: Recipe) -> None:
        """Takes the changed maze. An algorithm that cannot carve its grid is replaced by one that can.

        A size that is too large for one of the algorithms raises InputError, and then nothing changes.
        """
        algorithms = []
        for name in self._algorithms:
            if name == EMPTY:
                algorithms.append(EMPTY)
            else:
                algorithms.append(on_grid(replace(self._maze, algorithm=name), maze.grid).algorithm)
        Lineup.of(" ".join(algorithms), maze)  # Making the line-up checks the size.
        self._algorithms = algorithms
        # The default algorithm carves any grid and size, so it never stands in the way of the next change.
        self._maze = replace(maze, algorithm=Recipe.algorithm)

    def leave(self) -> None:
        lineup = self._lineup()
        if lineup != self._lineup_before:
            self._on_chosen(lineup)
        self.context.set("watch", lineup.stored() or self.settings.watch)
        self.context.back()


def _note_on(solver: Solver, maze: Recipe) -> str:
    """Says how a solver works, or else why it cannot solve this maze."""
    if objection := solver.objection_to(maze.thing_kinds):
        return objection
    if maze.has_digs and not solver.digs:
        return _(solver.caption) + " " + _("It does not dig.")
    return _(solver.caption)


def _one_per_pane(names: Sequence[str]) -> list[str]:
    return list(names) + [EMPTY] * (MOST_PANES - len(names))


def _ready_made_name(lineup: Lineup) -> str | None:
    for name, ready_made in READY_MADE.items():
        if ready_made.lineup == lineup:
            return name
    return None


def _step_name(names: list[str], pane: int, choices: Sequence[str], change: int) -> None:
    """Gives a pane the next or the previous choice. Any pane but the first may also be empty."""
    if pane > 0:
        choices = [*choices, EMPTY]
    names[pane] = cycled(choices, names[pane], change)
