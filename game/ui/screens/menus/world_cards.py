"""The row of cards at the top of the level screen: one for each tier, in that tier's palette."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.files.progress import CampaignProgress
from game.files.records.rows import StoredRun
from game.files.tiers.reading import TierFile
from game.look.colours import HIGH_CONTRAST, Palette
from game.look.level_palettes import palette_of
from game.look.things import sprites_of
from game.maze.generate.build import make
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.maze.grids.grid import Point
from game.maze.maze import Maze
from game.rules.level import Level
from game.ui.board.board import Board, RoomTable
from game.ui.board.camera import Camera
from game.ui.board.markers import draw_things
from game.ui.board.renderer import Renderer
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import SMALL, SMALL_BOLD
from game.ui.drawing.painter import CENTRE, RIGHT, Click, Painter
from game.ui.widgets.page import paint_medal, paint_star
from game.words import _, translate_name

NARROWEST_CARD = 150
FEWEST_CARDS = 3
MOST_MEDAL_DOTS = 7  # a tier with more levels shows its medals as a figure

_SAMPLE_ALGORITHMS = ("kruskal", "growing-tree", "dfs")


class _Sample(NamedTuple):
    """The small maze on a tier's card."""

    maze: Maze
    board: Board


def _make_sample(level: Level, seed: int) -> _Sample:
    """Carves a small maze on the level's grid, with a few of the level's things."""
    recipe = level.recipe
    sample_height = 7 if recipe.grid == "round" else 5.6
    width, height = GRIDS[recipe.grid].size_within(11, sample_height)
    # Things lie in dead ends, and of these algorithms Kruskal's leaves the most.
    algorithm = "kruskal" if recipe.has_things else _SAMPLE_ALGORITHMS[seed % len(_SAMPLE_ALGORITHMS)]
    small_recipe = Recipe(
        algorithm,
        width,
        height,
        seed,
        grid=recipe.grid,
        any_seed=True,
        doors=min(1, recipe.doors),
        portals=min(1, recipe.portals),
        gems=min(3, recipe.gems),
    )
    maze = make(small_recipe).maze
    board = Board.of(maze)
    if level.rules.flood is not None:
        board.from_entrance = RoomTable(maze.depths)
        board.water = maze.steps / 2
    return _Sample(maze, board)


def _card_palette(file: TierFile, screen_palette: Palette) -> Palette:
    """Returns the card's palette, in which the walls and the background are both the colour of the card."""
    if file.levels and screen_palette is not HIGH_CONTRAST:
        own = palette_of(file.levels[0].palette)
        return own._replace(ink=own.wall, panel=own.wall)
    return screen_palette._replace(ink=screen_palette.panel, wall=screen_palette.panel)


class WorldCards:
    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self._first = 0  # the index of the first card in view
        self._samples: dict[TierFile, _Sample] = {}

    def paint(
        self,
        painter: Painter,
        box: Box,
        files: Sequence[TierFile],
        selected: int,
        progress: CampaignProgress,
        choose: Callable[[int], object],
    ) -> None:
        """Paints as many cards as fit, and an arrow on each side on which there are more."""
        in_view = max(FEWEST_CARDS, int(box.width / NARROWEST_CARD))
        self._scroll_to(selected, len(files), in_view)
        first = self._first
        if first > 0:
            _paint_arrow(painter, "◄", Box(box.x - 26, box.y, 24, box.height), partial(choose, first - 1))
        if first + in_view < len(files):
            arrow = Box(box.right + 2, box.y, 24, box.height)
            _paint_arrow(painter, "►", arrow, partial(choose, first + in_view))

        screen_palette = painter.palette
        cards = zip(files[first:], box.columns(in_view, 10), strict=False)
        for index, (file, card) in enumerate(cards, start=first):
            painter.palette = _card_palette(file, screen_palette)
            edge = screen_palette.accent if index == selected else None
            painter.panel(card, painter.palette.panel, edge=edge)
            painter.add_hotspot(card, partial(choose, index))
            self._paint_card(painter, card.inset(10, 8), file, index, progress)
        painter.palette = screen_palette

    def _scroll_to(self, selected: int, count: int, in_view: int) -> None:
        """Scrolls as little as brings the selected card and both its neighbours into view."""
        before, after = selected - 1, selected + 1
        first = max(self._first, after - in_view + 1)
        first = min(first, before, count - in_view)
        self._first = max(0, first)

    def _paint_card(
        self, painter: Painter, box: Box, file: TierFile, index: int, progress: CampaignProgress
    ) -> None:
        palette = painter.palette
        picture, caption = box.cut_bottom(42)
        painter.text(translate_name(file.name), caption.line(12), SMALL_BOLD, palette.paper)
        if not file.levels:
            painter.text(_("has mistakes"), picture, SMALL, palette.warning, CENTRE)
            return
        if file not in self._samples:
            self._samples[file] = _make_sample(file.levels[0], seed=index)
        self._paint_sample(painter, picture, self._samples[file])
        _paint_progress(painter, caption.line(33), file.levels, progress)

    def _paint_sample(self, painter: Painter, box: Box, sample: _Sample) -> None:
        camera = Camera.whole(sample.maze.grid, box, painter.scale)
        self._renderer.draw(painter, sample.board, camera)
        enlargement = 1.2
        draw_things(painter, camera, sprites_of(sample.maze, painter.palette.ink), enlargement)


def _paint_arrow(painter: Painter, arrow: str, box: Box, click: Click) -> None:
    painter.text(arrow, box, SMALL, painter.palette.muted, CENTRE)
    painter.add_hotspot(box, click)


def _paint_progress(painter: Painter, line: Box, levels: list[Level], progress: CampaignProgress) -> None:
    """Paints a tier's medals at the left of the line, and its stars at the right."""
    medals, stars = progress.totals(levels)
    if len(levels) > MOST_MEDAL_DOTS:
        painter.text(medals, line, SMALL, painter.palette.muted)
    else:
        radius, spacing = 6, 15
        for place, level in enumerate(levels):
            standing = progress.of(level)
            centre = (line.x + radius + spacing * place, line.y)
            paint_best_medal(painter, centre, radius, standing.best, standing.cleared)
    if stars:
        figure = painter.text(stars.replace(" ", ""), line, SMALL, painter.palette.muted, RIGHT)
        has_a_star = not stars.startswith("0")
        paint_star(painter, (figure.x - 10, figure.centre_y), radius=8, earned=has_a_star)


def paint_best_medal(
    painter: Painter, centre: Point, radius: float, best: StoredRun | None, cleared: bool
) -> None:
    """Paints the medal of a level's best run. A level that was cleared only with hints has no best run."""
    if best:
        paint_medal(painter, centre, radius, best.medal, cleared, best.ace)
    else:
        paint_medal(painter, centre, radius, None, cleared)
