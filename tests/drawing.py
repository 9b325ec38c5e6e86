"""Mazes for tests to draw their scenes in."""

from game.files.importing import Choices, parse_drawing


def maze_in(source, **choices):
    return parse_drawing(source, Choices(**choices)).drawn
