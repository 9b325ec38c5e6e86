"""Runs to store, and games in other processes, for the tests of storage."""

import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from textwrap import dedent

from game.files.records.packing import unpack_saved_run
from game.files.records.records import Records, best_of
from game.maze.generate.build import make
from game.maze.generate.recipe import Recipe
from game.maze.grids.grid import EAST
from game.rules.inputs import Command, Input
from game.rules.level import Level, Rules
from game.rules.modes.game import Game
from game.rules.run import Run

ROOT = Path(__file__).parents[3]
CORRIDOR = Recipe("dfs", 6, 1, seed=1)  # five steps east
LEVEL = Level(CORRIDOR)
DASH = Input(Command.DASH, EAST)

_PRELUDE = """
import os, sys
from pathlib import Path
from game.files.settings import SettingsFile
from tests.files.records.playing import LEVEL, Sitting, add, names
folder = Path(sys.argv[1])

def fill_the_disk(beyond):
    import resource
    resource.setrlimit(resource.RLIMIT_FSIZE, (beyond, resource.RLIM_INFINITY))

def free_the_disk():
    import resource
    fill_the_disk(resource.RLIM_INFINITY)

def stop_being_root():
    import urllib.parse  # pathlib imports it late, when Python's own folder may be out of reach
    if os.geteuid() == 0:
        os.setgid(65534)
        os.setuid(65534)
"""


class Sitting(Records):
    """The records as one game has them open, with what it has told its player."""

    def __init__(self, folder):
        self.notices = []
        super().__init__(folder, self.notices.append)

    def best(self, level=LEVEL):
        return best_of(self.clears(level))

    def saved_runs(self):
        return [unpack_saved_run(row.run) for row in self.unfinished]


def played(level: Level, wait: int = 0, hint: bool = False) -> Run:
    """A dash along the corridor, after `wait` ticks."""
    run = Run(make(level.recipe)[1], level.rules)
    if hint:
        run.advance([Input(Command.HINT)])
    while not run.outcome:
        run.advance([DASH] if run.tick == wait + hint else [])
    return run


def add(records: Records, name: str | None = None, wait: int = 0, hint: bool = False, **rules) -> Run:
    level = Level(CORRIDOR, Rules(**rules), name=name)
    run = played(level, wait, hint)
    records.add_run(Game(level), run, CORRIDOR.code)
    return run


def names(records: Records) -> list[str | None]:
    """Of the stored runs' levels, oldest first."""
    return [run.level for run in records.runs]


def store(folder: Path, *levels: str) -> Path:
    """The records file, with a run of each name. The first is the quickest."""
    records = Sitting(folder)
    for wait, name in enumerate(levels):
        add(records, name, wait)
    records.close()
    return folder / "records.sqlite"


def tamper(path: Path, script: str) -> None:
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def contents(folder: Path) -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def start_game(folder: Path, script: str, *arguments: str) -> subprocess.Popen:
    return subprocess.Popen(
        [sys.executable, "-uc", _PRELUDE + dedent(script), folder, *arguments],
        cwd=ROOT,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def run_game(folder: Path, script: str) -> list[str]:
    """The lines that it prints."""
    game = start_game(folder, script)
    output, _ = game.communicate()
    assert game.returncode == 0
    return output.splitlines()
