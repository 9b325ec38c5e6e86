"""The bottom of every screen: the keys on offer, or in their place a notice, which so covers nothing."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from math import ceil
from typing import NamedTuple

from game.files.fonts import BOLD, SANS
from game.ui.controls.actions import Action
from game.ui.controls.controls import Controls
from game.ui.controls.gamepads import PAD_LABELS
from game.ui.controls.keyboard import Bindings, key_label
from game.ui.drawing.box import Box
from game.ui.drawing.easing import smooth
from game.ui.drawing.fonts import SMALL, TextStyle
from game.ui.drawing.painter import CENTRE, Click, Painter

BRIEF_SECONDS, WARNING_SECONDS = 2.5, 10.0
ROW_HEIGHT, MARGIN = 32, 10
_CAP, _WARNING = TextStyle(BOLD, 14), TextStyle(SANS, 14)
_CAP_PADDING, _LABEL_GAP, _HINT_GAP = 9, 8, 24


class Offer(NamedTuple):
    """What an action does on a screen. With no label it is hidden; neighbours of one label share a cap."""

    action: Action
    label: str
    do: Click = lambda: None


def either_way(actions: tuple[Action, Action], label: str, do: Callable[[int], object]) -> list[Offer]:
    return [Offer(actions[0], label, partial(do, -1)), Offer(actions[1], label, partial(do, 1))]


class _Hint(NamedTuple):
    actions: list[Action]
    cap: str
    cap_width: float
    label: str
    width: float  # with the gap after it


class Footer:
    def __init__(self) -> None:
        self.warnings: deque[str] = deque()
        self._brief = ""
        self._brief_left, self._warning_left = 0.0, WARNING_SECONDS

    def say(self, text: str) -> None:
        self._brief, self._brief_left = text, BRIEF_SECONDS

    def warn(self, text: str, holds: bool = True) -> None:
        """Something that must be read: it waits its turn, and stays longer or until it no longer holds."""
        if holds and text not in self.warnings:
            self.warnings.append(text)
        elif not holds and text in self.warnings:
            self.warnings.remove(text)

    def update(self, seconds: float) -> None:
        self._brief_left -= seconds
        if self.warnings and self._brief_left <= 0:
            self._warning_left -= seconds
            if self._warning_left <= 0:
                self._dismiss()

    def _dismiss(self) -> None:
        if self.warnings and self._brief_left <= 0:
            self.warnings.popleft()
        self._brief_left, self._warning_left = 0, WARNING_SECONDS

    def paint(self, painter: Painter, offers: Sequence[Offer], bindings: Bindings, controls: Controls) -> Box:
        """Returns the room that is left above. The hints take two rows or more where the window is narrow."""
        hints, canvas = _hints(painter, offers, bindings, controls.on_gamepad), painter.canvas
        rows: list[list[_Hint]] = [[]]
        for per_row in (ceil(len(hints) / count) for count in range(1, len(hints) + 1)):
            rows = [hints[first : first + per_row] for first in range(0, len(hints), per_row)]
            if all(sum(hint.width for hint in row) <= canvas.width for row in rows):
                break
        rest, strip = canvas.cut_bottom(len(rows) * ROW_HEIGHT + MARGIN)
        if self._brief_left > 0 or self.warnings:
            self._paint_notice(painter, strip.centred(canvas.width - 16, 40))
            return rest
        for row, place in zip(rows, strip.cut_bottom(MARGIN)[0].rows(len(rows)), strict=True):
            place = place.centred(sum(hint.width for hint in row) - _HINT_GAP, ROW_HEIGHT)
            for hint in row:
                whole, place = place.cut_left(hint.width - _HINT_GAP, _HINT_GAP)
                _paint_hint(painter, whole, hint, controls)
        return rest

    def _paint_notice(self, painter: Painter, box: Box) -> None:
        palette, is_brief = painter.palette, self._brief_left > 0
        text, left = (self._brief, self._brief_left) if is_brief else (self.warnings[0], self._warning_left)
        style = SMALL if is_brief else _WARNING
        lines = painter.wrap(text, box.inset(16, 0), style)
        box = box.centred(max(painter.measure(line, style) for line in lines) + 32, 24 + 8 * len(lines))
        with painter.fading(smooth(left / 0.25)):
            painter.panel(box, palette.raised, 10, palette.rule if is_brief else palette.warning, 1)
            for line, place in zip(lines, box.inset(0, 3).rows(len(lines)), strict=True):
                painter.text(line, place, style, palette.paper, CENTRE)
        painter.spot(box, self._dismiss)


def label_of(action: Action, bindings: Bindings, on_gamepad: bool) -> str:
    return PAD_LABELS.get(action, "") if on_gamepad else "".join(map(key_label, bindings.keys[action][:1]))


def _hints(painter: Painter, offers: Sequence[Offer], bindings: Bindings, on_gamepad: bool) -> list[_Hint]:
    hints = []
    for label, group in groupby(offers, lambda offer: offer.label):
        actions = [offer.action for offer in group]
        names = [label_of(each, bindings, on_gamepad) for each in actions]
        if label and all(names):
            cap_width = painter.measure(" ".join(names), _CAP) + 2 * _CAP_PADDING
            width = cap_width + _LABEL_GAP + painter.measure(label, SMALL) + _HINT_GAP
            hints.append(_Hint(actions, " ".join(names), cap_width, label, width))
    return hints


def _paint_hint(painter: Painter, box: Box, hint: _Hint, controls: Controls) -> None:
    palette, (cap, label) = painter.palette, box.cut_left(hint.cap_width, _LABEL_GAP)
    painter.panel(cap.inset(0, 4), palette.panel, 6, palette.rule, 1)
    painter.text(hint.cap, cap, _CAP, palette.paper, CENTRE)
    painter.text(hint.label, label, SMALL, palette.muted)
    painter.spot(box, partial(controls.tap, hint.actions[-1]))
    for part, action in zip(cap.columns(len(hint.actions)), hint.actions, strict=True):
        painter.spot(part, partial(controls.tap, action))
