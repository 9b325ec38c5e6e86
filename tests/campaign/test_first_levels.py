"""A world's first level needs what the world teaches."""

from dataclasses import replace

import pytest

from game.maze.things.door import Door
from game.maze.things.gate import Lever
from game.maze.things.portal import Portal
from game.rules.events import Outcome
from game.rules.movement.diagonals import ARROWS_FOR
from tests.campaign.measures import LEVELS, PATH, TIERS, maze_of, shortest_way, worlds
from tests.campaign.test_designs import DESIGNS, walked
from tests.campaign.walks import Follower, Leaner, steps_along

FIRSTS = {world: levels[0] for world, levels in worlds(PATH).items() if world not in TIERS}


def without(maze, kind):
    return replace(maze, things=tuple(thing for thing in maze.things if not isinstance(thing, kind)))


def along_the_route(maze, rules, pause=0):
    return Follower(maze, steps_along(maze, maze.route, pause)).play(rules)


def needs_a_dig(maze, level):
    return not shortest_way(replace(maze, digs=0))


def needs_a_lever(maze, level):
    return not shortest_way(without(maze, Lever))


def needs_a_dig_and_a_lever(maze, level):
    return needs_a_dig(maze, level) and needs_a_lever(maze, level)


def needs_a_portal(maze, level):
    return not shortest_way(without(maze, Portal))


def needs_a_detour_for_the_key(maze, level):
    return len(shortest_way(without(maze, Door))) < maze.steps


def needs_a_detour_for_the_star(maze, level):
    run = along_the_route(maze, level.rules)
    return run.outcome is Outcome.CLEARED and not run.star


def needs_six_directions(maze, level):
    return len({maze.grid.way_to(*passage) for passage in maze.passages(maze.route)}) == 6


def needs_every_arrow(maze, level):
    ways = {maze.grid.way_to(*passage) for passage in maze.passages(maze.route)}
    return len({arrow for way in ways for arrow in ARROWS_FOR[way]}) == 4


def needs_a_bridge_and_a_tunnel(maze, level):
    stacks = {room: maze.grid.stacked(room) for room in maze.route}
    return {stack.index(room) for room, stack in stacks.items() if len(stack) > 1} == {0, 1}


def needs_to_lead_him_astray(maze, level):
    return along_the_route(maze, level.rules).outcome is Outcome.CAUGHT


def needs_to_mind_the_water(maze, level):
    obvious = DESIGNS[level.name].obvious
    outcomes = walked(level.name, obvious).outcome, walked(level.name, obvious, flood=None).outcome
    return outcomes == (Outcome.FLOODED, Outcome.CLEARED)


def needs_to_mind_the_walls(maze, level):
    """At any pace, a wall closes the route that the maze started with."""
    return not any(along_the_route(maze, level.rules, pause).outcome for pause in (0, 0.05, 0.1, 0.2))


NEEDS = {
    "Quarry": needs_a_dig,
    "Honeycomb": needs_six_directions,
    "Treasury": needs_a_detour_for_the_star,
    "Labyrinth": needs_to_lead_him_astray,
    "Locksmith": needs_a_detour_for_the_key,
    "Sluice": needs_a_lever,
    "Orbit": needs_every_arrow,
    "High Water": needs_to_mind_the_water,
    "Dunes": needs_every_arrow,
    "Looking Glass": needs_a_portal,
    "Loom": needs_a_bridge_and_a_tunnel,
    "Fault Line": needs_to_mind_the_walls,
    "Daedalus": needs_a_dig_and_a_lever,
}


def is_cleared_by_holding_one_direction(name):
    runs = (Leaner(maze_of(name), way).play(LEVELS[name].rules) for way in ARROWS_FOR)
    return any(run.outcome is Outcome.CLEARED for run in runs)


@pytest.mark.parametrize("world", FIRSTS)
def test_the_first_level_needs_what_its_world_teaches(world):
    level = FIRSTS[world]
    assert NEEDS[world](maze_of(level.name), level)


@pytest.mark.parametrize("world", FIRSTS)
@pytest.mark.quick_cases("Honeycomb", "Orbit")
def test_holding_one_direction_does_not_clear_the_first_level(world):
    assert not is_cleared_by_holding_one_direction(FIRSTS[world].name)


def test_these_checks_catch_the_bonus_levels_that_can_be_cleared_without_their_idea():
    assert is_cleared_by_holding_one_direction("Six Ways")
    assert not needs_to_mind_the_walls(maze_of("Aftershock"), LEVELS["Aftershock"])
