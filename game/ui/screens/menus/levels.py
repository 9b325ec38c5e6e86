"""The worlds and their levels, with a preview of the selected one."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import cast

from game.errors import InputError
from game.files.progress import CampaignProgress
from game.files.tiers.reading import TierFile
from game.look.palettes import palette_of
from game.maze.generate.build import make, settle
from game.maze.generate.recipe import Recipe
from game.maze.work import Job, Work
from game.rules.level import Level
from game.rules.modes.game import Game
from game.rules.par import par, time_limit
from game.rules.ticks import clock_text
from game.ui.controls.actions import LEFT_RIGHT, UP_DOWN, Action
from game.ui.drawing.box import Box
from game.ui.drawing.easing import clamp
from game.ui.drawing.fonts import BODY, FIGURES, HEADING, NAME, SMALL, SMALL_BOLD, STRONG
from game.ui.drawing.painter import CENTRE, RIGHT, Painter
from game.ui.screens.menus.world_cards import WorldCards
from game.ui.screens.screen import Context, Screen
from game.ui.screens.solo.flow import SoloFlow
from game.ui.watch.preview import Preview
from game.ui.widgets.footer import Offer, either_way
from game.ui.widgets.lists import Scroller
from game.ui.widgets.menu import cycled, paint_arrows
from game.ui.widgets.page import page, paint_facts, paint_medal, paint_star
from game.ui.widgets.phrases import dotted, hint_price, next_text, size_text, twists_of
from game.words import _, named, ngettext

_BEST_WIDTH, _BEST_HEIGHT = 175, 26


def _measure(level: Level) -> Work[tuple[str, str]]:
    """Par and the time limit. Without a seed, those of one maze stand for all."""
    maze = (yield from settle(level.recipe))[1]
    roughly, limit = "~" * level.recipe.is_random, time_limit(maze, level.rules)
    limit_text = roughly * bool(level.rules.par_multiple) + clock_text(limit, False) if limit else _("none")
    return roughly + clock_text(par(maze, level.rules), tenths=False), limit_text


def _has_room(recipe: Recipe) -> bool:
    """For its things. A large maze nearly always has, and would be slow to try."""
    try:
        return not recipe.has_things or recipe.room_count > 2000 or bool(make(recipe))
    except InputError:
        return False


class LevelScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.title, self._campaign, self._scroller = "Levels", context.campaign, Scroller(54, 7)
        self._files: list[TierFile] = []
        self._tier = self._index = 0
        self._worlds = WorldCards(context.renderer)

    def on_show_view(self) -> None:
        """Back to the level that was selected, or else to its place, among the files as they are now."""
        campaign, path = self._campaign, self._files[self._tier].path if self._files else None
        self._files, self._progress = (
            campaign.reload(),
            CampaignProgress(self.context.records, self.settings.gentle),
        )
        self._next = self._progress.next_of(campaign.levels)
        self._totals = self._progress.totals(campaign.levels)
        level = campaign.selected and campaign.as_written(campaign.selected)
        if level := level if campaign.selected or path else self._next:
            path, self._index = level.file, (level.number or 1) - 1
        paths = [file.path.absolute() for file in self._files]
        self._select(paths.index(path.absolute()) if path and path.absolute() in paths else 0, self._index)

    @property
    def _levels(self) -> list[Level]:
        return self._files[self._tier].levels if self._files else []

    def _select(self, tier: int, index: int = 0) -> None:
        self._tier = tier % max(1, len(self._files))
        self._index = max(0, min(index, len(self._levels) - 1))
        self._campaign.selected = self._levels[self._index] if self._levels else None
        self._chosen: dict[int, Level] = {}
        if self._levels:
            level = self._level(self._index)
            self._preview, self._figures = Preview(level.recipe), Job(_measure(level))
            self.palette = palette_of(level.palette)

    def _level(self, index: int) -> Level:
        """With the player's algorithm and pace."""
        if index not in self._chosen:
            self._chosen[index] = self.context.paced(self._campaign.as_chosen(self._levels[index]))
        return self._chosen[index]

    def _move(self, tier: int, index: int) -> None:
        self._select(tier, index)
        self.context.speaker.play("move")

    def _step(self, change: int) -> None:
        if 0 <= self._index + change < len(self._levels):
            self._move(self._tier, self._index + change)
        else:
            self._move(self._tier + change, 0 if change > 0 else 1_000_000)

    def _change_algorithm(self, change: int) -> None:
        recipe = self._level(self._index).recipe
        if choices := recipe.algorithms():
            algorithm = cycled(choices, recipe.algorithm, change)
            while algorithm != recipe.algorithm and not _has_room(replace(recipe, algorithm=algorithm)):
                algorithm = cycled(choices, algorithm, change)
            self.context.records.choose_algorithm(self._levels[self._index], algorithm)
            self._move(self._tier, self._index)

    def _choose(self, index: int) -> None:
        if index == self._index:
            SoloFlow(self.context).start(Game(self._level(index)))
        else:
            self._select(self._tier, index)

    def offers(self) -> list[Offer]:
        onward, any_levels = -1 if self.context.controls.is_held(Action.DASH) else 1, bool(self._levels)
        return [
            *either_way(UP_DOWN, _("Level") * any_levels, self._step),
            *either_way(LEFT_RIGHT, _("Algorithm"), self._change_algorithm) * any_levels,
            Offer(Action.OVERVIEW, _("World"), partial(self._move, self._tier + onward, 0)),
            *[Offer(Action.CONFIRM, _("Play"), partial(self._choose, self._index))] * any_levels,
            Offer(Action.BACK, _("Back"), self.context.back),
        ]

    def update(self, seconds: float) -> None:
        if self._files != self._campaign.files:
            self.on_show_view()
        if self._levels:
            self._preview.update(seconds, self._level(self._index).recipe, self.settings)
            self._figures.run(0.004)

    def paint(self, painter: Painter, box: Box) -> None:
        heading, rest = page(box).inset(0, -8).cut_top(40, 8)
        self._paint_heading(painter, heading)
        if not self._files:
            painter.text(
                _("There are no tier files here any more."), rest.line(20), BODY, painter.palette.muted
            )
            return
        strip, rest = rest.cut_top(136)
        self._worlds.paint(painter, strip, self._files, self._tier, self._progress, self._select)
        about, rest = rest.cut_top(40)
        painter.text(named(self._files[self._tier].description), about, BODY, painter.palette.muted)
        if not self._levels:
            _paint_problems(painter, rest, self._files[self._tier].problems)
            return
        cards, side = (
            rest.cut_top(rest.height * 0.46, 14) if painter.tall else rest.cut_left(rest.width * 0.48, 32)
        )
        self._scroller.height = clamp((cards.height + 7) / len(self._levels) - 7, 54, 84)
        for index, place in self._scroller.paint_cards(painter, cards, len(self._levels), self._index):
            painter.spot(place, partial(self._choose, index))
            self._paint_card(painter, place.centred(place.width - 36, 54), index)
        self._paint_side(painter, side.cut_top(min(side.height, side.width * 0.66 + 130))[0])

    def _paint_heading(self, painter: Painter, box: Box) -> None:
        palette, (medals, stars) = painter.palette, self._totals
        title = painter.text(_("Worlds"), box, HEADING, palette.paper)
        if stars:
            figure = painter.text(stars, box, STRONG, palette.paper, RIGHT)
            paint_star(painter, (figure.x - 18, box.centre_y), 13, True)
            box = box.left_of(figure, 56)
        figure = painter.text(medals, box, STRONG, palette.paper, RIGHT)
        painter.disc((figure.x - 18, box.centre_y), 10, palette.accent)
        if level := self._next:
            place = painter.text(
                next_text(level), box.right_of(title, 28).left_of(figure, 48), BODY, palette.accent
            )
            tier = [file.path.absolute() for file in self._files].index(cast(Path, level.file))
            painter.spot(place.inset(0, -8), partial(self._select, tier, (level.number or 1) - 1))

    def _paint_card(self, painter: Painter, box: Box, index: int) -> None:
        """Its best is that with the chosen algorithm or, until there is one, the best with any."""
        palette, level, standing = painter.palette, self._level(index), self._progress.of(self._levels[index])
        method, own = level.recipe.method, self._levels[index].recipe.method
        best = standing.bests.get(method) or standing.best
        if any(each.recipe.gems for each in self._levels):
            if level.recipe.gems:
                paint_star(painter, (box.right - 12, box.centre_y), 14, standing.star)
            box = box.cut_right(36)[0]
        words, time = box.cut_right(42)[0].cut_right(94)
        painter.text(named(level.title), words.line(17), STRONG, palette.paper)
        medal, ace = (best.medal, best.ace) if best else (None, False)
        paint_medal(painter, (box.right - 14, box.centre_y), 14, medal, standing.cleared, ace)
        other = next((name for name, run in standing.bests.items() if run is best and name != method), "")
        shown, colour = (clock_text(best.seconds), palette.paper) if best else ("–", palette.muted)
        painter.text(shown, time.line(18) if other else time, FIGURES, colour, RIGHT)
        painter.text(other, time.line(39), SMALL, palette.muted, RIGHT)
        instead = _("instead of {own}", own=own) * (method != own)
        if index == self._index and level.recipe.algorithms():
            choice, rest = Box(words.x, words.y + 24, words.width, 30).cut_left(144, 12)
            painter.text(method, choice, SMALL_BOLD, palette.accent, CENTRE)
            painter.text(instead or _("its own"), rest, SMALL, palette.muted)
            paint_arrows(painter, choice, palette.accent, self._change_algorithm)
        else:
            painter.text(dotted(method, instead), words.line(39), SMALL, palette.muted)

    def _paint_side(self, painter: Painter, box: Box) -> None:
        level, figures, palette = self._level(self._index), self._figures, painter.palette
        if (bests := self._progress.of(self._levels[self._index]).bests).keys() - {level.recipe.method}:
            across = int(box.width / _BEST_WIDTH)
            box, table = box.cut_bottom(_BEST_HEIGHT * (rows := -(-len(bests) // across)), 4)
            places = (place for row in table.rows(rows) for place in row.columns(across))
            for (method, best), place in zip(bests.items(), places, strict=False):
                paint_medal(painter, (place.x + 10, place.centre_y), 10, best.medal, True, best.ace)
                painter.text(
                    f"{clock_text(best.seconds)} {method}", place.cut_left(26)[1], SMALL, palette.paper
                )
        above, below = box.cut_bottom(48, 2)
        self._preview.paint(painter, self.context.renderer, above)
        if figures.problem:
            painter.paragraph(figures.problem, below, SMALL, palette.warning)
            return
        rules, (par_text, limit) = level.rules, figures.result or ("…", "…")
        hint = hint_price(rules, None) + f" ×{rules.hints}" * bool(rules.hints)
        facts = [
            (_("Size"), size_text(level.recipe)),
            (_("Par"), par_text),
            *[(_("Limit"), limit)] * (limit != _("none")),
        ]
        facts += [(_("Hint"), _("none") if rules.hints == 0 else hint)] * (
            hint != _("free") or rules.hints == 0
        )
        paint_facts(painter, below, facts + twists_of(level))


def _paint_problems(painter: Painter, box: Box, problems: list[str]) -> None:
    palette = painter.palette
    painter.panel(box, palette.panel, edge=palette.warning)
    heading, rest = box.inset(28, 20).cut_top(36, 10)
    painter.text(
        ngettext("This file has {count} mistake", "This file has {count} mistakes", len(problems)),
        heading,
        NAME,
        palette.warning,
    )
    rest, advice = rest.cut_bottom(24, 6)
    words = _("Mend it and save: it reloads by itself. `mazecarver check FILE` lists them all.")
    painter.text(words, advice, SMALL, palette.muted)
    for problem in problems:
        if rest.height >= BODY.leading:
            rest = rest.cut_top(painter.paragraph(problem, rest, BODY, palette.paper), 12)[1]
