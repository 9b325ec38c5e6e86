"""Mazes that carve and solve themselves, on a timeline."""
