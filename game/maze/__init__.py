"""Mazes: the grid, the algorithms that carve it, and searches through it."""
