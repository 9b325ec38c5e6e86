"""Screens that open on top of another one, and go back to it."""
