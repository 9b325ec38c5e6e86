"""The bottom of every screen: hints for the keys on offer, or a notice. So a notice never hides the maze."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from math import ceil
from typing import NamedTuple

from game.files.fonts import FREDOKA, FREDOKA_BOLD
from game.ui.controls.actions import Action
from game.ui.controls.controls import Controls
from game.ui.controls.gamepads import PAD_LABELS
from game.ui.controls.keyboard import Bindings, key_label
from game.ui.drawing.box import Box
from game.ui.drawing.easing import smooth
from game.ui.drawing.fonts import SMALL, TextStyle
from game.ui.drawing.painter import CENTRE, Click, Painter

BRIEF_SECONDS = 2.5
WARNING_SECONDS = 10.0
FADE_SECONDS = 0.25
ROW_HEIGHT = 32
MARGIN = 10

_WARNING_STYLE = TextStyle(FREDOKA, 15)
# A hint is a key cap, which is the key's name in a frame, followed by a label.
_CAP_STYLE = TextStyle(FREDOKA_BOLD, 15)
_CAP_PADDING = 8
_CAP_RADIUS = 7
_CAP_DEPTH = 2
_LABEL_GAP = 7
_HINT_GAP = 20


class Offer(NamedTuple):
    """What an action does on a screen.

    An offer with an empty label works but has no hint. Neighbours with the same label share one hint.
    """

    action: Action | None
    label: str
    do: Click = lambda: None
    shortcut: str = ""  # An offer with no action has fixed keys instead, such as Ctrl+Z.


def either_way(actions: tuple[Action, Action], label: str, do: Callable[[int], object]) -> list[Offer]:
    """Returns offers for a pair of opposite actions, which call `do` with -1 and with 1."""
    back, forth = actions
    return [Offer(back, label, partial(do, -1)), Offer(forth, label, partial(do, 1))]


def label_of(action: Action, bindings: Bindings, on_gamepad: bool) -> str:
    """Returns the name of the action's first key or of its button, or "" if it has none."""
    if on_gamepad:
        return PAD_LABELS.get(action, "")
    keys = bindings.keys[action]
    return key_label(keys[0]) if keys else ""


def keys_of(offer: Offer, bindings: Bindings, on_gamepad: bool) -> str:
    """Returns the name of what carries out an offer on the device in use, or "" if nothing does."""
    if offer.action:
        return label_of(offer.action, bindings, on_gamepad)
    return "" if on_gamepad else offer.shortcut


class _Hint(NamedTuple):
    offers: list[Offer]
    cap: str
    cap_width: float
    label: str
    width: float  # of the cap, the label and the gap after them


class Footer:
    """A notice is a brief message or a warning. A brief message shows at once, and the warnings wait."""

    def __init__(self) -> None:
        self.warnings: deque[str] = deque()
        self._warning_seconds_left = WARNING_SECONDS
        self._brief = ""
        self._brief_seconds_left = 0.0

    def say(self, text: str, seconds: float = BRIEF_SECONDS) -> None:
        """Shows a brief message, in place of any earlier one."""
        self._brief = text
        self._brief_seconds_left = seconds

    def warn(self, text: str, holds: bool = True) -> None:
        """Queues a warning, which stays long enough to be read. With `holds` false, withdraws it."""
        if holds and text not in self.warnings:
            self.warnings.append(text)
        elif not holds and text in self.warnings:
            self.warnings.remove(text)

    @property
    def _shows_brief(self) -> bool:
        return self._brief_seconds_left > 0

    def update(self, seconds: float) -> None:
        self._brief_seconds_left -= seconds
        if self.warnings and not self._shows_brief:
            self._warning_seconds_left -= seconds
            if self._warning_seconds_left <= 0:
                self._dismiss_notice()

    def _dismiss_notice(self) -> None:
        if self.warnings and not self._shows_brief:
            self.warnings.popleft()
        self._brief_seconds_left = 0
        self._warning_seconds_left = WARNING_SECONDS

    def paint(self, painter: Painter, offers: Sequence[Offer], bindings: Bindings, controls: Controls) -> Box:
        """Paints the hints or a notice, and returns the space that is left above."""
        canvas = painter.canvas
        hints = _hints(painter, offers, bindings, controls.on_gamepad)
        rows = _split_into_rows(hints, canvas.width)
        above, strip = canvas.cut_bottom(len(rows) * ROW_HEIGHT + MARGIN)
        if self._shows_brief or self.warnings:
            self._paint_notice(painter, strip.centred(canvas.width - 16, 40))
        else:
            hint_area, _margin = strip.cut_bottom(MARGIN)
            for row, row_box in zip(rows, hint_area.rows(len(rows)), strict=True):
                _paint_row(painter, row_box, row, controls)
        return above

    def _paint_notice(self, painter: Painter, area: Box) -> None:
        palette = painter.palette
        if self._shows_brief:
            text = self._brief
            seconds_left = self._brief_seconds_left
            style = SMALL
            edge = palette.rule
        else:
            text = self.warnings[0]
            seconds_left = self._warning_seconds_left
            style = _WARNING_STYLE
            edge = palette.warning
        padding = 16
        lines = painter.wrap(text, area.inset(padding, 0), style)
        width = max(painter.measure(line, style) for line in lines) + 2 * padding
        height = 24 + 8 * len(lines)
        box = area.centred(width, height)
        with painter.fading(smooth(seconds_left / FADE_SECONDS)):
            painter.panel(box, palette.raised, radius=10, edge=edge, width=1)
            for line, line_box in zip(lines, box.inset(0, 3).rows(len(lines)), strict=True):
                painter.text(line, line_box, style, palette.paper, CENTRE)
        painter.add_hotspot(box, self._dismiss_notice)


def _hints(painter: Painter, offers: Sequence[Offer], bindings: Bindings, on_gamepad: bool) -> list[_Hint]:
    """Returns hints for the offers that have a label, and a key or button on the device in use."""
    hints = []
    for label, neighbours in groupby(offers, key=lambda offer: offer.label):
        if not label:
            continue
        sharing = list(neighbours)
        key_names = [keys_of(offer, bindings, on_gamepad) for offer in sharing]
        if not all(key_names):
            continue
        cap = " ".join(key_names)
        cap_width = painter.measure(cap, _CAP_STYLE) + 2 * _CAP_PADDING
        width = cap_width + _LABEL_GAP + painter.measure(label, SMALL) + _HINT_GAP
        hints.append(_Hint(sharing, cap, cap_width, label, width))
    return hints


def _split_into_rows(hints: list[_Hint], width: float) -> list[list[_Hint]]:
    """Shares the hints out evenly among the fewest rows that fit. There is always at least one row."""
    rows = [hints]
    for row_count in range(2, len(hints) + 1):
        if all(_width_of(row) <= width for row in rows):
            break
        per_row = ceil(len(hints) / row_count)
        rows = [hints[first : first + per_row] for first in range(0, len(hints), per_row)]
    return rows


def _width_of(row: list[_Hint]) -> float:
    return sum(hint.width for hint in row)


def _paint_row(painter: Painter, box: Box, row: list[_Hint], controls: Controls) -> None:
    rest = box.centred(_width_of(row) - _HINT_GAP, ROW_HEIGHT)
    for hint in row:
        hint_box, rest = rest.cut_left(hint.width - _HINT_GAP, _HINT_GAP)
        _paint_hint(painter, hint_box, hint, controls)


def _paint_cap(painter: Painter, box: Box, name: str) -> None:
    """Paints a key as a face that stands on a slightly taller base."""
    palette = painter.palette
    face, _front = box.cut_bottom(_CAP_DEPTH)
    painter.panel(box, palette.rule, _CAP_RADIUS)
    painter.panel(face, palette.raised, _CAP_RADIUS, edge=palette.rule, width=1)
    painter.text(name, face, _CAP_STYLE, palette.paper, CENTRE)


def _paint_hint(painter: Painter, box: Box, hint: _Hint, controls: Controls) -> None:
    palette = painter.palette
    cap, label = box.cut_left(hint.cap_width, _LABEL_GAP)
    _paint_cap(painter, cap.inset(0, 3), hint.cap)
    painter.text(hint.label, label, SMALL, palette.muted)
    # A click on a key's name presses that key, and a click on the label presses the last of them.
    clicks = [partial(controls.tap, offer.action) if offer.action else offer.do for offer in hint.offers]
    painter.add_hotspot(box, clicks[-1])
    for key_box, click in zip(cap.columns(len(clicks)), clicks, strict=True):
        painter.add_hotspot(key_box, click)
