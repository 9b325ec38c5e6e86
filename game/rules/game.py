"""What is being played, and a run of it that was left in the middle."""

from dataclasses import dataclass
from datetime import date

from game.rules.inputs import Replay
from game.rules.level import Level
from game.rules.rush import Rush


@dataclass(frozen=True)
class Game:
    """A level, and the mode that it is played in: a Rush, a day's maze, or neither."""

    level: Level
    rush: Rush | None = None
    day: date | None = None


@dataclass(frozen=True)
class SavedRun:
    game: Game
    replay: Replay
    ticks: int
