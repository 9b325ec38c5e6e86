from game.maze.log.acts import END, MARK, SHADES, VISIT
from game.maze.log.lesson import START, Lesson, Line
from game.maze.rng import Rng
from game.maze.solvers.ways import Solving, Spot, Ways, follow

MOST_STEPS = 500_000
_ON, _CHOSE, _BACK = range(3)


def random_mouse(ways: Ways, rng: Rng) -> Solving:
    """Follow each corridor, and choose at random where it forks. A room grows darker with its visits."""
    visits, spot, before, why = ways.table(), ways.start, 0, _ON
    trail: dict[Spot, None] = {}
    for _ in range(MOST_STEPS):
        visits[spot] += 1
        for _ in follow(trail, spot, 0):  # only so as to tell its path; it knows none
            pass
        yield MARK, spot, SHADES[min(len(SHADES), visits[spot].bit_length()) - 1]
        yield VISIT, spot, why
        if ways.is_exit(spot):
            return [*trail]
        onward = [near for near in ways(spot) if near != before]
        why = _CHOSE if onward[1:] else _ON if onward else _BACK
        if not (onward := onward or ways(spot)):
            break
        spot, before = rng.choice(onward), spot
    return None


LESSON = Lesson(
    "",
    None,
    Line("stand at the entrance", START, "The mouse starts in room {room}.", "It will remember nothing."),
    Line("until you are at the exit:"),
    Line("  in a corridor, go on", (VISIT, _ON), "It runs into room {room}.", "There was no other way on."),
    Line(
        "  at a fork, take any way on",
        (VISIT, _CHOSE),
        "It picks room {room}.",
        "It may well have been there before.",
    ),
    Line(
        "  in a dead end, turn round",
        (VISIT, _BACK),
        "It turns back to room {room}.",
        "It will not know this dead end next time.",
    ),
    Line("stop", (END, 0), "It has stumbled on the exit.", "The path shown is its walk without the detours."),
    Line("", (END, 1), "It gives up.", f"It has not found the exit in {MOST_STEPS:,} steps."),
)
