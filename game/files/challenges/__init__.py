"""Challenge files, which hold a level and a run of it. docs/dev/formats.md gives the format."""

from pathlib import Path

ENDING = ".mazerun"
# Some mail programs and browsers add an ending of their own to a file of text.
_ENDINGS = (ENDING, f"{ENDING}.txt", f"{ENDING}.json")


def is_challenge(path: Path) -> bool:
    return path.name.casefold().endswith(_ENDINGS)
