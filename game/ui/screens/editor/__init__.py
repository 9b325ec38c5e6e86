"""The screens of the level editor."""
