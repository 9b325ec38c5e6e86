"""Shapes, text and layout: the means of drawing, with no knowledge of mazes."""
