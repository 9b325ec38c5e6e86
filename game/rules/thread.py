"""The thread that leads back to the entrance."""

from game.maze.grid import Room


class Thread:
    def __init__(self, entrance: Room) -> None:
        self.rooms = [entrance]
        self._held = {entrance}

    def follow(self, room: Room) -> list[Room]:
        """Unwind into `room`, or rewind to it. Returns the rooms that are given up, nearest first."""
        if room not in self._held:
            self.rooms.append(room)
            self._held.add(room)
        abandoned = []
        while self.rooms[-1] != room:
            abandoned.append(self.rooms.pop())
            self._held.remove(abandoned[-1])
        return abandoned
