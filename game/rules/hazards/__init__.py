"""What changes or threatens a run as time passes. Each hazard has one file in this package."""

from game.maze.maze import Maze
from game.rules.hazards.flood import Flood
from game.rules.hazards.hazard import Hazard
from game.rules.hazards.minotaur import Minotaur
from game.rules.hazards.shifting import Shifting
from game.rules.level import Rules


def hazards_for(maze: Maze, rules: Rules, par: int) -> list[Hazard]:
    """New hazards for one run, as its rules ask for them."""
    hazards: list[Hazard] = []
    if rules.shifting:
        hazards.append(Shifting(maze, rules))
    if rules.flood is not None:
        hazards.append(Flood.of(maze, rules, par))
    if rules.minotaur is not None:
        hazards.append(Minotaur(maze, rules))
    return hazards
