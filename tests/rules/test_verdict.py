"""What the editor says about a draft. Most scenes are one corridor, from the entrance in room 0."""

from dataclasses import replace

import pytest

from game.maze.editing.corridors import carved, walled
from game.maze.editing.placing import Part, placed, with_end_at
from game.maze.editing.sizes import blank
from game.maze.generate.build import make
from game.maze.generate.recipe import Recipe
from game.maze.grids.square import SquareGrid
from game.maze.things.door import Door
from game.maze.things.gate import Gate, Lever
from game.maze.things.gem import Gem
from game.maze.things.lair import Lair
from game.maze.work import finish
from game.rules.draft import Draft
from game.rules.escape import demand_of
from game.rules.level import Level, Rules
from game.rules.verdict import judge_flaws, judge_route

GRID = SquareGrid.of(7, 2)
TOP = list(GRID.row(0))
BOTTOM = list(GRID.row(1))


def corridor(*things, exit_column=6):
    design = with_end_at(carved(blank(SquareGrid, 7, 2), TOP), Part.EXIT, TOP[exit_column])
    for thing in things:
        design = placed(design, thing)
    return design


def verdict_on(design, **rules):
    return finish(judge_flaws(finish(judge_route(Draft(design, Rules(**rules))))))


def test_a_corridor_has_its_length_and_a_par():
    verdict = verdict_on(corridor(Gem(TOP[2])))
    assert (verdict.steps, verdict.par, verdict.remarks) == (6, 2, ())


@pytest.mark.parametrize(
    ("design", "words", "rooms"),
    [
        (replace(corridor(), entrance=None), "no entrance", ()),
        (walled(corridor(), TOP[2], TOP[3]), "No corridor", (TOP[6],)),
        (corridor(Door(TOP[2], TOP[3], key=TOP[4])), "its key", (TOP[4],)),
        (corridor(Gate(TOP[3], TOP[2])), "A gate", (TOP[2],)),
    ],
)
def test_it_says_why_a_level_cannot_be_solved_and_where(design, words, rooms):
    problem = verdict_on(design).problem
    assert words in problem.text
    assert problem.rooms == rooms


def test_a_lever_or_a_dig_gets_past_what_bars_the_way():
    assert verdict_on(corridor(Gate(TOP[3], TOP[2]), Lever(TOP[1]))).steps == 6
    assert verdict_on(replace(walled(corridor(), TOP[2], TOP[3]), digs=1)).steps == 6


def test_a_dead_end_behind_a_gate_is_a_trap_and_its_gem_cannot_be_collected():
    trap, gem = verdict_on(corridor(Gate(TOP[2], BOTTOM[2]), Gem(BOTTOM[2]))).flaws
    assert "trapped" in trap.text
    assert trap.rooms == gem.rooms == (BOTTOM[2],)


def test_gems_in_rock_or_beyond_the_exit_are_pointed_out():
    (flaw,) = verdict_on(corridor(Gem(TOP[1]), Gem(TOP[6]), Gem(BOTTOM[0]), exit_column=4)).flaws
    assert flaw.rooms == (TOP[6], BOTTOM[0])


def test_a_time_limit_that_nobody_can_meet_is_a_problem():
    assert "time limit" in verdict_on(corridor(), time_limit=0.1).problem.text


def test_the_minotaur_needs_an_escape_which_is_then_the_route():
    assert verdict_on(corridor(Lair(TOP[4])), minotaur=5).problem.rooms == (TOP[4],)
    rules = Rules(minotaur=4)
    maze = make(Recipe("kruskal", 9, 7, seed=1, loops=60, any_seed=True), demand_of(rules)).maze
    verdict = finish(judge_route(Draft.of(Level(rules=rules), maze)))
    assert (verdict.route[0], verdict.route[-1]) == (maze.entrance, maze.exit)
    assert verdict.steps >= maze.steps


def test_the_minotaurs_start_and_his_rule_come_and_go_together():
    draft = Draft(corridor()).with_design(corridor(Lair(TOP[3])))
    assert draft.rules.minotaur == 5
    assert draft.with_design(corridor()).rules.minotaur is None
    assert draft.with_rules(Rules()).design.things == ()
