"""The list of worlds on the level screen: a card for each tier, in that tier's palette."""

from collections.abc import Callable, Sequence
from functools import partial

from game.files.progress import CampaignProgress, main_path
from game.files.tiers.reading import TierFile
from game.look.colours import HIGH_CONTRAST, Palette
from game.look.level_palettes import palette_of
from game.rules.level import Level
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import HEADING, NAME, SMALL, STRONG
from game.ui.drawing.painter import CENTRE, Painter
from game.ui.screens.world_icons import paint_world_icon
from game.ui.widgets.lists import Scroller
from game.ui.widgets.progress import paint_best_medal
from game.words import _, translate_name

_SHORTEST_CARD = 68
_CARD_GAP = 8
_ICON_RADIUS = 20
_DOT_RADIUS = 6.5
_DOT_SPACING = 19


def palette_for(level: Level, screen_palette: Palette) -> Palette:
    """Return the palette for a part of the screen that stands for this level."""
    return screen_palette if screen_palette is HIGH_CONTRAST else palette_of(level.palette)


class WorldCards:
    def __init__(self, choose: Callable[[int], object]) -> None:
        """`choose` is called with the index of a card that is clicked."""
        self._choose = choose
        self._scroller = Scroller(_SHORTEST_CARD, _CARD_GAP)

    def paint(
        self,
        painter: Painter,
        box: Box,
        worlds: Sequence[TierFile],
        selected: int,
        progress: CampaignProgress,
    ) -> None:
        """Paint as many cards as fit. They are stretched so that a full list ends where the box does."""
        in_view = max(1, int((box.height + _CARD_GAP) / (_SHORTEST_CARD + _CARD_GAP)))
        self._scroller.height = (box.height + _CARD_GAP) / in_view - _CARD_GAP
        screen_palette = painter.palette
        for index, card in self._scroller.place_cards(painter, box, len(worlds), selected):
            world = worlds[index]
            palette = palette_for(world.levels[0], screen_palette) if world.levels else screen_palette
            painter.palette = palette
            if index == selected:
                painter.panel(card, palette.raised, edge=palette.accent)
            else:
                painter.panel(card, palette.panel)
            painter.add_hotspot(card, partial(self._choose, index))
            _paint_card(painter, card.centred(card.width - 20, _SHORTEST_CARD), world, progress)
        painter.palette = screen_palette


def _paint_card(painter: Painter, box: Box, world: TierFile, progress: CampaignProgress) -> None:
    palette = painter.palette
    icon, words = box.cut_left(2 * _ICON_RADIUS + 6, 10)
    name = translate_name(world.name)
    style = NAME if painter.measure(name, NAME) <= words.width else STRONG
    painter.text(name, words.line(22), style, palette.paper)
    if world.levels:
        paint_world_icon(painter, world, (icon.centre_x, icon.centre_y), _ICON_RADIUS)
        paint_medal_dots(painter, words.line(49), main_path(world.levels) or world.levels, progress)
    else:
        painter.text("!", icon, HEADING, palette.warning, CENTRE)
        painter.text(_("has mistakes"), words.line(49), SMALL, palette.warning)


def paint_medal_dots(painter: Painter, line: Box, levels: list[Level], progress: CampaignProgress) -> None:
    """Paint a dot for each level's medal or, if there is no room for so many, the medals as a figure."""
    if len(levels) * _DOT_SPACING > line.width:
        painter.text(progress.totals(levels).medals, line, SMALL, painter.palette.muted)
        return
    for place, level in enumerate(levels):
        centre = (line.x + _DOT_RADIUS + _DOT_SPACING * place, line.centre_y)
        paint_best_medal(painter, centre, _DOT_RADIUS, progress.of(level).finest)
