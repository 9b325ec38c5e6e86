"""What a run asks of every hazard."""

from abc import ABC, abstractmethod
from math import inf
from typing import ClassVar

from game.rules.events import Event, Outcome
from game.rules.movement.walker import Walker


class Hazard(ABC):
    moves_walls: ClassVar[bool] = False  # if so, the run needs a copy of the walls for itself

    @abstractmethod
    def advance(self, tick: int, walker: Walker) -> list[Event]:
        """Play the hazard's part of one tick, after the walker has played its own."""

    def outcome(self, ticks_played: int, walker: Walker) -> Outcome | None:
        """How the hazard ends the run, if it does so now."""
        return None

    def steps_behind(self, ticks_played: int, walker: Walker) -> float:
        """How far it is from catching the player."""
        return inf
