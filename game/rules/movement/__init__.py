"""From a player's keys and mouse to their walk through the maze."""
