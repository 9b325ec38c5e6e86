"""Draws any maze that it is handed. It knows nothing of runs or input."""
