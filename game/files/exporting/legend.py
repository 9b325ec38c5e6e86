"""The legend of a print: which marker is which end, and a line for each rule that the page's mazes have."""

from collections.abc import Sequence
from typing import NamedTuple

from game.files.exporting.caption import text_width
from game.files.exporting.drawing import Element, Label
from game.files.exporting.rock import ROCK
from game.look.colours import BLACK, GREY
from game.look.markers import Group, Marker, Strokes, Tile, entrance_marker, exit_marker
from game.look.things import (
    dig_marker,
    gate_marker,
    key_marker,
    lever_marker,
    minotaur_marker,
    pick_marker,
    portal_marker,
)
from game.maze.grids.weave import WeaveGrid
from game.maze.maze import Maze
from game.maze.things.door import Door
from game.maze.things.gate import Gate, Lever
from game.maze.things.portal import Portal
from game.words import _, ngettext

# These lengths are multiples of the text's size.
ENDS_LEGEND_WIDTH = 10.6
_LINE_HEIGHT = 1.7
_MARKER_RADIUS = 0.7
_MARKER_Y = -0.36  # the middle of a capital letter
_TEXT_INDENT = 1.85


class Note(NamedTuple):
    """One line of the legend."""

    marker: Marker
    text: str


def ends_legend(left: float, baseline: float, size: float) -> Group:
    """Return a line of text that says which marker is the start and which is the finish."""
    elements: list[Element] = [
        Group(left=0.7, top=_MARKER_Y, scale=_MARKER_RADIUS, elements=entrance_marker(BLACK)),
        Label(left=_TEXT_INDENT, baseline=0, text=_("Start"), size=1, colour=BLACK),
        Group(left=6.7, top=_MARKER_Y, scale=_MARKER_RADIUS, elements=exit_marker(BLACK)),
        Label(left=7.85, baseline=0, text=_("Finish"), size=1, colour=BLACK),
    ]
    return Group(left, baseline, size, elements)


def notes_on(mazes: Sequence[Maze], solution: bool, has_minotaur: bool, has_rock: bool) -> list[Note]:
    """Return what a reader has to know to solve the mazes of one page. Plain mazes need no notes."""
    notes = _notes_on_things(mazes)
    if any(isinstance(maze.grid, WeaveGrid) and maze.grid.crossings for maze in mazes):
        notes.append(Note(_bridge_marker(), _bridge_text(mazes)))
    if any(maze.digs for maze in mazes):
        notes.append(Note(pick_marker(BLACK), digs_text(mazes)))
        if has_rock:
            notes.append(Note([Tile(0.9, 0, ROCK)], _("Grey is solid rock. You cannot dig into it.")))
    if solution and any(maze.digs and maze.digs_along(maze.route) for maze in mazes):
        notes.append(Note(dig_marker(BLACK), _("The solution digs through the wall at this mark.")))
    if has_minotaur:
        notes.append(Note(minotaur_marker(BLACK), minotaur_text()))
    return notes


def _notes_on_things(mazes: Sequence[Maze]) -> list[Note]:
    kinds = {thing.kind for maze in mazes for thing in maze.things}
    notes = []
    if Door.kind in kinds:
        notes.append(Note(key_marker(0, BLACK), _("Fetch a key to open the door with the same sign.")))
    if Portal.kind in kinds:
        notes.append(Note(portal_marker(0, BLACK), _("A portal takes you to the portal of the same shape.")))
    if Gate.kind in kinds:
        notes.append(Note(gate_marker(BLACK), _("A gate lets you pass only the way that it points.")))
    if Lever.kind in kinds:
        notes.append(Note(lever_marker(BLACK), _("Each time you step on a lever, every gate turns round.")))
    return notes


def _bridge_text(mazes: Sequence[Maze]) -> str:
    if any(maze.digs for maze in mazes):
        return _("Go straight over or under a bridge. You cannot turn or dig there.")
    return _("Go straight over or under a bridge. You cannot turn there.")


def _bridge_marker() -> Marker:
    """Return an upright corridor that crosses a level one."""
    over = [((x, -0.9), (x, 0.9)) for x in (-0.36, 0.36)]
    under = [((0.36 * side, y), (0.9 * side, y)) for side in (-1, 1) for y in (-0.36, 0.36)]
    return [Strokes(under, 0.14, GREY), Strokes(over, 0.14, BLACK)]


def digs_text(mazes: Sequence[Maze]) -> str:
    """Say how many digs the mazes allow. If they differ, the number stands above each maze."""
    digs = mazes[0].digs
    if any(maze.digs != digs for maze in mazes):
        return _("A dig takes you through one inner wall, which closes behind you.")
    return ngettext(
        "You may dig through {count} inner wall. It closes behind you.",
        "You may dig through {count} inner walls. Each closes behind you.",
        digs,
    )


def minotaur_text() -> str:
    return _("The Minotaur is left out. He hunts only in the game.")


def notes_width(notes: Sequence[Note], size: float) -> float:
    return size * max((_TEXT_INDENT + text_width(note.text) for note in notes), default=0)


def notes_height(notes: Sequence[Note], size: float) -> float:
    return size * _LINE_HEIGHT * len(notes)


def draw_notes(notes: Sequence[Note], left: float, top: float, size: float) -> list[Element]:
    """Return the notes one below the other. The last has its baseline `notes_height` below `top`."""
    lines: list[Element] = []
    for number, note in enumerate(notes, 1):
        marker = Group(_MARKER_RADIUS, _MARKER_Y, _MARKER_RADIUS, note.marker)
        text = Label(_TEXT_INDENT, baseline=0, text=note.text, size=1, colour=BLACK)
        lines.append(Group(left, top + number * _LINE_HEIGHT * size, size, [marker, text]))
    return lines
