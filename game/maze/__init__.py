"""Mazes: the grids, the algorithms that carve them, the things in them, and searches through them."""
