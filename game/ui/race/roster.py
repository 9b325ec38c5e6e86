"""Who is in a race, and which device steers whom."""

from collections.abc import Collection, Hashable, Sequence
from dataclasses import replace

from game.files.settings import Settings
from game.maze.solvers import SOLVERS
from game.rules.modes.race import MOST_RUNNERS, PACES, Entrant
from game.ui.controls.keyboard import HANDS
from game.words import _

NUMBERS = range(1, MOST_RUNNERS + 1)
_USUAL_NUMBERS: dict[Hashable, int] = dict(zip(HANDS, NUMBERS, strict=False))


class Roster:
    def __init__(self, settings: Settings, players: int = 0, rivals: Sequence[str] = ()) -> None:
        """The players have the keyboard, until a gamepad takes a place whose keys were never pressed."""
        self._settings, self._used = settings, set[Hashable]()
        self.numbers = {hand: number for hand, number in _USUAL_NUMBERS.items() if number <= players}
        self.rivals = dict(enumerate(rivals, players + 1))
        self.handicaps: dict[int, tuple[float, float]] = {}  # a person's speed and head start

    @property
    def people(self) -> list[int]:
        return sorted({*self.numbers.values()})

    def initials(self, number: int) -> str:
        return "".join(self._settings.initials[number - 1 : number]).strip().upper()

    def entrant(self, number: int) -> Entrant | None:
        if solver := self.rivals.get(number):
            return Entrant(number, _(SOLVERS[solver].title), solver, PACES[self._settings.rival_pace])
        if number not in self.people:
            return None
        name = self.initials(number) or _("Player {number}", number=number)
        return Entrant(number, name, None, *self.handicaps.get(number, (1, 0)))

    @property
    def entrants(self) -> list[Entrant]:
        """Rivals of one kind are numbered, to tell them apart."""
        entrants = [*filter(None, map(self.entrant, NUMBERS))]
        solvers = [*self.rivals.values()]
        return [
            replace(each, name=f"{each.name} {each.number}")
            if each.solver and solvers.count(each.solver) > 1
            else each
            for each in entrants
        ]

    def keys_of(self, number: int) -> str:
        device = next(device for device, own in reversed(self.numbers.items()) if own == number)
        return device if isinstance(device, str) else "gamepad"

    def is_unplugged(self, number: int, unplugged: Collection[Hashable]) -> bool:
        """Whether all that has steered that person is gone."""
        own = [device for device in self._used if self.numbers[device] == number]
        return bool(own) and all(device in unplugged for device in own)

    def number_of(self, device: Hashable, unplugged: Collection[Hashable]) -> int | None:
        """A gamepad with no place takes one that nobody steers, as a pad may come back as another device."""
        if device not in self.numbers and not isinstance(device, str):
            left = [number for number in self.people if self.is_unplugged(number, unplugged)]
            if free := left or {*self.people} - {self.numbers[each] for each in self._used}:
                self.numbers[device] = min(free)
        if device in self.numbers:
            self._used.add(device)
        return self.numbers.get(device)

    def join(self, device: Hashable) -> int | None:
        """Keys get their usual number if they can. A rival gives way if there is no other place."""
        able = [number for number in NUMBERS if number not in self.people]
        if not able:
            return None
        number = min(able, key=lambda number: (number in self.rivals, number != _USUAL_NUMBERS.get(device)))
        self.rivals.pop(number, None)
        self.numbers[device] = number
        self._used.add(device)
        return number

    def leave(self, number: int) -> None:
        self.numbers = {device: own for device, own in self.numbers.items() if own != number}
        self._used &= self.numbers.keys()
        self.handicaps.pop(number, None)
