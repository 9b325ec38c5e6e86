"""Changing mazes by hand. Each change is a pure function, which returns a new design."""
