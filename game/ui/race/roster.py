"""Who is in a race, and which device steers whom.

A device is either a set of keys, which goes by its name in `HANDS`, or a gamepad.
"""

from collections.abc import Collection, Hashable, Sequence
from dataclasses import replace

from game.files.settings import Settings
from game.maze.solvers import SOLVERS
from game.rules.modes.race import MOST_RUNNERS, PACES, Entrant
from game.ui.controls.keyboard import HANDS
from game.words import _

NUMBERS = range(1, MOST_RUNNERS + 1)
_USUAL_NUMBERS: dict[Hashable, int] = dict(zip(HANDS, NUMBERS, strict=False))

_DIG_KEYS = {"arrows": "Enter", "WASD": "Space", "IJKL": "U", "gamepad": "A"}

Handicap = tuple[float, float]  # a person's speed as a share of the level's, and head start in seconds
NO_HANDICAP: Handicap = (1, 0)


class Roster:
    def __init__(self, settings: Settings, players: int = 0, rivals: Sequence[str] = ()) -> None:
        """The players have the keyboard, until a gamepad takes a place whose keys were never pressed."""
        self._settings = settings
        # For each device, the number of the person whom it steers.
        self.numbers = {hand: number for hand, number in _USUAL_NUMBERS.items() if number <= players}
        self.rivals = dict(enumerate(rivals, players + 1))  # the name of a solver, by number
        self.handicaps: dict[int, Handicap] = {}
        self._used_devices: set[Hashable] = set()

    @property
    def people(self) -> list[int]:
        """The numbers of the runners who are not rivals."""
        return sorted(set(self.numbers.values()))

    def entrant(self, number: int) -> Entrant | None:
        """Who has a number, if anyone does."""
        if solver := self.rivals.get(number):
            return Entrant(number, _(SOLVERS[solver].title), solver, PACES[self._settings.rival_pace])
        if number not in self.people:
            return None
        name = self._settings.initials_of(number) or _("Player {number}", number=number)
        speed, head_start = self.handicaps.get(number, NO_HANDICAP)
        return Entrant(number, name, speed=speed, head_start=head_start)

    @property
    def entrants(self) -> list[Entrant]:
        """Everyone, by number. Rivals of the same kind have their numbers in their names."""
        solvers = list(self.rivals.values())
        entrants = []
        for number in NUMBERS:
            entrant = self.entrant(number)
            if entrant is None:
                continue
            if entrant.solver and solvers.count(entrant.solver) > 1:
                entrant = replace(entrant, name=f"{entrant.name} {number}")
            entrants.append(entrant)
        return entrants

    def keys_of(self, number: int) -> str:
        """The name of the device that a person took last."""
        devices = [device for device, steered in self.numbers.items() if steered == number]
        latest = devices[-1]
        return latest if isinstance(latest, str) else "gamepad"

    def dig_key_of(self, number: int) -> str:
        """The name of the key or button with which a person digs."""
        return _DIG_KEYS[self.keys_of(number)]

    def is_unplugged(self, number: int, unplugged: Collection[Hashable]) -> bool:
        """Whether a person has used a device, and every device that they have used is unplugged."""
        devices = [device for device in self._used_devices if self.numbers[device] == number]
        return len(devices) > 0 and all(device in unplugged for device in devices)

    def number_of(self, device: Hashable, unplugged: Collection[Hashable]) -> int | None:
        """The person whom a device steers, now that it has been pressed in a race."""
        is_gamepad = not isinstance(device, str)
        if is_gamepad and device not in self.numbers:
            self._seat_gamepad(device, unplugged)
        if device not in self.numbers:
            return None
        self._used_devices.add(device)
        return self.numbers[device]

    def _seat_gamepad(self, gamepad: Hashable, unplugged: Collection[Hashable]) -> None:
        """Give an unknown gamepad to a person who has nothing to steer with.

        Those who were unplugged come first, because a gamepad may come back as another device.
        """
        free = [number for number in self.people if self.is_unplugged(number, unplugged)]
        if not free:
            steered = {self.numbers[device] for device in self._used_devices}
            free = [number for number in self.people if number not in steered]
        if free:
            self.numbers[gamepad] = min(free)

    def join(self, device: Hashable) -> int | None:
        """Add a person, and return their number. A rival gives way if there is no other place."""
        without_person = [number for number in NUMBERS if number not in self.people]
        if not without_person:
            return None
        empty = [number for number in without_person if number not in self.rivals]
        choices = empty or without_person
        usual = _USUAL_NUMBERS.get(device)
        number = usual if usual is not None and usual in choices else choices[0]
        self.rivals.pop(number, None)
        self.numbers[device] = number
        self._used_devices.add(device)
        return number

    def leave(self, number: int) -> None:
        self.numbers = {device: steered for device, steered in self.numbers.items() if steered != number}
        self._used_devices.intersection_update(self.numbers)
        self.handicaps.pop(number, None)
