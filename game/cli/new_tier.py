"""`mazecarver new-tier`: put a commented tier into the player's own folder."""

import json
import re
import sys
import unicodedata
from argparse import Namespace
from itertools import count
from pathlib import Path

from game.errors import InputError, printable
from game.files.paths import own_levels, shipped
from game.files.tiers.schema import SCHEMA_FILE, write_schema

STARTER_NAME = "My Tier"
MAX_NAME = 100
MAX_FILE_STEM = 50

# Windows keeps these names for devices, whatever their ending.
_DEVICES = re.compile("con|prn|aux|nul|(com|lpt)[0-9]")
_REFUSED_BY_YAML = re.compile("[\ufffe\uffff]")
_LETTERS_MARKS_AND_NUMBERS = ("L", "M", "N")  # Unicode's categories


def new_tier(arguments: Namespace) -> None:
    name = _tier_name(arguments.name)
    folder = own_levels()
    folder.mkdir(parents=True, exist_ok=True)
    path = _write_starter(folder, name)
    print(printable(str(path)))

    # The starter's first line points editors to this copy, which stays put when the game is reinstalled.
    schema = folder / SCHEMA_FILE
    try:
        write_schema(schema)
    except OSError as error:
        # The tier works without its schema, so this is only a warning.
        cause = f"cannot update {printable(str(schema))}: {error.strerror}"
        print(f"{cause}; editors may mark keys that are sound until you remove it", file=sys.stderr)


def _tier_name(typed: str | None) -> str:
    if typed is None:
        return STARTER_NAME
    name = " ".join(typed.split())
    if not 0 < len(name) <= MAX_NAME or printable(name) != name or _REFUSED_BY_YAML.search(name):
        raise InputError(
            f'a tier\'s name is 1 to {MAX_NAME} printable letters; try `new-tier "{STARTER_NAME}"`'
        )
    return name


def _write_starter(folder: Path, name: str) -> Path:
    """Write the starter tier and return its path. If the file's name is taken, both names get a number."""
    starter = (shipped("assets") / "starter-tier.yaml").read_text(encoding="utf-8")
    stem = _file_stem(name)
    path = folder / f"{stem}.yaml"
    title = name
    numbers = count(2)
    while not _write_new(path, _renamed(starter, title)):
        number = next(numbers)
        path = folder / f"{stem}-{number}.yaml"
        title = f"{name} {number}"
    return path


def _renamed(starter: str, name: str) -> str:
    # A JSON string is a YAML string too, whatever signs it holds.
    quoted_name = json.dumps(name, ensure_ascii=False)
    return starter.replace(f'name: "{STARTER_NAME}"', f"name: {quoted_name}", 1)


def _file_stem(name: str) -> str:
    """Turn a tier's name into a file's name that every system allows, such as `back-garden`."""
    name = re.sub(r"\.ya?ml$", "", name.lower())
    letters = ""
    for letter in name[:MAX_FILE_STEM]:
        is_safe = unicodedata.category(letter).startswith(_LETTERS_MARKS_AND_NUMBERS)
        letters += letter if is_safe else " "
    stem = "-".join(letters.split()) or "tier"
    if _DEVICES.fullmatch(stem):
        return f"{stem}-tier"
    return stem


def _write_new(path: Path, text: str) -> bool:
    """Write a file unless it is there already, and tell whether it was written."""
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        return False
    return True
