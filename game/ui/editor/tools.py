"""The editor's tools, the drawing of each part that they place, and the bar from which one is chosen."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from game.look.colours import Colour
from game.look.markers import CACHED_MARKERS, Group, Marker, entrance_marker, exit_marker
from game.look.things import (
    door_marker,
    gate_marker,
    gem_marker,
    key_marker,
    lever_marker,
    minotaur_marker,
    pick_marker,
    portal_marker,
)
from game.maze.editing.placing import Part
from game.ui.board.markers import draw_recorded
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import SMALL_BOLD, TextStyle
from game.ui.drawing.painter import CENTRE, Painter
from game.words import N_, _

_ICON_RADIUS = 16
_GAP = 8


class Tool(NamedTuple):
    name: str
    parts: tuple[Part, ...]  # in the order in which they are placed
    mouse_tip: str
    keys_tip: str  # It names the keys as {use}, {fill} and {remove}.


WALLS = Tool(
    N_("Walls"),
    (),
    N_("Drag to carve, right-drag to fill. Click a wall to open or close it."),
    N_("{use} + arrows carve, {fill} + arrows fill. {use} alone opens or closes the marked wall."),
)
ENDS = Tool(
    N_("Ends"),
    (Part.ENTRANCE, Part.EXIT),
    N_("Drag the entrance or the exit, or click a room for each in turn."),
    N_("{use} places the entrance and the exit in turn. {use} + arrows move one."),
)
_PLACING_BY_MOUSE = N_("Click to place, drag to move, right-click to remove.")
_PLACING_BY_KEYS = N_("{use} places, {use} + arrows move, {remove} removes.")
TOOLS = (
    WALLS,
    ENDS,
    Tool(N_("Gem"), (Part.GEM,), _PLACING_BY_MOUSE, _PLACING_BY_KEYS),
    Tool(N_("Key, door"), (Part.KEY, Part.DOOR), _PLACING_BY_MOUSE, _PLACING_BY_KEYS),
    Tool(N_("Portal"), (Part.PORTAL, Part.TWIN), _PLACING_BY_MOUSE, _PLACING_BY_KEYS),
    Tool(
        N_("Gate"),
        (Part.GATE,),
        N_("Click a passage to place a gate, and again to turn it. Right-click removes."),
        N_("Cross a passage, then {use} places a gate in it or turns it. {remove} removes."),
    ),
    Tool(N_("Lever"), (Part.LEVER,), _PLACING_BY_MOUSE, _PLACING_BY_KEYS),
    Tool(N_("Minotaur"), (Part.LAIR,), _PLACING_BY_MOUSE, _PLACING_BY_KEYS),
)

# These take the place of a tool's tip while the second part of a thing waits to be placed.
SECOND_PART_TIPS = {
    Part.DOOR: N_("Now choose a passage for the key's door."),
    Part.TWIN: N_("Now choose a room for the other end of the portal."),
}


@lru_cache(CACHED_MARKERS)
def marker_of(part: Part, ink: Colour, number: int = 0, bearing: float = 0) -> Marker:
    """Return the drawing of a part. `number` counts the things of its kind that come before it."""
    match part:
        case Part.ENTRANCE:
            return entrance_marker(ink)
        case Part.EXIT:
            return exit_marker(ink)
        case Part.GEM:
            return gem_marker(ink)
        case Part.KEY:
            return key_marker(number, ink)
        case Part.DOOR:
            return door_marker(number, ink, bearing)
        case Part.PORTAL | Part.TWIN:
            return portal_marker(number, ink)
        case Part.GATE:
            return gate_marker(ink, bearing)
        case Part.LEVER:
            return lever_marker(ink)
        case Part.LAIR:
            return minotaur_marker(ink)


@lru_cache(CACHED_MARKERS)
def _icon_of(tool: Tool, ink: Colour) -> Marker:
    if tool is WALLS:
        return pick_marker(ink)
    if tool is ENDS:
        return [Group(-0.42, -0.38, 0.66, entrance_marker(ink)), Group(0.46, 0.42, 0.66, exit_marker(ink))]
    return marker_of(tool.parts[0], ink)


def fitting_style(painter: Painter, text: str, box: Box) -> TextStyle:
    """Return small bold type, or smaller type for a long word such as the name of some algorithms."""
    width = painter.measure(text, SMALL_BOLD)
    if width <= box.width:
        return SMALL_BOLD
    return SMALL_BOLD._replace(size=int(SMALL_BOLD.size * box.width / width) - 1)


def paint_tools(painter: Painter, box: Box, chosen: Tool, choose: Callable[[Tool], object]) -> None:
    """Paint a button for each tool: in a column, or in a row if the window is tall."""
    palette = painter.palette
    buttons = box.columns(len(TOOLS), _GAP) if painter.tall else box.rows(len(TOOLS), _GAP)
    for tool, button in zip(TOOLS, buttons, strict=True):
        painter.panel(button, palette.raised, edge=palette.accent if tool is chosen else None, width=3)
        painter.add_hotspot(button, partial(choose, tool))
        colour = palette.accent if tool is chosen else palette.paper
        if painter.tall:
            icon, label = button.inset(2, 6).cut_bottom(20)
            painter.text(_(tool.name), label, fitting_style(painter, _(tool.name), label), colour, CENTRE)
        else:
            icon, label = button.inset(6, 0).cut_left(44, gap=2)
            painter.text(_(tool.name), label, fitting_style(painter, _(tool.name), label), colour)
        draw_recorded(painter, _icon_of(tool, palette.ink), (icon.centre_x, icon.centre_y), _ICON_RADIUS)
