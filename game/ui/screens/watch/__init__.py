"""The screens on which mazes carve and solve themselves."""
