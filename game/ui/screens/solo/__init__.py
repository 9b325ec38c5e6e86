"""The screens of a run by one player."""
