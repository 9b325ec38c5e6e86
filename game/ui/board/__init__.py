"""Draws any maze that it is handed. This package knows nothing of runs or input."""
