"""Changing mazes by hand. Each change is a pure function, which returns a new design or a new maze."""

from game.maze.editing.finished import resurveyed, with_end, with_wall_toggled

__all__ = ["resurveyed", "with_end", "with_wall_toggled"]
