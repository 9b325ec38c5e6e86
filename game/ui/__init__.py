"""The window and everything in it. Only this package imports arcade and pyglet."""
