"""`mazecarver new-tier`: put a commented tier into the player's own folder."""

import json
import re
import unicodedata
from argparse import Namespace
from itertools import count
from pathlib import Path

from game.errors import InputError, printable
from game.files.paths import own_levels, shipped

STARTER_NAME = "My Tier"
SCHEMA = "tier.schema.json"
MAX_NAME = 100
# Windows keeps these names for devices, whatever their ending.
_DEVICES = re.compile("con|prn|aux|nul|(com|lpt)[0-9]")


def new_tier(arguments: Namespace) -> None:
    name = STARTER_NAME if arguments.name is None else " ".join(arguments.name.split())
    if not 0 < len(name) <= MAX_NAME or printable(name) != name or re.search("[\ufffe\uffff]", name):
        raise InputError(
            f'a tier\'s name is 1 to {MAX_NAME} printable letters; try `new-tier "{STARTER_NAME}"`'
        )
    folder, assets = own_levels(), shipped("assets")
    folder.mkdir(parents=True, exist_ok=True)
    # The starter's first line points editors to this copy, which stays put when the game is reinstalled.
    _write_new(folder / SCHEMA, (assets / SCHEMA).read_text(encoding="utf-8"))

    starter = (assets / "starter-tier.yaml").read_text(encoding="utf-8")
    stem = _file_stem(name)
    for number in count(1):
        path = folder / (f"{stem}-{number}.yaml" if number > 1 else f"{stem}.yaml")
        # A JSON string is a YAML string too, whatever signs it holds.
        title = json.dumps(f"{name} {number}" if number > 1 else name, ensure_ascii=False)
        if _write_new(path, starter.replace(f'name: "{STARTER_NAME}"', f"name: {title}", 1)):
            print(printable(str(path)))
            return


def _file_stem(name: str) -> str:
    name = re.sub(r"\.ya?ml$", "", name.lower())
    letters = "".join(letter if unicodedata.category(letter)[0] in "LMN" else " " for letter in name)
    stem = "-".join(letters[:50].split()) or "tier"
    return f"{stem}-tier" if _DEVICES.fullmatch(stem) else stem


def _write_new(path: Path, text: str) -> bool:
    """False if the file is there already."""
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        return False
    return True
