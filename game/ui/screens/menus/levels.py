"""The level screen: the worlds, the levels of the selected world, and the details of the selected level."""

import sys
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.errors import InputError
from game.files.progress import CampaignProgress, main_path
from game.files.tiers.reading import TierFile
from game.maze.generate.build import make
from game.maze.generate.recipe import Recipe
from game.maze.grids.grid import Point
from game.rules.level import Level
from game.rules.modes.game import Game
from game.ui.controls.actions import LEFT_RIGHT, UP_DOWN, Action
from game.ui.drawing.box import Box
from game.ui.drawing.easing import clamp
from game.ui.drawing.fonts import BODY, HEADING, NAME, SMALL, STRONG
from game.ui.drawing.painter import RIGHT, Painter
from game.ui.screens.menus.level_cards import LevelCards
from game.ui.screens.menus.level_details import LevelDetails
from game.ui.screens.menus.world_cards import WorldCards, palette_for
from game.ui.screens.screen import Context, Screen
from game.ui.screens.solo.flow import SoloFlow
from game.ui.widgets.footer import Offer, either_way
from game.ui.widgets.menu import cycled
from game.ui.widgets.page import page, paint_star
from game.ui.widgets.phrases import next_text
from game.words import _, ngettext, translate_name

_NARROWEST_WORLDS = 204
_WIDEST_WORLDS = 270
_WIDEST_LEVELS = 400
_HEIGHT_BELOW_PREVIEW = 200
_LAST_LEVEL = sys.maxsize  # an index past the end of any tier
# A maze with more rooms nearly always has room for its things, and would be slow to try.
_MOST_ROOMS_TO_TRY = 2000


def _has_room_for_things(recipe: Recipe) -> bool:
    """Gates are too slow to place within a frame, so the level's details try those in the background."""
    if not recipe.has_things or recipe.gates or recipe.room_count > _MOST_ROOMS_TO_TRY:
        return True
    try:
        make(recipe)
    except InputError:
        return False
    return True


class LevelScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.title = "Levels"
        self._campaign = context.campaign
        self._world_cards = WorldCards(self._click_world)
        self._world_list = Box(0, 0, 0, 0)  # where the worlds were last painted
        self._files: list[TierFile] = []
        self._tier = 0  # the index of the selected file
        self._index = 0  # the index of the selected level among the cards of that file
        self._details: LevelDetails | None = None
        self._algorithm_change = 0  # the step that chose the selected level's algorithm, if one just did

    def close(self) -> None:
        self._drop_details()

    def _drop_details(self) -> None:
        if self._details:
            self._details.close()
            self._details = None

    def on_show_view(self) -> None:
        """Reads the tier files again, and selects the level that was selected, or else its old place."""
        campaign = self._campaign
        path = self._files[self._tier].path if self._files else None
        self._files = campaign.reload()
        self._progress = CampaignProgress(self.context.records, self.settings.gentle)
        self._next_level = self._progress.next_of(campaign.levels)
        self._totals = self._progress.totals(main_path(campaign.world_levels))
        self._open_tier(self._tier_at(path))

        level = None
        if campaign.selected:
            level = campaign.as_written(campaign.selected)
        elif path is None:  # the screen has just opened, and nothing has been played yet
            level = self._next_level
        if level:
            self._select_level(level)
        else:
            self._select(self._index)

    @property
    def _levels(self) -> list[Level]:
        """The levels of the selected tier, as its file has them. The bonus levels come last."""
        return self._level_cards.levels

    def _as_played(self, level: Level) -> Level:
        """Returns a level of the selected tier, with the algorithm and the pace that the player chose."""
        if level.number not in self._played_levels:
            self._played_levels[level.number] = self.context.paced(self._campaign.as_chosen(level))
        return self._played_levels[level.number]

    def _tier_at(self, path: Path | None) -> int:
        """Returns the index of the tier whose file is at `path`, or of the first tier if there is none."""
        for index, file in enumerate(self._files):
            if path and file.path.absolute() == path.absolute():
                return index
        return 0

    def _open_tier(self, tier: int) -> None:
        """Lists a tier's levels, one of which must then be selected. The tiers go round in a circle."""
        self._tier = tier % len(self._files) if self._files else 0
        levels = self._files[self._tier].levels if self._files else []
        self._level_cards = LevelCards(levels, self._progress, self._as_played, self._click_card)

    def _select_level(self, level: Level) -> None:
        self._open_tier(self._tier_at(level.file))
        numbers = [each.number for each in self._levels]
        self._select(numbers.index(level.number))

    def _select(self, index: int) -> None:
        """Selects a level of the open tier. An index past the tier's end stands for its last."""
        self._index = max(0, min(index, len(self._levels) - 1))
        self._played_levels: dict[int | None, Level] = {}  # a cache for `_as_played`
        self._drop_details()
        self._algorithm_change = 0
        self.is_still = False
        if not self._levels:
            self._campaign.selected = None
            return
        level = self._levels[self._index]
        self._campaign.selected = level
        self._details = LevelDetails(self._as_played(level), level.recipe.method, self._change_algorithm)

    def _move_to(self, index: int) -> None:
        self._select(index)
        self.context.speaker.play("move")

    def _step_level(self, change: int) -> None:
        """Selects the next or the previous level, which may be in the neighbouring tier."""
        index = self._index + change
        if not 0 <= index < len(self._levels):
            self._open_tier(self._tier + change)
            index = _LAST_LEVEL if change < 0 else 0
        self._move_to(index)

    def _enter_world(self, tier: int) -> None:
        """Selects a tier, and in it the first level of the main path that is not cleared."""
        self._open_tier(tier)
        for index, level in enumerate(main_path(self._levels)):
            if not self._progress.of(level).cleared:
                self._move_to(index)
                return
        self._move_to(0)

    def _step_world(self, change: int) -> None:
        self._enter_world(self._tier + change)

    def _tab(self) -> None:
        """Selects the next tier or, while the dash key is held (as in Shift+Tab), the previous one."""
        self._step_world(-1 if self.context.controls.is_held(Action.DASH) else 1)

    def _click_world(self, tier: int) -> None:
        if tier != self._tier:
            self._enter_world(tier)

    def scroll(self, point: Point, notches: float) -> None:
        """The wheel moves through whichever list is under the mouse."""
        if not self._world_list.holds(point):
            super().scroll(point, notches)
            return
        tier = self._tier + self.wheel_step(notches)
        if 0 <= tier < len(self._files):
            self._click_world(tier)

    def _change_algorithm(self, change: int) -> None:
        """Chooses the next or the previous algorithm that leaves room for the level's things."""
        level = self._levels[self._index]
        recipe = self._as_played(level).recipe
        choices = recipe.algorithms()
        if not choices:
            self.context.speaker.play("refuse")
            return
        algorithm = cycled(choices, recipe.algorithm, change)
        while algorithm != recipe.algorithm and not _has_room_for_things(
            replace(recipe, algorithm=algorithm)
        ):
            algorithm = cycled(choices, algorithm, change)
        self.context.records.choose_algorithm(level, algorithm)
        self._move_to(self._index)
        if algorithm != level.recipe.algorithm:
            self._algorithm_change = change

    def _play(self) -> None:
        SoloFlow(self.context).start(Game(self._as_played(self._levels[self._index])))

    def _click_card(self, index: int) -> None:
        """The first click selects a level, and the second plays it."""
        if index == self._index:
            self._play()
        else:
            self._select(index)

    def offers(self) -> list[Offer]:
        back = Offer(Action.BACK, _("Back"), self.context.back)
        if not self._levels:
            return [*either_way(UP_DOWN, "", self._step_level), *self._world_offers(), back]
        is_designed = self._levels[self._index].recipe.drawn is not None
        return [
            *either_way(UP_DOWN, _("Level"), self._step_level),
            *self._world_offers(),
            *either_way(LEFT_RIGHT, "" if is_designed else _("Algorithm"), self._change_algorithm),
            Offer(Action.CONFIRM, _("Play"), self._play),
            back,
        ]

    def _world_offers(self) -> list[Offer]:
        """The zoom actions step both ways. They are Page Up and Page Down, or a gamepad's triggers."""
        if self.context.controls.on_gamepad:
            triggers = (Action.ZOOM_OUT, Action.ZOOM_IN)
            return [
                *either_way(triggers, _("World"), self._step_world),
                Offer(Action.OVERVIEW, "", self._tab),
            ]
        backwards = f"{self.context.label_of(Action.DASH)}+{self.context.label_of(Action.OVERVIEW)}"
        return [
            Offer(Action.OVERVIEW, _("World"), self._tab),
            Offer(None, _("Previous world"), partial(self._step_world, -1), shortcut=backwards),
            *either_way((Action.ZOOM_IN, Action.ZOOM_OUT), "", self._step_world),
        ]

    def update(self, seconds: float) -> None:
        if self._files != self._campaign.files:
            self.on_show_view()
        if self._details:
            self._details.update(seconds, self.settings)
            self.is_still = self._details.is_at_rest
            if self._algorithm_change and self._details.is_refused:
                # That algorithm's maze has no room for the gates, or no way past the Minotaur.
                self._change_algorithm(self._algorithm_change)

    def paint(self, painter: Painter, box: Box) -> None:
        heading, rest = page(box).inset(0, -8).cut_top(48, 10)
        self._paint_heading(painter, heading)
        if not self._files:
            painter.text(
                _("There are no tier files here any more."), rest.line(20), BODY, painter.palette.muted
            )
            return
        list_width = clamp(rest.width * 0.21, _NARROWEST_WORLDS, _WIDEST_WORLDS)
        self._world_list, panel = rest.cut_left(list_width, 18)
        self._world_cards.paint(painter, self._world_list, self._files, self._tier, self._progress)
        file = self._files[self._tier]
        if not file.levels:
            _paint_problems(painter, panel, file.problems)
            return
        screen_palette = painter.palette
        level_palette = palette_for(self._levels[self._index], screen_palette)
        painter.panel(panel, level_palette.panel, radius=16)
        painter.palette = level_palette
        self._paint_world(painter, panel, file)
        painter.palette = screen_palette

    def _paint_heading(self, painter: Painter, box: Box) -> None:
        """Paints the title at the left, the totals at the right, and between them a link to what is next."""
        palette = painter.palette
        medals, stars = self._totals
        title = painter.text(_("Worlds"), box, HEADING, palette.paper)
        if stars:
            star_figure = painter.text(stars, box, STRONG, palette.paper, RIGHT)
            paint_star(painter, (star_figure.x - 18, box.centre_y), radius=13, earned=True)
            box = box.left_of(star_figure, 56)
        medal_figure = painter.text(medals, box, STRONG, palette.paper, RIGHT)
        painter.disc((medal_figure.x - 18, box.centre_y), radius=10, fill=palette.accent)
        if self._next_level:
            between = box.right_of(title, 28).left_of(medal_figure, 48)
            link = painter.text(next_text(self._next_level), between, BODY, palette.accent)
            painter.add_hotspot(link.inset(0, -8), partial(self._select_level, self._next_level))

    def _paint_world(self, painter: Painter, box: Box, file: TierFile) -> None:
        """Paints a card for each level, and the details of the selected one beside or below the cards."""
        rest = _paint_world_heading(painter, box.inset(20, 14), file)
        if painter.tall:
            cards, side = rest.cut_top(rest.height * 0.41, 8)
        else:
            cards, side = rest.cut_left(min(rest.width * 0.43, _WIDEST_LEVELS), 24)
        self._level_cards.paint(painter, cards, self._index)
        details, _below = side.cut_top(min(side.height, side.width + _HEIGHT_BELOW_PREVIEW))
        standing = self._progress.of(self._levels[self._index])
        if self._details:
            self._details.paint(painter, self.context.renderer, details, standing.bests)


def _paint_world_heading(painter: Painter, box: Box, file: TierFile) -> Box:
    """Paints a tier's name, with its description beside or below it. Returns the space that is left."""
    palette = painter.palette
    line, rest = box.cut_top(44)
    name = painter.text(translate_name(file.name), line, HEADING, palette.paper)
    description = translate_name(file.description)
    beside = line.right_of(name, 20)
    if painter.measure(description, BODY) <= beside.width:
        painter.text(description, beside.line(25), BODY, palette.muted)
        height = 0.0
    else:
        two_lines, _below = rest.cut_top(2 * BODY.leading)
        height = painter.paragraph(description, two_lines, BODY, palette.muted)
    _description, below = rest.cut_top(height, 12)
    return below


def _paint_problems(painter: Painter, box: Box, problems: list[str]) -> None:
    """Lists as many of a tier file's mistakes as fit."""
    palette = painter.palette
    painter.panel(box, palette.panel, edge=palette.warning)
    heading, rest = box.inset(28, 20).cut_top(36, 10)
    rest, footnote = rest.cut_bottom(24, 6)
    summary = ngettext("This file has {count} mistake", "This file has {count} mistakes", len(problems))
    advice = _("Mend it and save: it reloads by itself. `mazecarver check FILE` lists them all.")
    painter.text(summary, heading, NAME, palette.warning)
    painter.text(advice, footnote, SMALL, palette.muted)
    for problem in problems:
        if rest.height < BODY.leading:
            break
        height = painter.paragraph(problem, rest, BODY, palette.paper)
        _written, rest = rest.cut_top(height, 12)
