"""The list of one world's levels on the level screen, with its bonus levels folded away at the end."""

from collections.abc import Callable
from functools import partial
from math import pi

from game.files.progress import CampaignProgress, main_path
from game.look.colours import blend
from game.rules.level import Level
from game.rules.ticks import clock_text
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import BODY, NAME, SMALL, STRONG
from game.ui.drawing.painter import CENTRE, RIGHT, Painter
from game.ui.screens.menus.world_cards import paint_medal_dots
from game.ui.widgets.lists import Scroller
from game.ui.widgets.page import paint_star
from game.ui.widgets.progress import paint_best_medal
from game.words import ngettext, translate_name

_CARD_HEIGHT = 58
_CARD_GAP = 7
_MEDAL_RADIUS = 13
_ROOMY_CARD = 330  # A card of at least this width has its name in larger letters.
_RIGHTWARDS = 0
_DOWNWARDS = pi / 2


class LevelCards:
    """The bonus levels unfold while one of them is selected, so that no key is needed to open them."""

    def __init__(
        self,
        levels: list[Level],
        progress: CampaignProgress,
        as_played: Callable[[Level], Level],
        click: Callable[[int], object],
    ) -> None:
        """`as_played` gives a level its chosen algorithm. `click` is called with an index into `levels`."""
        self._path = main_path(levels)
        self._bonus = [level for level in levels if level.bonus]
        self.levels = self._path + self._bonus
        self._progress = progress
        self._as_played = as_played
        self._click = click
        self._scroller = Scroller(_CARD_HEIGHT, _CARD_GAP)

    def paint(self, painter: Painter, box: Box, selected: int) -> None:
        # The fold has a row of its own, between the main path and the bonus levels.
        fold_row = len(self._path)
        is_unfolded = selected >= fold_row
        if is_unfolded:
            row_count = len(self.levels) + 1
        elif self._bonus:
            row_count = fold_row + 1
        else:
            row_count = fold_row
        selected_row = selected + 1 if is_unfolded else selected
        for row, card in self._scroller.place_cards(painter, box, row_count, selected_row):
            if row == fold_row:
                self._paint_fold(painter, card, is_unfolded)
            else:
                index = row if row < fold_row else row - 1
                self._paint_card(painter, card, index, is_selected=index == selected)

    def _paint_fold(self, painter: Painter, box: Box, is_unfolded: bool) -> None:
        muted = painter.palette.muted
        arrow, words = box.inset(10, 0).cut_left(24, 6)
        painter.triangle(
            (arrow.centre_x, arrow.centre_y), 7, _DOWNWARDS if is_unfolded else _RIGHTWARDS, muted
        )
        label = ngettext("{count:,} bonus level", "{count:,} bonus levels", len(self._bonus))
        written = painter.text(label, words, BODY, muted)
        first_bonus = len(self._path)
        if not is_unfolded:
            paint_medal_dots(painter, words.right_of(written, 14), self._bonus, self._progress)
            painter.add_hotspot(box, partial(self._click, first_bonus))
        elif self._path:
            painter.add_hotspot(box, partial(self._click, first_bonus - 1))

    def _paint_card(self, painter: Painter, card: Box, index: int, is_selected: bool) -> None:
        """From the left, a card has the level's number and name, its best time, its star and its medal."""
        palette = painter.palette
        if is_selected:
            painter.panel(card, palette.raised, edge=palette.accent)
        else:
            painter.panel(card, blend(palette.panel, palette.ink, 0.55))
        painter.add_hotspot(card, partial(self._click, index))

        level = self.levels[index]
        standing = self._progress.of(level)
        method = self._as_played(level).recipe.method
        # Until there is a best run with the chosen algorithm, the best with any algorithm is shown.
        run = standing.bests.get(method) or standing.finest
        number, rest = card.inset(10, 0).cut_left(24 if len(self.levels) < 10 else 42, 6)
        painter.text(str(level.number), number, STRONG, palette.muted, CENTRE)
        rest, medal = rest.cut_right(2 * _MEDAL_RADIUS + 4, 8)
        paint_best_medal(painter, (medal.centre_x, medal.centre_y), _MEDAL_RADIUS, run)
        if level.recipe.gems:
            rest, star = rest.cut_right(2 * _MEDAL_RADIUS - 4, 8)
            paint_star(painter, (star.centre_x, star.centre_y), _MEDAL_RADIUS, standing.star)

        name = translate_name(level.title)
        time = clock_text(run.seconds) if run and not run.assisted else ""
        changed_method = method if method != level.recipe.method else ""
        _paint_words(painter, rest, name, time, changed_method, is_roomy=card.width >= _ROOMY_CARD)


def _paint_words(painter: Painter, box: Box, name: str, time: str, method: str, is_roomy: bool) -> None:
    """Paint a name and a time on one line. A second line takes the algorithm, or the time if need be."""
    palette = painter.palette
    style = NAME if is_roomy and painter.measure(name, NAME) <= box.width else STRONG
    fits = painter.measure(name, style) + painter.measure(time, SMALL) + 10 <= box.width
    if not method and (fits or not time):
        painter.text(name, box, style, palette.paper)
        painter.text(time, box, SMALL, palette.paper, RIGHT)
        return
    painter.text(name, box.line(19), style, palette.paper)
    written = painter.text(time, box.line(41), SMALL, palette.paper, RIGHT)
    painter.text(method, box.line(41).left_of(written, 8), SMALL, palette.muted)
