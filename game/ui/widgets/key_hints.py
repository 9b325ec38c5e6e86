"""The keys along the bottom of every screen. They follow the bindings, and can be clicked."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from game.ui.controls.actions import Action
from game.ui.controls.controls import Controls
from game.ui.controls.gamepads import PAD_LABELS
from game.ui.controls.keyboard import Bindings, key_label
from game.ui.drawing.box import Box
from game.ui.drawing.painter import Painter
from game.ui.drawing.theme import BOLD, SMALL, Style

ROW_HEIGHT, MARGIN = 32, 10
_CAP = Style(BOLD, 14)
_CAP_PADDING, _LABEL_GAP, _HINT_GAP = 9, 8, 24


class KeyHint(NamedTuple):
    actions: Action | tuple[Action, ...]
    label: str


def paint_key_hints(
    painter: Painter, hints: Sequence[KeyHint], bindings: Bindings, controls: Controls
) -> float:
    """Returns the height taken, which is two rows or more where the window is narrow."""
    theme, canvas = painter.theme, painter.canvas
    measured = []
    for hint in hints:
        actions = hint.actions if isinstance(hint.actions, tuple) else (hint.actions,)
        names = [
            PAD_LABELS.get(each, "") if controls.on_gamepad else key_label(bindings.keys[each][0])
            for each in actions
        ]
        if all(names):
            cap = " ".join(names)
            cap_width = painter.measure(cap, _CAP) + 2 * _CAP_PADDING
            measured.append(
                (
                    actions,
                    cap,
                    cap_width,
                    hint.label,
                    cap_width + _LABEL_GAP + painter.measure(hint.label, SMALL),
                )
            )

    for per_row in (ceil(len(measured) / count) for count in range(1, len(measured) + 1)):
        rows = [measured[first : first + per_row] for first in range(0, len(measured), per_row)]
        if all(sum(entry[-1] + _HINT_GAP for entry in row) <= canvas.width for row in rows):
            break
    height = len(rows) * ROW_HEIGHT + MARGIN
    for index, row in enumerate(rows):
        x = canvas.centre_x - (sum(entry[-1] + _HINT_GAP for entry in row) - _HINT_GAP) / 2
        y = canvas.bottom - height + (index + 0.5) * ROW_HEIGHT
        for actions, cap, cap_width, label, width in row:
            painter.panel(Box(x, y - 12, cap_width, 24), theme.panel, 6, theme.rule, 1)
            painter.text(cap, x + cap_width / 2, y, _CAP, theme.paper, "centre")
            painter.text(label, x + cap_width + _LABEL_GAP, y, SMALL, theme.muted)
            whole = Box(x, y - ROW_HEIGHT / 2, width, ROW_HEIGHT)
            painter.spot(whole, partial(controls.tap, actions[-1]))
            for part, action in zip(
                whole._replace(width=cap_width).columns(len(actions)), actions, strict=True
            ):
                painter.spot(part, partial(controls.tap, action))
            x += width + _HINT_GAP
    return height
