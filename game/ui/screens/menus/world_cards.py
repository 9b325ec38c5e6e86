"""A row of cards, one for each tier, in its own palette."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, cast

from game.files.progress import CampaignProgress
from game.files.tiers.reading import TierFile
from game.look.palette import HIGH_CONTRAST
from game.look.palettes import palette_of
from game.look.things import things_in
from game.maze.generate.build import make
from game.maze.generate.recipe import Recipe
from game.maze.grids import GRIDS
from game.maze.maze import Maze
from game.rules.level import Level
from game.ui.board.board import Board, RoomTable
from game.ui.board.camera import Camera
from game.ui.board.markers import draw_things
from game.ui.board.renderer import Renderer
from game.ui.drawing.box import Box
from game.ui.drawing.fonts import SMALL, SMALL_BOLD
from game.ui.drawing.painter import CENTRE, RIGHT, Painter
from game.ui.widgets.page import paint_medal, paint_star
from game.words import _, named

NARROWEST_CARD, MOST_DOTS = 150, 7


def _sample(level: Level, seed: int) -> tuple[Maze, Board]:
    """A small maze on a tier's first grid, with its first thing."""
    recipe = level.recipe
    things = {"doors": min(1, recipe.doors), "portals": min(1, recipe.portals), "gems": min(3, recipe.gems)}
    size = GRIDS[recipe.grid].size_within(11, 7 if recipe.grid == "round" else 5.6)
    algorithm = ("kruskal", "growing-tree", "dfs")[seed % 3 * (not recipe.has_things)]
    maze = make(
        replace(Recipe(algorithm, *size, seed, grid=recipe.grid, any_seed=True), **cast(Any, things))
    )[1]
    board = Board.of(maze)
    if level.rules.flood is not None:
        board.from_entrance, board.water = RoomTable(maze.depths), maze.steps / 2
    return maze, board


class WorldCards:
    def __init__(self, renderer: Renderer) -> None:
        self._renderer, self._first = renderer, 0
        self._samples: dict[TierFile, tuple[Maze, Board]] = {}

    def paint(
        self,
        painter: Painter,
        box: Box,
        files: Sequence[TierFile],
        selected: int,
        progress: CampaignProgress,
        choose: Callable[[int], object],
    ) -> None:
        """As many as fit, round the selected one. An arrow stands for those left out on its side."""
        fit = max(3, int(box.width / NARROWEST_CARD))
        first = self._first = max(
            0, min(len(files) - fit, selected - 1, max(self._first, selected + 2 - fit))
        )
        for label, x, index in (("◄", box.x - 26, first - 1), ("►", box.right + 2, first + fit)):
            if 0 <= index < len(files):
                painter.text(
                    label, arrow := Box(x, box.y, 24, box.height), SMALL, painter.palette.muted, CENTRE
                )
                painter.spot(arrow, partial(choose, index))
        around = painter.palette
        for index, (file, place) in enumerate(zip(files[first:], box.columns(fit, 10), strict=False), first):
            if file.levels and around is not HIGH_CONTRAST:
                own = palette_of(file.levels[0].palette)
                painter.palette = own._replace(ink=own.wall, panel=own.wall)
            else:
                painter.palette = around._replace(ink=around.panel, wall=around.panel)
            painter.panel(place, painter.palette.panel, edge=around.accent if index == selected else None)
            painter.spot(place, partial(choose, index))
            self._paint_card(painter, place.inset(10, 8), file, index, progress)
        painter.palette = around

    def _paint_card(
        self, painter: Painter, box: Box, file: TierFile, index: int, progress: CampaignProgress
    ) -> None:
        palette, (picture, words) = painter.palette, box.cut_bottom(42)
        painter.text(named(file.name), words.line(12), SMALL_BOLD, palette.paper)
        if not file.levels:
            painter.text(_("has mistakes"), picture, SMALL, palette.warning, CENTRE)
            return
        maze, board = self._samples[file] = self._samples.get(file) or _sample(file.levels[0], index)
        self._renderer.draw(painter, board, camera := Camera.whole(maze.grid, picture, painter.scale))
        draw_things(painter, camera, things_in(maze, palette.ink), 1.2)
        medals, stars = progress.totals(file.levels)
        if len(file.levels) > MOST_DOTS:
            painter.text(medals, words.line(33), SMALL, palette.muted)
        for place, standing in enumerate(map(progress.of, file.levels * (len(file.levels) <= MOST_DOTS))):
            best = standing.best
            centre = words.x + 6 + 15 * place, words.y + 33
            paint_medal(
                painter, centre, 6, best.medal if best else None, standing.cleared, bool(best and best.ace)
            )
        if stars:
            figure = painter.text(stars.replace(" ", ""), words.line(33), SMALL, palette.muted, RIGHT)
            paint_star(painter, (figure.x - 10, figure.centre_y), 8, not stars.startswith("0"))
