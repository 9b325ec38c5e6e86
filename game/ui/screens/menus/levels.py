"""The level screen: the worlds, the levels of the selected world, and the details of the selected level."""

import sys
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.errors import InputError
from game.files.progress import CampaignProgress, Standing
from game.files.records.rows import StoredRun
from game.files.tiers.reading import TierFile
from game.look.level_palettes import palette_of
from game.maze.generate.build import make
from game.maze.generate.recipe import Recipe
from game.rules.level import Level
from game.rules.modes.game import Game
from game.rules.ticks import clock_text
from game.ui.controls.actions import LEFT_RIGHT, UP_DOWN, Action
from game.ui.drawing.box import Box
from game.ui.drawing.easing import clamp
from game.ui.drawing.fonts import BODY, FIGURES, HEADING, NAME, SMALL, SMALL_BOLD, STRONG
from game.ui.drawing.painter import CENTRE, RIGHT, Painter
from game.ui.screens.menus.level_details import LevelDetails
from game.ui.screens.menus.world_cards import WorldCards, paint_best_medal
from game.ui.screens.screen import Context, Screen
from game.ui.screens.solo.flow import SoloFlow
from game.ui.widgets.footer import Offer, either_way
from game.ui.widgets.lists import Scroller
from game.ui.widgets.menu import cycled, paint_arrows
from game.ui.widgets.page import page, paint_star
from game.ui.widgets.phrases import dotted, next_text
from game.words import _, ngettext, translate_name

_SHORTEST_CARD = 54
_TALLEST_CARD = 84
_CARD_GAP = 7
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


def _index_in_tier(level: Level) -> int:
    return level.number - 1 if level.number else 0


class LevelScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.title = "Levels"
        self._campaign = context.campaign
        self._world_cards = WorldCards(context.renderer)
        self._scroller = Scroller(_SHORTEST_CARD, _CARD_GAP)
        self._files: list[TierFile] = []
        self._tier = 0  # the index of the selected file
        self._index = 0  # the index of the selected level in that file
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
        self._totals = self._progress.totals(campaign.levels)

        level = None
        if campaign.selected:
            level = campaign.as_written(campaign.selected)
        elif path is None:  # the screen has just opened, and nothing has been played yet
            level = self._next_level
        if level:
            self._select_level(level)
        else:
            self._select(self._tier_at(path), self._index)

    @property
    def _levels(self) -> list[Level]:
        """The levels of the selected tier, as its file has them."""
        return self._files[self._tier].levels if self._files else []

    def _as_played(self, index: int) -> Level:
        """Returns a level of the selected tier, with the algorithm and the pace that the player chose."""
        if index not in self._played_levels:
            self._played_levels[index] = self.context.paced(self._campaign.as_chosen(self._levels[index]))
        return self._played_levels[index]

    def _tier_at(self, path: Path | None) -> int:
        """Returns the index of the tier whose file is at `path`, or of the first tier if there is none."""
        for index, file in enumerate(self._files):
            if path and file.path.absolute() == path.absolute():
                return index
        return 0

    def _select_level(self, level: Level) -> None:
        self._select(self._tier_at(level.file), _index_in_tier(level))

    def _select(self, tier: int, index: int = 0) -> None:
        """Selects a level. The tiers go round in a circle, and an index past a tier's end is its last."""
        self._tier = tier % len(self._files) if self._files else 0
        self._index = max(0, min(index, len(self._levels) - 1))
        self._played_levels: dict[int, Level] = {}  # a cache for `_as_played`
        self._drop_details()
        self._algorithm_change = 0
        if not self._levels:
            self._campaign.selected = None
            return
        self._campaign.selected = self._levels[self._index]
        level = self._as_played(self._index)
        self._details = LevelDetails(level)
        self.palette = palette_of(level.palette)

    def _move_to(self, tier: int, index: int) -> None:
        self._select(tier, index)
        self.context.speaker.play("move")

    def _step_level(self, change: int) -> None:
        """Selects the next or the previous level, which may be in the neighbouring tier."""
        index = self._index + change
        if index < 0:
            self._move_to(self._tier - 1, _LAST_LEVEL)
        elif index >= len(self._levels):
            self._move_to(self._tier + 1, 0)
        else:
            self._move_to(self._tier, index)

    def _step_tier(self) -> None:
        """Selects the next tier or, while the dash key is held (as in Shift+Tab), the previous one."""
        change = -1 if self.context.controls.is_held(Action.DASH) else 1
        self._move_to(self._tier + change, 0)

    def _change_algorithm(self, change: int) -> None:
        """Chooses the next or the previous algorithm that leaves room for the level's things."""
        recipe = self._as_played(self._index).recipe
        choices = recipe.algorithms()
        if not choices:
            return
        algorithm = cycled(choices, recipe.algorithm, change)
        while algorithm != recipe.algorithm and not _has_room_for_things(
            replace(recipe, algorithm=algorithm)
        ):
            algorithm = cycled(choices, algorithm, change)
        self.context.records.choose_algorithm(self._levels[self._index], algorithm)
        self._move_to(self._tier, self._index)
        if algorithm != self._levels[self._index].recipe.algorithm:
            self._algorithm_change = change

    def _play(self) -> None:
        SoloFlow(self.context).start(Game(self._as_played(self._index)))

    def _click_card(self, index: int) -> None:
        """The first click selects a level, and the second plays it."""
        if index == self._index:
            self._play()
        else:
            self._select(self._tier, index)

    def offers(self) -> list[Offer]:
        next_tier = Offer(Action.OVERVIEW, _("World"), self._step_tier)
        back = Offer(Action.BACK, _("Back"), self.context.back)
        if not self._levels:
            return [*either_way(UP_DOWN, "", self._step_level), next_tier, back]
        return [
            *either_way(UP_DOWN, _("Level"), self._step_level),
            *either_way(LEFT_RIGHT, _("Algorithm"), self._change_algorithm),
            next_tier,
            Offer(Action.CONFIRM, _("Play"), self._play),
            back,
        ]

    def update(self, seconds: float) -> None:
        if self._files != self._campaign.files:
            self.on_show_view()
        if self._details:
            self._details.update(seconds, self.settings)
            if self._algorithm_change and self._details.is_refused:
                # That algorithm's maze has no room for the gates, or no way past the Minotaur.
                self._change_algorithm(self._algorithm_change)

    def paint(self, painter: Painter, box: Box) -> None:
        muted = painter.palette.muted
        heading, rest = page(box).inset(0, -8).cut_top(40, 8)
        self._paint_heading(painter, heading)
        if not self._files:
            painter.text(_("There are no tier files here any more."), rest.line(20), BODY, muted)
            return
        file = self._files[self._tier]
        worlds, rest = rest.cut_top(136)
        self._world_cards.paint(painter, worlds, self._files, self._tier, self._progress, self._select)
        description, rest = rest.cut_top(40)
        painter.text(translate_name(file.description), description, BODY, muted)
        if file.levels:
            self._paint_levels(painter, rest)
        else:
            _paint_problems(painter, rest, file.problems)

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

    def _paint_levels(self, painter: Painter, box: Box) -> None:
        """Paints a card for each level, and the details of the selected one beside or below the cards."""
        if painter.tall:
            cards, side = box.cut_top(box.height * 0.46, 14)
        else:
            cards, side = box.cut_left(box.width * 0.48, 32)

        count = len(self._levels)
        height_to_fill = (cards.height + _CARD_GAP) / count - _CARD_GAP
        self._scroller.height = clamp(height_to_fill, _SHORTEST_CARD, _TALLEST_CARD)
        for index, card in self._scroller.paint_cards(painter, cards, count, self._index):
            painter.add_hotspot(card, partial(self._click_card, index))
            self._paint_card(painter, card.centred(card.width - 36, _SHORTEST_CARD), index)

        tallest_details = side.width * 0.66 + 130
        details, _below = side.cut_top(min(side.height, tallest_details))
        standing = self._progress.of(self._levels[self._index])
        if self._details:
            self._details.paint(painter, self.context.renderer, details, standing.bests)

    def _paint_card(self, painter: Painter, box: Box, index: int) -> None:
        """From the left, a card has the level's name and algorithm, its best time, its medal and its star."""
        level = self._as_played(index)
        standing = self._progress.of(self._levels[index])
        radius = 14
        tier_has_stars = any(each.recipe.gems for each in self._levels)
        if tier_has_stars:
            if level.recipe.gems:
                paint_star(painter, (box.right - 12, box.centre_y), radius, standing.star)
            box, _star = box.cut_right(36)
        beside_medal, _medal = box.cut_right(42)
        words, time = beside_medal.cut_right(94)

        # Until there is a best run with the chosen algorithm, the best with any algorithm is shown.
        best = standing.bests.get(level.recipe.method) or standing.best
        painter.text(translate_name(level.title), words.line(17), STRONG, painter.palette.paper)
        paint_best_medal(painter, (box.right - radius, box.centre_y), radius, best, standing.cleared)
        _paint_best_time(painter, time, best, standing, level.recipe.method)
        self._paint_algorithm(painter, words, index)

    def _paint_algorithm(self, painter: Painter, box: Box, index: int) -> None:
        """Names a level's algorithm. On the selected card it has arrows that change it."""
        palette = painter.palette
        recipe = self._as_played(index).recipe
        own_method = self._levels[index].recipe.method
        instead = ""
        if recipe.method != own_method:
            instead = _("instead of {own}", own=own_method)
        if index == self._index and recipe.algorithms():
            chooser, remark = Box(box.x, box.y + 24, box.width, 30).cut_left(144, 12)
            painter.text(recipe.method, chooser, SMALL_BOLD, palette.accent, CENTRE)
            painter.text(instead or _("its own"), remark, SMALL, palette.muted)
            paint_arrows(painter, chooser, palette.accent, self._change_algorithm)
        else:
            painter.text(dotted(recipe.method, instead), box.line(39), SMALL, palette.muted)


def _paint_best_time(
    painter: Painter, box: Box, best: StoredRun | None, standing: Standing, chosen_method: str
) -> None:
    """Paints the time of a best run. If another algorithm carved its maze, that one is named below it."""
    palette = painter.palette
    if best is None:
        painter.text("–", box, FIGURES, palette.muted, RIGHT)
    elif chosen_method in standing.bests:
        painter.text(clock_text(best.seconds), box, FIGURES, palette.paper, RIGHT)
    else:
        method = next(method for method, run in standing.bests.items() if run is best)
        painter.text(clock_text(best.seconds), box.line(18), FIGURES, palette.paper, RIGHT)
        painter.text(method, box.line(39), SMALL, palette.muted, RIGHT)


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
