"""What is being played, and a run of it that was left in the middle."""

from dataclasses import dataclass
from datetime import date
from typing import ClassVar, NamedTuple

from game.rules.events import Outcome
from game.rules.inputs import Replay
from game.rules.level import Level
from game.rules.run import Run
from game.rules.ticks import to_seconds
from game.words import N_, _, translate_name

BARELY_BEGUN_SECONDS = 10  # A shorter run is as quickly played again as continued.


class Tally(NamedTuple):
    """What a Rush carries from one maze to the next. Saved runs store these names, so never change one."""

    seed: int
    gentle: bool
    cleared: int
    score: int
    seconds_left: float
    wild: bool
    wild_version: int


class Challenger(NamedTuple):
    """The friend who sent a challenge. Saved runs store these names, so never change one."""

    initials: str
    replay: Replay
    clock: int  # the ticks that the replay takes, plus what its hints cost
    assisted: bool


@dataclass(frozen=True)
class Game:
    """A level that is played by itself. The other modes override whatever they do differently."""

    level: Level

    can_restart: ClassVar[bool] = True  # whether Retry and New maze are on offer
    clock_counts_down: ClassVar[bool] = False
    earlier_hints_count: ClassVar[bool] = True  # whether a hint from an earlier try makes a run assisted

    # These messages are translated where they are shown.
    introduction: ClassVar[str] = ""  # explains the mode, the first time that it is played
    hint_forfeit: ClassVar[str] = N_("no medal")
    give_up_label: ClassVar[str] = N_("Give up")
    give_up_note: ClassVar[str] = N_("Forgets this run.")

    @property
    def mode(self) -> str:
        """The word that is stored with this game's runs."""
        return "campaign" if self.level.tier else "custom"

    @property
    def calendar_day(self) -> date | None:
        """The day whose maze this is. Tries at such a maze are counted, and its result can be shared."""
        return None

    @property
    def tally(self) -> Tally | None:
        """The score so far, in a mode that keeps one over several mazes."""
        return None

    @property
    def challenger(self) -> Challenger | None:
        """The friend whose ghost is raced. Their level is played as it came, and counts for no best time."""
        return None

    @property
    def follows_a_maze(self) -> bool:
        """Whether the player comes straight from an earlier maze of the same game."""
        return False

    @property
    def level_for_new_maze(self) -> Level:
        """The level that New maze carves from another seed."""
        return self.level

    def is_worth_saving(self, run: Run) -> bool:
        """Return whether anything would be lost if this unfinished run were forgotten."""
        return run.steps > 0 or run.hints > 0

    def seconds_won(self, run: Run) -> float:
        """Return the time that clearing the maze puts back on the clock."""
        return 0

    def after(self, run: Run) -> "Game | None":
        """Return the game that goes on once `run` has cleared the maze, or None if that is the end."""
        return None

    def result_heading(self, outcome: Outcome) -> str:
        if outcome is Outcome.CLEARED:
            return _("{level} cleared", level=translate_name(self.level.name or N_("Maze")))
        return _(outcome).capitalize()


@dataclass(frozen=True)
class SavedRun:
    game: Game
    replay: Replay
    ticks: int

    @property
    def has_barely_begun(self) -> bool:
        return not self.game.follows_a_maze and to_seconds(self.ticks) < BARELY_BEGUN_SECONDS
