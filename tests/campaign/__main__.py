"""Prints the calibration of the main path, which docs/dev/calibration.md quotes."""

from argparse import ArgumentParser

from game.rules.par import par
from tests.campaign.measures import PATH, holds_a_choice, maze_of, trial, worlds

parser = ArgumentParser(prog="python -m tests.campaign")
parser.add_argument("players", type=int, nargs="?", default=20)
arguments = parser.parse_args()

print("| World | Level | Choice | Par | Effort | Tries | Gold |\n|---|---|---|--:|--:|--:|--:|")
for world, levels in worlds(PATH).items():
    for level in levels:
        maze = maze_of(level.name)
        result = trial(maze, level.rules, arguments.players)
        cells = [
            world if level is levels[0] else "",
            f"*{level.name}*" if level.recipe.drawn else level.name,
            "yes" if holds_a_choice(maze) else "",
            f"{par(maze, level.rules)} s",
            f"{result.effort:.0f} s",
            f"{result.mean_tries:.1f}",
            f"{result.gold:.0%}",
        ]
        print(f"| {' | '.join(cells)} |", flush=True)
