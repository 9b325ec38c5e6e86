"""Stored ghosts and unfinished runs are inputs alone, so those inputs must do the same in every release.

`replays.jsonl` holds what rules version 1 made of each replay. Add to it; never change a line.
"""

import json
from functools import cache
from importlib import import_module
from pathlib import Path
from zlib import crc32

import pytest

from game.maze.codes import parse_code
from game.maze.generate.build import make
from game.rules.inputs import Command, Input
from game.rules.level import Rules
from game.rules.session import Playback, Session
from tests.drawing import maze_in

CASES = [json.loads(line) for line in Path(__file__).with_name("replays.jsonl").read_text().splitlines()]
SCENES = {
    "corridor": """
        #########################
        #S                     E#
        #########################""",
    "bends": """
        ###########
        #S    #   #
        ##### # # #
        #   #   # #
        # # ##### #
        #E#       #
        ##### #####
        #         #
        ###########""",
    "side door": """
        ###################
        #S                #
        ######### #########
        #E                #
        ###################""",
    "field": """
        #########
        #S      #
        # # # # #
        #       #
        # # # # #
        #      E#
        #########""",
}


@cache
def maze_of(name):
    return maze_in(SCENES[name]) if name in SCENES else make(parse_code(name))[1]


def result_of(case):
    replay = [(tick, Input(Command(number), value)) for tick, number, value in case["inputs"]]
    session = Session(maze_of(case["maze"]), Rules(**case["rules"]), Playback(replay))
    session.play(case["ticks"])
    (run,) = session.runs
    return {
        "outcome": run.outcome and run.outcome.value,
        "tick": run.tick,
        "clock": run.clock,
        "room": run.walker.room,
        "steps": run.steps,
        "footsteps": crc32(json.dumps(run.footsteps).encode()),
    }


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_replay_ends_as_it_always_did(case):
    assert result_of(case) == case["result"]


@pytest.mark.parametrize("sign", [-1, 1])
@pytest.mark.parametrize(
    ("constant", "change"),
    [
        ("movement.keyboard.HOLD_TICKS", 1),
        ("movement.keyboard.EARLY_TICKS", 1),
        ("movement.keyboard.TOGETHER_TICKS", 1),
        ("movement.keyboard.LOOK_AHEAD", 1),
        ("movement.diagonals.NEAR", 0.1),
        ("movement.diagonals.CLEARLY_NEARER", 0.1),
        ("movement.pick.WIND_UP_SECONDS", 1 / 120),
        ("movement.pick.TOGETHER_TICKS", 1),
        ("hazards.minotaur.PARTS_PER_ROOM", 1000),
        ("hazards.flood.CHASED_PACE", 0.05),
        ("hazards.shifting.WARNING_SECONDS", 0.1),
        ("movement.walker.DASH_BOOST", 0.05),
        ("movement.walker.STEP", 1000),
        ("movement.walker.BARELY_LEFT", 10_000),  # a tick's walk
        ("run.HINT_DRAWING_SECONDS", 1 / 120),
        ("level.GENTLE_SLOWDOWN", 0.1),
    ],
)
@pytest.mark.quick_cases("*HOLD_TICKS*")
def test_the_smallest_change_to_a_constant_of_the_rules_alters_a_replay(monkeypatch, constant, change, sign):
    module, name = constant.rsplit(".", 1)
    module = import_module(f"game.rules.{module}")
    monkeypatch.setattr(module, name, getattr(module, name) + sign * change)
    assert any(result_of(case) != case["result"] for case in CASES)
