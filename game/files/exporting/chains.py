"""Joining strokes end to end, so that a plotter or a cutter lifts its pen as seldom as it can."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from game.maze.grids.strokes import Arc, Stroke

# Two rooms work out their shared corner slightly differently, so ends are compared on this fine a lattice.
_STEPS_PER_UNIT = 1000

_Joint = tuple[int, int]  # the end of a stroke, as a point of that lattice


def chains_of(strokes: Iterable[Stroke]) -> Iterator[list[Stroke]]:
    """Yield chains that a pen can follow without being lifted.

    Each stroke is in exactly one chain, and is reversed if the pen passes it backwards.
    """
    unused = dict(enumerate(strokes))
    numbers_at: dict[_Joint, list[int]] = defaultdict(list)
    for number, stroke in unused.items():
        for joint in _joints(stroke):
            numbers_at[joint].append(number)

    def take_stroke_at(joint: _Joint) -> Stroke | None:
        for number in numbers_at[joint]:
            if number in unused:
                return unused.pop(number)
        return None

    def follow_from(joint: _Joint) -> list[Stroke]:
        chain = []
        while (stroke := take_stroke_at(joint)) is not None:
            start, end = _joints(stroke)
            if start == joint:
                chain.append(stroke)
                joint = end
            else:
                chain.append(_backwards(stroke))
                joint = start
        return chain

    for number in range(len(unused)):
        if number not in unused:
            continue
        stroke = unused.pop(number)
        start, end = _joints(stroke)
        after = follow_from(end)
        before = [_backwards(earlier) for earlier in reversed(follow_from(start))]
        yield [*before, stroke, *after]


def _joints(stroke: Stroke) -> tuple[_Joint, _Joint]:
    """Return where a stroke starts and where it ends."""
    if isinstance(stroke, Arc):
        start_x, start_y = stroke.at(stroke.start)
        end_x, end_y = stroke.at(stroke.end)
    else:
        start_x, start_y = stroke[0]
        end_x, end_y = stroke[-1]
    start = round(start_x * _STEPS_PER_UNIT), round(start_y * _STEPS_PER_UNIT)
    end = round(end_x * _STEPS_PER_UNIT), round(end_y * _STEPS_PER_UNIT)
    return start, end


def _backwards(stroke: Stroke) -> Stroke:
    if isinstance(stroke, Arc):
        return stroke._replace(start=stroke.end, end=stroke.start)
    return stroke[::-1]
