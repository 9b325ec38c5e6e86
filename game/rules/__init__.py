"""The rules of play. They know nothing of windows, files or real time."""
