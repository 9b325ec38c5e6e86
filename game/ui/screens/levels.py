"""Tiers and their levels, with a preview of the selected level's algorithm."""

from collections.abc import Sequence
from functools import partial
from math import pi
from typing import TYPE_CHECKING, NamedTuple

from game.files.records import StoredRun
from game.maze.build import build, choose_seed
from game.maze.work import Work
from game.rules.game import Game
from game.rules.level import Level
from game.rules.par import par, time_limit
from game.rules.ticks import clock_text
from game.ui import flow
from game.ui.app import App
from game.ui.controls.actions import LEFT_RIGHT, UP_DOWN, Action
from game.ui.drawing.box import Box
from game.ui.drawing.painter import Painter
from game.ui.drawing.theme import BODY, FIGURES, NAME, SMALL, SMALL_BOLD
from game.ui.job import Job
from game.ui.screens.screen import Screen
from game.ui.widgets.choices import cycled
from game.ui.widgets.key_hints import KeyHint
from game.ui.widgets.medal import paint_medal
from game.ui.widgets.page import page, paint_card, paint_facts, paint_logo
from game.ui.widgets.phrases import counted, hint_price, size_text, title_of, whole_clock
from game.ui.widgets.preview import Preview
from game.ui.widgets.scroller import Scroller
from game.ui.widgets.tabs import paint_tabs

if TYPE_CHECKING:
    from game.files.tiers.reading import TierFile

RELOAD_SECONDS = 0.5
CARD_HEIGHT = 74


class _Card(NamedTuple):
    level: Level  # with the player's algorithm and pace
    best: StoredRun | None
    cleared: bool


def _measure(level: Level) -> Work[tuple[int, float | None]]:
    """Par and the time limit."""
    recipe = yield from choose_seed(level.recipe)
    maze = recipe.drawn or (yield from build(recipe))
    return par(maze, level.rules), time_limit(maze, level.rules)


class LevelScreen(Screen):
    title = "Levels"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._shelf = app.campaign.catalogue
        self._shelf.refresh()
        self._scroller = Scroller()
        self._cards: dict[int, _Card] = {}
        self._preview: Preview | None = None
        self._figures: Job[tuple[int, float | None]] | None = None
        self._until_reload = 0.0
        self._tier_index, self._index = app.campaign.place

    def on_show_view(self) -> None:
        self._select(*self.app.campaign.place)

    @property
    def _file(self) -> "TierFile | None":
        return self._shelf.files[self._tier_index] if self._shelf.files else None

    @property
    def _levels(self) -> Sequence[Level]:
        return self._file.levels if self._file else ()

    def _card(self, index: int) -> _Card:
        if index not in self._cards:
            app = self.app
            level = app.paced(app.campaign.as_chosen(self._levels[index]))
            key = level.record_key
            self._cards[index] = _Card(level, app.records.best(key), app.records.cleared(key))
        return self._cards[index]

    def _select(self, tier_index: int, index: int = 0) -> None:
        self._tier_index = tier_index % max(1, len(self._shelf.files))
        self._index = max(0, min(index, len(self._levels) - 1))
        self.app.campaign.place = self._tier_index, self._index
        self._cards.clear()
        level = self._card(self._index).level if self._levels else None
        self._preview = Preview(level.recipe) if level else None
        self._figures = Job(_measure(level)) if level else None

    def _change_algorithm(self, change: int) -> None:
        level = self._card(self._index).level
        if choices := level.recipe.algorithms():
            self.app.records.choose_algorithm(level, cycled(choices, level.recipe.algorithm, change))
            self._select(self._tier_index, self._index)

    def _click(self, index: int) -> None:
        if index == self._index:
            self.press(Action.CONFIRM)
        else:
            self._select(self._tier_index, index)

    def hints(self) -> list[KeyHint]:
        tiers, back = KeyHint(Action.OVERVIEW, "Tier"), KeyHint(Action.BACK, "Back")
        if not self._levels:
            return [tiers, back]
        return [
            KeyHint(UP_DOWN, "Level"),
            KeyHint(LEFT_RIGHT, "Algorithm"),
            tiers,
            KeyHint(Action.CONFIRM, "Play"),
            back,
        ]

    def press(self, action: Action) -> None:
        if action is Action.BACK:
            self.app.back()
            return
        if action is Action.CONFIRM and self._levels:
            flow.play(self.app, Game(self._card(self._index).level))
            return
        if action is Action.OVERVIEW:
            self._select(self._tier_index + (-1 if self.app.controls.is_held(Action.DASH) else 1))
        elif action is Action.DOWN and self._index + 1 >= len(self._levels):
            self._select(self._tier_index + 1)
        elif action is Action.UP and self._index == 0:
            self._select(self._tier_index - 1, index=1_000_000)
        elif action in UP_DOWN:
            self._select(self._tier_index, self._index + (1 if action is Action.DOWN else -1))
        elif action in LEFT_RIGHT and self._levels:
            self._change_algorithm(1 if action is Action.RIGHT else -1)
        else:
            return
        self.app.speaker.play("move")

    def update(self, seconds: float) -> None:
        self._until_reload -= seconds
        if self._until_reload <= 0:
            self._until_reload = RELOAD_SECONDS
            selected = self._file
            if self._shelf.files != self._shelf.refresh():
                paths = [file.path for file in self._shelf.files]
                self._select(
                    paths.index(selected.path) if selected and selected.path in paths else 0, self._index
                )
        if self._preview and self._figures:
            self._preview.update(seconds, self._preview.recipe, self.app.settings.reduced_motion)
            self._figures.run(0.004)

    def paint(self, painter: Painter, box: Box) -> None:
        logo, rest = page(box).cut_top(68)
        paint_logo(painter, logo.x, logo.centre_y, 38)
        tabs, rest = rest.cut_top(36, 22)
        files = self._shelf.files
        if not self._file:
            painter.text("There are no tier files here any more.", rest.x, rest.y, BODY, painter.theme.muted)
            return
        width = tabs.width if painter.tall or len(files) > 5 else max(tabs.width * 0.48, 500)
        paint_tabs(
            painter, tabs._replace(width=width), [file.name for file in files], self._tier_index, self._select
        )
        if not self._levels:
            _paint_problems(painter, rest, self._file.problems)
            return
        cards, side = (
            rest.cut_top(rest.height * 0.47, 14) if painter.tall else rest.cut_left(rest.width * 0.48, 48)
        )
        for index, place in self._scroller.lay_out(
            painter, cards, len(self._levels), self._index, CARD_HEIGHT, 11
        ):
            self._paint_card(painter, place, index)
        self._paint_side(painter, side._replace(height=min(side.height, side.width * 0.66 + 130)))

    def _paint_card(self, painter: Painter, box: Box, index: int) -> None:
        theme, (level, best, cleared), selected = painter.theme, self._card(index), index == self._index
        paint_card(painter, box, selected)
        painter.spot(box, partial(self._click, index))
        inner = box.inset(24, 0)
        painter.text(level.title, inner.x, box.y + 25, NAME, theme.paper, width=inner.width - 140)
        paint_medal(painter, (inner.right - 15, box.centre_y), 15, best.medal if best else None, cleared)
        time, colour = (clock_text(best.seconds), theme.paper) if best else ("–", theme.muted)
        painter.text(time, inner.right - 46, box.centre_y, FIGURES, colour, "right")
        y, name = box.y + 52, title_of(level.recipe)
        if not (selected and level.recipe.algorithms()):
            painter.text(name, inner.x, y, SMALL, theme.muted)
            return
        painter.text(name, inner.x + 72, y, SMALL_BOLD, theme.accent, "centre")
        for change, x in ((-1, inner.x + 6), (1, inner.x + 138)):
            painter.triangle((x, y), 6.5, 0 if change > 0 else pi, theme.accent)
            painter.spot(Box(x - 24, y - 16, 48, 36), partial(self._change_algorithm, change))

    def _paint_side(self, painter: Painter, box: Box) -> None:
        assert self._preview and self._figures
        level, figures = self._card(self._index).level, self._figures
        above, below = box.cut_bottom(48, 14)
        self._preview.paint(painter, self.app.renderer, above)
        if figures.problem:
            painter.paragraph(figures.problem, below, SMALL, painter.theme.warning)
            return
        rules, roughly = level.rules, "" if level.recipe.seed is not None or level.recipe.drawn else "~"
        par_text = limit_text = "…"
        if figures.result:
            seconds, limit = figures.result
            par_text = roughly + whole_clock(seconds)
            limit_text = "none" if limit is None else roughly * bool(rules.par_multiple) + whole_clock(limit)
        hint = (
            hint_price(rules, None) + (f" ×{rules.hints}" if rules.hints else "")
            if rules.hints != 0
            else "none"
        )
        facts = [("Size", size_text(level.recipe)), ("Par", par_text), ("Limit", limit_text), ("Hint", hint)]
        facts.append(("Fog", counted(rules.fog, "room") if rules.fog else "none"))
        paint_facts(
            painter, below, facts + ([("Loops", f"{level.recipe.loops} %")] if level.recipe.loops else [])
        )


def _paint_problems(painter: Painter, box: Box, problems: Sequence[str]) -> None:
    theme = painter.theme
    painter.panel(box, theme.panel, edge=theme.warning)
    heading, rest = box.inset(28, 20).cut_top(36, 10)
    painter.text(
        f"This file has {counted(len(problems), 'mistake')}", heading.x, heading.centre_y, NAME, theme.warning
    )
    rest, advice = rest.cut_bottom(24, 6)
    painter.text(
        "Mend it and save: it reloads by itself. `mazecarver check FILE` lists them all.",
        advice.x,
        advice.centre_y,
        SMALL,
        theme.muted,
        width=advice.width,
    )
    for problem in problems:
        if rest.height < BODY.size * 1.4:
            break
        rest = rest.cut_top(painter.paragraph(problem, rest, BODY, theme.paper), 12)[1]
