"""The ways to play: a single level, the daily maze, Rush and races."""
