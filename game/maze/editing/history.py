"""Undo and redo. States are immutable, so the history simply keeps every one of them."""

from typing import Generic, TypeVar

Version = TypeVar("Version")


class History(Generic[Version]):
    """A gesture, such as one drag of the mouse, may record many versions. It is undone as one step."""

    def __init__(self, first: Version) -> None:
        self.present = first
        self._past: list[Version] = []
        self._future: list[Version] = []
        self._gesture: object = None  # the gesture that recorded the present version, if it may go on

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def before(self, gesture: object) -> Version:
        """Return the version that a gesture began with. For a new gesture, that is the present one."""
        return self._past[-1] if self._goes_on(gesture) else self.present

    def _goes_on(self, gesture: object) -> bool:
        return gesture is not None and gesture == self._gesture

    def record(self, version: Version, gesture: object = None) -> None:
        """Make a version the present one. It takes the place of the last if both are of one gesture."""
        if version == self.present:
            return
        if self._goes_on(gesture):
            self.present = self._past.pop()
        self._gesture = None
        if version != self.present:  # A gesture that comes back to its start leaves nothing to undo.
            self._past.append(self.present)
            self.present = version
            self._gesture = gesture
        self._future.clear()

    def undo(self) -> None:
        self._step(self._past, self._future)

    def redo(self) -> None:
        self._step(self._future, self._past)

    def _step(self, source: list[Version], destination: list[Version]) -> None:
        if source:
            destination.append(self.present)
            self.present = source.pop()
            self._gesture = None
