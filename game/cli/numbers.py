"""Reading a flag whose value is a whole number within a range."""

import re

from game.errors import InputError, quoted
from game.maze.codes import tidy

# The length is limited because `int` refuses a number of thousands of digits.
_WHOLE_NUMBER = re.compile(r"-?[0-9]{1,100}")


def parse_whole_number(text: str, flag: str, least: int, most: int, unit: str = "") -> int:
    """Return the flag's value. The user may write its unit, such as `%`, or leave that out."""
    digits = tidy(text).removesuffix(unit).strip()
    cure = f"give {flag} a whole number from {least} to {most}{unit}"
    if not _WHOLE_NUMBER.fullmatch(digits):
        raise InputError(f"{quoted(text)} is not a whole number; {cure}")
    number = int(digits)
    if not least <= number <= most:
        raise InputError(f"{quoted(text)} is out of range; {cure}")
    return number
