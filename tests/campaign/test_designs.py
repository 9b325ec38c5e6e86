"""Each designed level is built round one idea, which makes the obvious route fail."""

from dataclasses import replace
from typing import NamedTuple

import pytest

from game.rules.events import Outcome
from game.rules.par import Medal
from tests.campaign.measures import LEVELS, maze_of
from tests.campaign.walks import Follower, parse_walk

BARRED = None  # A run that a wall, a door or a gate has stopped for good has no outcome.
SLOWER = Outcome.CLEARED
CLEARLY_SLOWER = 1.5  # times the seconds of the intended walk


class Walks(NamedTuple):
    obvious: str
    its_end: Outcome | None
    intended: str


TO_THE_FLOODED_KEY = "R2 D4 L2 D3 R4 U3 R2 D3 R2 U3 R2 D3 R2 U3 R1"
TO_THE_FAR_KEY_AND_BACK = "D5 R4 U1 R3 D1 R3 L3 U1 L3 D1 L4 U5"
TO_THE_FIRST_FORK = "D6 R4 U4 L2 U6 R2 U2 R4 D2"

DESIGNS = {
    "First Cut": Walks("R3 D1 L2 D1 R4", BARRED, "R3 D1 L2 D1 R3 digR D2 R1 U1 R1 D1 R1"),
    "Thin Wall": Walks(
        "R7 digR U3 L1 D1 L1 U1 L1 D1 L1 U1 L1 D1 L1 U1 L1 D1 L1 U2 R10 D4", SLOWER, "L2 U3 digU R12 D4"
    ),
    "Buried Treasure": Walks(
        "R3 D1 digD L1 D2 R3 digD D1 R2 U1 digU U2 R3 D2 digR R1 D2",
        BARRED,
        "R3 D1 digD L1 D2 R3 U1 R1 digR U1 R3 D2 digR R1 D2",
    ),
    "Horns": Walks("D2 R12 U2", Outcome.CAUGHT, "D2 R3 wait2.4 D2 R1 D2 R4 U2 R1 U2 R3 U2"),
    "Blind Alley": Walks(
        "R2 D3 R4 U4 R1 digR D4 R4 U6", Outcome.CAUGHT, "R2 D3 R4 U4 R1 wait3 digR D4 R4 U6"
    ),
    "Back Door": Walks(
        "R3 U3 R3 D6 R2 U3 R2", Outcome.CAUGHT, "L2 U3 L3 wait4.5 D6 R3 U3 R5 U3 R3 D6 R2 U3 R2"
    ),
    "Lockpick": Walks(
        "R3 U1 digR D1 R2 D2 L1 D2 R3 U2 R2 D2 R2 L2 U2 L2 D2 L3 U2 R1 U2 R6",
        SLOWER,
        "R1 U3 R2 L2 D3 R7 U1 digR D1 R3",
    ),
    "One Way": Walks("R8", BARRED, "R2 D3 R3 U3 R3"),
    "Hands Off": Walks("R14", BARRED, "R1 U1 R2 D1 R3 D1 R2 U1 R2 U1 R2 D1 R2"),
    "Bull Pen": Walks("R2 D2 U2 R2 D5 R4 U5 R4 D5 R4", Outcome.CAUGHT, "R4 D5 R4 U5 R4 D2 R2 U2 D2 L2 D3 R4"),
    "Undertow": Walks(
        "R2 D1 L2 D2 R3 U3 R1 D3 R1 U3 R1 D3 R4 U1 L3 U2 R1 D1 R2 U2 L8 U2 R3 D1 R2 U1 R5 D3",
        Outcome.FLOODED,
        "U3 R5 D1 R2 U1 R5 D3",
    ),
    "No Way Back": Walks(
        f"{TO_THE_FLOODED_KEY} L1 D3 L2 U3 L2 D3 L2 U3 L2 D3 L4 U3 R2 U4 R2 D2 R2 U2 R2 D2 R2 U2 R4 D7",
        Outcome.FLOODED,
        f"{TO_THE_FLOODED_KEY} digR D3",
    ),
    "Islands": Walks(
        "R4 D2 R1 U2 R1 D2 R1 U2 R3 D1 L2 D1 R2 D2 R1 U2 R1 D2 R2 U1 R2 D1",
        SLOWER,
        "R1 D1 L1 D1 R2 U1 R2 D1 L1 R4 U1 R3 D2",
    ),
    "Master Switch": Walks("R5 U1 digR D1 R3 D1 digR U1 R6", BARRED, "R2 U3 R2 digR U1 R9 D2 L8 digD D1 R10"),
    "Let Him Sleep": Walks(
        f"R2 U2 D2 L1 {TO_THE_FAR_KEY_AND_BACK} R3 U3 R4 D3 R4 U3 R2",
        Outcome.CAUGHT,
        f"R1 {TO_THE_FAR_KEY_AND_BACK} R1 U2 D2 R2 wait1.2 U3 R4 D3 R4 U3 R2",
    ),
    "Daylight": Walks(
        f"{TO_THE_FIRST_FORK} D6 L2 D4 R7 U12 R6 D4 L1 D7 R4 U5 R2 digR R1",
        Outcome.CAUGHT,
        f"{TO_THE_FIRST_FORK} R3 D4 L1 D2 L4 D4 R7 U3 R3 U3 L1 U3 R1 U2 L3 U1 R6 D4 L1 D7 R4 U5 R2 digR R1",
    ),
}


def walked(name, walk, **changed_rules):
    return Follower(maze_of(name), parse_walk(walk)).play(replace(LEVELS[name].rules, **changed_rules))


def test_there_are_at_least_twelve_designed_levels_and_each_names_its_idea():
    designed = [level for level in LEVELS.values() if level.recipe.drawn]
    assert {level.name for level in designed} == DESIGNS.keys()
    assert len(designed) >= 12
    for level in designed:
        assert f"- name: {level.name}\n    # Idea: " in level.file.read_text(encoding="utf-8")


@pytest.mark.parametrize("name", DESIGNS)
def test_the_intended_walk_takes_gold_and_the_obvious_one_fails_or_is_clearly_slower(name):
    walks = DESIGNS[name]
    intended = walked(name, walks.intended)
    obvious = walked(name, walks.obvious)
    assert intended.medal is Medal.GOLD
    assert obvious.outcome is walks.its_end
    if walks.its_end is SLOWER:
        assert obvious.seconds >= CLEARLY_SLOWER * intended.seconds


@pytest.mark.parametrize("name", [name for name in DESIGNS if name not in ("First Cut", "Buried Treasure")])
def test_the_obvious_walk_would_lead_out_if_nothing_were_in_its_way(name):
    """This shows that a walk fails by the level's idea, and not by a slip in its spelling."""
    maze = maze_of(name)
    open_maze = replace(maze, things=tuple(thing for thing in maze.things if thing.kind == "portals"))
    rules = replace(LEVELS[name].rules, minotaur=None, flood=None)
    assert Follower(open_maze, parse_walk(DESIGNS[name].obvious)).play(rules).outcome is Outcome.CLEARED


def test_the_vaults_give_their_star_only_to_a_player_who_digs_from_one_into_the_other():
    walks = DESIGNS["Buried Treasure"]
    assert walked("Buried Treasure", walks.intended).star
    trapped = walked("Buried Treasure", walks.obvious)
    assert (trapped.gems, trapped.walker.digs_left) == (4, 0)
