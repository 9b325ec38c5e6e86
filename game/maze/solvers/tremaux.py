from collections import Counter

from game.maze.log.acts import END, ON_TRAIL, SPENT, VISIT
from game.maze.log.lesson import START, Lesson, Line
from game.maze.rng import Rng
from game.maze.solvers.ways import Solving, Spot, Ways, follow

_NEW, _OLD, _LOOP = range(3)


def tremaux(ways: Ways, rng: Rng) -> Solving:
    """Chalk each passage as it is walked, and walk none a third time."""
    chalk: Counter[tuple[Spot, Spot]] = Counter()
    trail: dict[Spot, None] = {}
    spot, before, why = ways.start, 0, _NEW
    while True:
        marks = {near: chalk[min(spot, near), max(spot, near)] for near in ways(spot)}
        is_loop = marks.get(before) == 1 and sum(marks.values()) > 1
        yield from follow(trail, spot, SPENT) if not is_loop else ()
        yield VISIT, spot, why
        if ways.is_exit(spot):
            return [*trail]
        if (fewest := min(marks.values(), default=2)) > 1:
            return None
        choices = [before] if is_loop else [near for near in marks if marks[near] == fewest]
        spot, before, why = rng.choice(choices), spot, _LOOP if is_loop else fewest
        chalk[min(spot, before), max(spot, before)] += 1


LESSON = Lesson(
    "Chalked once",
    ON_TRAIL,
    Line(
        "stand at the entrance with chalk",
        START,
        "The walk starts in room {room}.",
        "It chalks each passage as it walks it.",
    ),
    Line("until you are at the exit:"),
    Line("  if a new passage led to an old room,"),
    Line("    go back", (VISIT, _LOOP), "It turns back to room {room}.", "It had come round a loop."),
    Line(
        "  else take a passage with no chalk",
        (VISIT, _NEW),
        "It walks into room {room}.",
        "Any new passage will do.",
    ),
    Line(
        "  or else the one chalked once",
        (VISIT, _OLD),
        "It backs up to room {room}.",
        "A second mark closes that passage for good.",
    ),
    Line(
        "what is chalked once is the path",
        (END, 0),
        "It has reached the exit.",
        "It walked no passage more than twice.",
    ),
    is_stack=True,
)
