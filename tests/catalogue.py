"""Brings the translations' catalogues up to date with the game's words, or starts one for a language.

python -m tests.catalogue [CODE]
"""

import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from game.files.languages import FOLDER
from game.files.paths import shipped
from game.files.tiers.reading import TierFile
from game.maze.algorithms import ALGORITHMS
from game.maze.generate.ends import ENTRANCES, EXITS
from game.maze.grids import GRIDS
from game.maze.solvers import SOLVERS
from game.rules.events import Outcome
from game.rules.modes.race import PACES
from game.rules.par import Medal
from game.ui.controls.actions import Action

SOURCE = Path(__file__).parent.parent / "game"
MADE_UP_NAMES = "Level", "Maze", "Edited maze", "Daily", "Rush", "Wild Rush"


def _lessons():
    """Each text of an algorithm or a solver, with whose it is."""
    for method in (*ALGORITHMS.values(), *SOLVERS.values()):
        texts = [method.title, method.caption, method.lesson.holds]
        for line in method.lesson.lines:
            texts += [line.code.lstrip(), line.did, line.why]
        yield from ((text, method.name) for text in texts)


def _names():
    yield from MADE_UP_NAMES
    for path in sorted(shipped("levels").glob("*.yaml")):
        tier = TierFile(path)
        yield from (tier.name, tier.description, *(level.name for level in tier.levels))


def template():
    """Every message: those marked in the code, and those that stand in its tables."""
    catalogue = Catalog(project="Mazecarver")
    for file, _, message, comments, context in extract_from_dir(SOURCE, comment_tags=["For translators"]):
        catalogue.add(message, locations=[(file, None)], auto_comments=comments, context=context)
    for text, method in _lessons():
        if text:
            catalogue.add(text, auto_comments=[method])
    words = *Outcome, *Medal, "ace", "star", *GRIDS, *ENTRANCES, *EXITS, *PACES, "arrows", "gamepad"
    for word in (*(action.value for action in Action), *words):
        catalogue.add(str(word))
    for name in filter(None, _names()):
        catalogue.add(name, context="name")
    return catalogue


def read(path):
    with path.open("rb") as file:
        return read_po(file)


def main():
    for path in [FOLDER / f"{code}.po" for code in sys.argv[1:]] or FOLDER.glob("*.po"):
        catalogue = read(path) if path.exists() else Catalog(path.stem, project="Mazecarver", fuzzy=False)
        catalogue.update(template(), no_fuzzy_matching=True, update_creation_date=False)
        with path.open("wb") as file:
            write_po(file, catalogue, width=110, no_location=True, ignore_obsolete=True)


if __name__ == "__main__":
    main()
