"""From a recipe to a finished maze: carving, opening loops, and placing the two ends."""
