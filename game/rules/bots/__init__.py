"""Players that the computer steers."""
