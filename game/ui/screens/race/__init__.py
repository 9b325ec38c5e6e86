"""The screens of a race."""
