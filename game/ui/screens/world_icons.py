"""A world's icon, which follows from what its levels hold. So a player's own tier gets one too."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache, partial
from statistics import median

from game.files.progress import main_path
from game.files.tiers.reading import TierFile
from game.look import emblems
from game.look.colours import LIVERIES, Colour
from game.look.markers import Marker
from game.look.things import gem_marker, key_marker, lever_marker, minotaur_marker, pick_marker, portal_marker
from game.maze.grids.grid import Point
from game.rules.level import Level
from game.ui.board.markers import draw_recorded, draw_walker
from game.ui.drawing.painter import Painter

# Of two ideas that are as common in a world, the one that stands first here gives its icon.
_TWISTS: dict[str, Callable[[Colour], Marker]] = {
    "minotaur": minotaur_marker,
    "gates": lever_marker,
    "digs": pick_marker,
    "flood": emblems.water_emblem,
    "shifting": emblems.shifting_emblem,
    "portals": partial(portal_marker, 0),
    "doors": partial(key_marker, 0),
    "gems": gem_marker,
}
_IDEAS = _TWISTS | {
    "hex": emblems.hexagon_emblem,
    "triangle": emblems.triangle_emblem,
    "round": emblems.rings_emblem,
    "weave": emblems.weave_emblem,
    "fog": emblems.fog_emblem,
}
MIXTURE = "mixture"
PLAIN = "plain"
_FEWEST_TWISTS_IN_A_MIXTURE = 4
# A plain world shows the player, or else a spiral with a turn for each of these sizes that its mazes reach.
_ROOMS_FOR_A_TURN = (250, 250, 700, 2000)


def _ideas_in(level: Level) -> set[str]:
    recipe = level.recipe
    rules = level.rules
    holds = {
        "minotaur": rules.minotaur is not None,
        "gates": recipe.gates > 0,
        "digs": recipe.digs > 0,
        "flood": rules.flood is not None,
        "shifting": rules.shifting > 0,
        "portals": recipe.portals > 0,
        "doors": recipe.doors > 0,
        "gems": recipe.gems > 0,
        "fog": rules.fog is not None,
        recipe.grid: True,
    }
    return {idea for idea in _IDEAS if holds.get(idea)}


def idea_of(levels: list[Level]) -> str:
    """Return the idea that most of the levels share, or MIXTURE if they bring many together, or PLAIN."""
    counts: Counter[str] = Counter()
    for level in levels:
        counts.update(_ideas_in(level))
    commonest = max(_IDEAS, key=lambda idea: counts[idea])
    twists = [twist for twist in _TWISTS if counts[twist]]
    if len(twists) >= _FEWEST_TWISTS_IN_A_MIXTURE and counts[commonest] < len(levels):
        return MIXTURE
    return commonest if counts[commonest] > len(levels) / 2 else PLAIN


@lru_cache(maxsize=64)
def _marker_of(world: TierFile, ink: Colour) -> Marker | None:
    """Return the world's marker, or None if its icon is the player."""
    idea = idea_of(world.levels)
    if idea == MIXTURE:
        return emblems.flag_emblem(ink)
    if idea != PLAIN:
        return _IDEAS[idea](ink)
    levels = main_path(world.levels) or world.levels
    rooms = median(level.recipe.width * level.recipe.height for level in levels)
    turns = len([least for least in _ROOMS_FOR_A_TURN if rooms >= least])
    return emblems.spiral_emblem(turns) if turns else None


def paint_world_icon(painter: Painter, world: TierFile, centre: Point, radius: float) -> None:
    """Paint the icon of a world that has levels."""
    if marker := _marker_of(world, painter.palette.ink):
        draw_recorded(painter, marker, centre, radius)
    else:
        looking_right = (0.6, 0)
        draw_walker(painter, centre, radius * 0.9, looking_right, LIVERIES[0])
