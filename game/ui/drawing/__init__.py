"""Shapes, text and layout: the means of drawing."""
