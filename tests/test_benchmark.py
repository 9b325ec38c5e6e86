"""The benchmark's verdicts, on made-up measurements. Nothing here is timed."""

from collections import defaultdict
from pathlib import Path

import pytest

from game.maze.grids import GRIDS
from tests.benchmark.parts import PARTS, QUADS_A_FRAME, SCENE_PAIRS
from tests.benchmark.report import report
from tests.benchmark.rows import at_most, extra_megabytes, faster, within_frames
from tests.benchmark.turns import Measurement

MANUAL = Path(__file__).parents[1] / "docs" / "dev" / "performance.md"


def cells_of(text):
    """Return the cells of each row of a table of figures, without its headings."""
    rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in text.splitlines()]
    return [row for row in rows if len(row) == 7 and row[4].startswith(("≤", "≥"))]


def run(capsys, ours, release, turns=3):
    """Report one row, whose target is a second. `ours` and `release` hold the seconds of each turn."""

    def rows(seconds):
        yield at_most(1, "Work", next(seconds), 1)

    status = report([Measurement(rows, turns)], iter(ours), iter(release))
    (row,) = cells_of(capsys.readouterr().out)
    return status, row[3], row[5], row[6]


@pytest.mark.parametrize(
    ("row", "is_met"),
    [
        (at_most(1.5, "", 3, 2), True),
        (at_most(1.5, "", 3.1, 2), False),
        (faster(25, "", 2, 50), True),
        (faster(25, "", 2, 49), False),
        (within_frames(3, "", 3), True),
        (within_frames(3, "", 4), False),
        (extra_megabytes(150, "", 250, 100), True),
        (extra_megabytes(150, "", 251, 100), False),
    ],
)
def test_a_row_meets_its_target_up_to_the_target_itself(row, is_met):
    assert row.is_met is is_met


def test_a_miss_is_printed_and_does_not_fail(capsys):
    assert run(capsys, [2, 9, 1.5], [4, 4, 4]) == (0, "2.00x", "**missed**", "0.50x")


def test_a_row_that_is_clearly_slower_than_the_release_fails_though_it_meets_its_target(capsys):
    assert run(capsys, [0.6, 0.7, 0.8], [0.5, 0.5, 0.5]) == (1, "0.70x", "met", "1.40x, **slower**")


@pytest.mark.parametrize("ours", [[0.55, 0.55, 0.55], [0.9, 0.9, 0.5]])
def test_a_little_slower_or_slower_now_and_then_is_not_clearly_slower(capsys, ours):
    assert run(capsys, ours, [0.5, 0.5, 0.5])[0] == 0


@pytest.mark.parametrize(("ours", "status"), [([0.5], 0), ([0.9, 0.5], 0), ([0.9, 0.9, 0.9], 1)])
def test_a_row_with_one_turn_gets_more_while_it_looks_slower(capsys, ours, status):
    assert run(capsys, ours, [0.5] * len(ours), turns=1)[0] == status


class SteadyCheckout:
    """Its probes give figures of the right shape, which are all 1."""

    def probe(self, name, *arguments):
        scenes = [*QUADS_A_FRAME, *(scene for scene, _other, _most in SCENE_PAIRS), "empty window"]
        by_grid = dict.fromkeys(GRIDS, 1)
        shapes = {
            "frames.scenes": dict.fromkeys(scenes, (1, 1)),
            "frames.grid_scenes": {"carving": by_grid},
            "carving.per_room": by_grid,
            "frames.from_launch": defaultdict(lambda: 1),
            "launch.processor_use": defaultdict(lambda: 1),
            "hints.frames_to_wave": defaultdict(lambda: 1),
        }
        return shapes.get(name, 1)

    def time_command(self, *words):
        return 1

    def yardstick(self, measure, *arguments):
        return measure(*arguments)


def test_no_row_or_target_changes_unless_the_manual_shows_it(capsys):
    measurements = [measurement for part in PARTS.values() for measurement in part]
    report(measurements, SteadyCheckout(), SteadyCheckout())
    printed = [(row[0], row[4]) for row in cells_of(capsys.readouterr().out)]
    assert printed == [(row[0], row[4]) for row in cells_of(MANUAL.read_text(encoding="utf-8"))]
