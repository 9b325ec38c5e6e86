"""A maze that is ready to be run, and the ways on from it."""

from array import array
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.maze.maze import Maze
from game.maze.recipe import Recipe
from game.rules.game import Game
from game.ui.controls.actions import Action
from game.ui.drawing.painter import Click


@dataclass(frozen=True)
class Course:
    asked: Game  # seeded, but as written: records go by it, since `min_route` may move the seed on
    recipe: Recipe  # the one that gave the maze
    maze: Maze
    to_exit: "array[int]"

    @property
    def game(self) -> Game:
        return replace(self.asked, level=replace(self.asked.level, recipe=self.recipe))

    @property
    def key(self) -> str:
        return self.asked.level.record_key


class Sequels(NamedTuple):
    """Each replaces the current screen. None is not on offer."""

    leave: Click
    retry: Click | None = None
    new: Click | None = None
    next: Click | None = None

    def asked_for_by(self, action: Action) -> Click | None:
        return {Action.RETRY: self.retry, Action.NEW: self.new}.get(action)
