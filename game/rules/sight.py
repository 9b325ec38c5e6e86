"""What can be seen in fog: sight follows corridors, and walls stop it."""

from game.maze.grid import Room
from game.maze.maze import Maze


def in_sight(maze: Maze, room: Room, reach: int) -> dict[Room, int]:
    """The rooms within `reach` steps, each with its distance."""
    distances, ring = {room: 0}, [room]
    for distance in range(1, reach + 1):
        ring = list({near: None for each in ring for near in maze.neighbours(each) if near not in distances})
        distances.update(dict.fromkeys(ring, distance))
    return distances
