"""What is playing on the watch screen: a line-up's panes on their timeline, one seed after another."""

from dataclasses import replace

from game.files.settings import Settings
from game.maze.rng import later_seed
from game.ui.watch.gallery import Gallery
from game.ui.watch.lineup import Lineup
from game.ui.watch.pane import Pace, Pane
from game.ui.watch.timeline import Timeline

PACE_OF_ALGORITHMS = Pace(carving=14, solving=3)
PACE_OF_SOLVERS = Pace(carving=2.5, solving=9)
REST_SECONDS = 6
LESSON_STEPS_A_SECOND = 1.5  # This leaves time to read.


class Show:
    def __init__(self, lineup: Lineup, seed: int, settings: Settings) -> None:
        """`seed` is used if the line-up has none of its own."""
        self.timeline = Timeline(REST_SECONDS)
        self._settings = settings
        self._seed = seed
        self.set_up(lineup)

    def set_up(self, lineup: Lineup) -> None:
        self.lineup = lineup
        self.gallery = Gallery(lineup.is_of_solvers)
        own_seed = lineup.recipes[0].seed
        self.load(self._seed if own_seed is None else own_seed)

    def load(self, seed: int) -> None:
        """Starts the line-up again from that seed."""
        is_random = self.lineup.recipes[0].is_random
        self._seed = seed
        self._goes_on_to_next_seed = is_random
        panes = []
        for recipe, solver in self.lineup.pairs:
            seeded = replace(recipe, seed=seed, any_seed=is_random)
            panes.append(Pane(seeded, solver, self._pace))
        self.timeline.load(panes)

    @property
    def selected_pane(self) -> Pane:
        return self.timeline.panes[self.gallery.selected]

    def select_next_pane(self) -> None:
        self.gallery.selected = (self.gallery.selected + 1) % len(self.timeline.panes)

    @property
    def _pace(self) -> Pace:
        if self.lineup.is_of_solvers:
            return PACE_OF_SOLVERS
        return PACE_OF_ALGORITHMS._replace(is_true=self._settings.true_pace)

    def follow_settings(self) -> None:
        """Gives the panes the pace that the settings ask for. A change of pace starts them again."""
        for pane in self.timeline.panes:
            if pane.pace != self._pace:
                pane.pace = self._pace
                self.timeline.moment = 0

    def replay_solvers(self) -> None:
        """Shows the solvers again after an edit. The edited maze then stays, in place of the next seed."""
        self.timeline.play_from(self.timeline.solve_from)
        self._goes_on_to_next_seed = False

    def load_next_if_over(self) -> None:
        if self._goes_on_to_next_seed and self.timeline.is_over:
            # A pane may have gone on to a later seed, which suits its digs or has room for its things.
            # Starting from any seed before that one would show the same maze again.
            latest_seed = max(pane.recipe.seed or 0 for pane in self.timeline.panes)
            self.load(later_seed(latest_seed))

    def tempo(self) -> float:
        """Returns the factor by which a lesson slows the work to a pace for reading, or else 1."""
        pane = self.selected_pane
        log = pane.shown_log
        if not self._settings.lesson or not log.lesson or log.last_step <= 1:
            return 1
        if pane.is_solving:
            usual_seconds = pane.search_seconds
        elif self.lineup.is_of_solvers:
            return 1  # Whoever watches solvers should not have to wait for the carving.
        else:
            usual_seconds = pane.carving_seconds
        return min(1, LESSON_STEPS_A_SECOND * usual_seconds / log.last_step)
