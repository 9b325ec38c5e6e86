"""Every row of the benchmark, with its target. A test holds these to the table in the manual."""

import time
from functools import partial
from itertools import pairwise

from game.maze.algorithms import ALGORITHMS
from game.maze.grids import GRIDS
from tests.benchmark.rows import at_most, extra_megabytes, faster, within_frames, worst
from tests.benchmark.turns import Measurement

# The most quads that a frame of each scene may cost.
QUADS_A_FRAME = {
    "carving": 1.3,
    **{f"title, {grid}": 1.4 for grid in GRIDS},
    "level screen": 1.4,
    "running from the flood": 1.4,
    **{f"playing, {grid}": 1.2 for grid in GRIDS},
    "playing with the hint": 1.2,
    "playing with the Minotaur and the hint": 1.2,
    "playing in fog": 1.2,
    "playing 100x60": 1.2,
    "playing 1000x1000": 1.2,
    "editor": 1.2,
    "four-way watch": 1.6,
    "four solvers": 1.6,
    "lesson": 1.6,
    "race in four views": 1.6,
}

# Each is a scene, the scene that it is set beside, and the most times that it may cost.
SCENE_PAIRS = [
    ("playing 1000x1000", "playing, square", 1.25),
    ("four-way watch", "playing, square", 1.3),
    ("four solvers", "playing, square", 1.3),
    ("lesson", "playing, square", 1.3),
    ("race on one board", "playing, square", 1.6),
    ("race in four views", "playing, square", 1.6),
    ("race in four views", "playing 100x60", 1.6),
]

HUGE_ALGORITHMS = [name for name in ALGORITHMS if ALGORITHMS[name].max_rooms == 1000**2]
# A huge maze takes up to a minute to show, so only these are shown by the last release as well.
COMPARED_WHEN_HUGE = ["dfs", "kruskal", "wilson"]
MOMENTS = ["launch to playing", "on H"]
OTHER_GRIDS = [grid for grid in GRIDS if grid != "square"]


def frame_rows(checkout):
    # A frame's cost is counted in quads, since the machine's pace changes from one minute to the next.
    times = checkout.probe("frames.scenes")
    quads = {scene: ours / quad for scene, (ours, quad) in times.items()}
    for scene, most in QUADS_A_FRAME.items():
        if scene in times:  # The last release lacks some scenes.
            yield at_most(most, f"Frame, {scene} / quad", *times[scene], cost=quads[scene])
    for scene, other, most in SCENE_PAIRS:
        ours, quad = times[scene]
        yield at_most(most, f"Frame, {scene} / {other}", ours, quads[other] * quad, cost=quads[scene])
    if "empty window" in times:
        # This row shows if the yardstick itself has become slow, which would flatter all the others.
        empty, quad = times["empty window"]
        yield at_most(4, "For scale: the quad / an empty window", quad, empty)


def huge_maze_rows(name, checkout):
    code = f"{name}-1000x1000-1"
    run = checkout.probe("frames.from_launch", code)
    for moment in MOMENTS:
        what = f"Longest frame at 1000x1000, {name}, {moment} / median playing frame"
        yield at_most(3, what, run[moment], run["median"])
    small = checkout.probe("frames.from_launch", "dfs-26x16-1")
    what = f"Peak memory, 1000x1000, {name} / 26x16"
    yield extra_megabytes(150, what, run["megabytes"], small["megabytes"])
    stats = checkout.yardstick(checkout.time_command, "stats", code)
    yield at_most(2, f"Carving 1000x1000 on screen, {name} / `stats`", run["seconds"], stats, "s")


def other_huge_maze_rows(checkout):
    runs = {}
    for name in HUGE_ALGORITHMS:
        if name not in COMPARED_WHEN_HUGE:
            runs[name] = checkout.probe("frames.from_launch", f"{name}-1000x1000-1")
    for moment in MOMENTS:
        what = f"Longest frame at 1000x1000, the other algorithms, {moment} / median playing frame"
        yield worst(at_most(3, what, run[moment], run["median"], case=name) for name, run in runs.items())
    small = checkout.probe("frames.from_launch", "dfs-26x16-1")["megabytes"]
    what = "Peak memory, 1000x1000, the other algorithms / 26x16"
    yield worst(extra_megabytes(150, what, run["megabytes"], small, name) for name, run in runs.items())


def ready_rows(name, checkout):
    code = f"{name}-1000x1000-1"
    ours = checkout.probe("launch.ready_to_play", code)
    stats = checkout.yardstick(checkout.time_command, "stats", code)
    yield at_most(1.3, f"Ready to play {code}, show skipped / `stats`", ours, stats, "s")


def key_press_rows(checkout):
    frames = checkout.probe("frames.frames_to_respond")
    yield within_frames(1, "Key press to first changed pixel, at 60 and 144 frames a second", frames)


def hint_rows(checkout):
    slowest = checkout.probe("hints.frames_to_wave")
    what = "H pressed to the start of its wave, on every shipped level"
    yield within_frames(1, what, slowest["frames"], slowest["level"])


def edit_rows(checkout):
    frames = checkout.probe("editing.frames_to_route")
    yield within_frames(3, "An edit to its new route, at 40x25 with things", frames)


def launch_rows(checkout):
    ours = checkout.probe("launch.game", time.time())
    bare = checkout.yardstick(checkout.probe, "launch.bare", time.time())
    yield at_most(1.2, "Launch to first frame / bare arcade window", ours, bare)


def processor_rows(checkout):
    shares = checkout.probe("launch.processor_use")
    for state, most in (("standing still", 0.3), ("paused", 0.2), ("unfocused on the watch screen", 0.2)):
        yield at_most(most, f"Processor use, {state} / playing", shares[state], shares["playing"], "%")


def peer_rows(checkout):
    for name, side, least in (("dfs", 200, 25), ("prim", 200, 25), ("kruskal", 50, 150)):
        ours = checkout.probe("carving.ours", name, side, side)
        mazelib = checkout.yardstick(checkout.probe, "carving.mazelib", name, side)
        yield faster(least, f"Carving {side}x{side}, {name} / mazelib", ours, mazelib)
    ours = checkout.probe("carving.ours", "dfs", 200, 200)
    example = checkout.yardstick(checkout.probe, "carving.example", 200)
    yield faster(3, "Carving 200x200, dfs / arcade's example", ours, example)


def sprite_rows(checkout):
    ours = checkout.probe("frames.ready_to_play", 500)
    sprites = checkout.yardstick(checkout.probe, "carving.example_sprites", 500)
    yield faster(10, "Ready to play at 500x500 / the example's sprites", ours, sprites)


def grid_frame_rows(checkout):
    by_scene = checkout.probe("frames.grid_scenes")
    for grid in OTHER_GRIDS:
        yield _worst_beside_square(1.3, f"Frame, {grid} / square", grid, by_scene, "ms")


def grid_carving_rows(checkout):
    by_algorithm = {}
    for name in ("dfs", "prim", "kruskal", "growing-tree"):
        by_algorithm[name] = checkout.probe("carving.per_room", name)
    for grid in OTHER_GRIDS:
        yield _worst_beside_square(2, f"Carving a room, {grid} / square", grid, by_algorithm, "µs")


def _worst_beside_square(most, what, grid, by_case, unit):
    # The release's worst case may be another, so it is the sum of the cases that is compared with it.
    cost = sum(times[grid] for times in by_case.values())
    rows = []
    for case, times in by_case.items():
        rows.append(at_most(most, what, times[grid], times["square"], unit, cost, case))
    return worst(rows)


def growth_rows(name, checkout):
    times = [checkout.probe("carving.ours", name, *size) for size in ((100, 100), (400, 250), (1000, 1000))]
    what = f"Ten times the rooms, {name}"
    yield worst(at_most(18, what, larger, smaller, cost=times[-1]) for smaller, larger in pairwise(times))


def _for_each(names, rows, turns):
    return [Measurement(partial(rows, name), turns) for name in names]


PARTS = {
    "frames": [Measurement(frame_rows)],
    "stalls": [
        *_for_each(COMPARED_WHEN_HUGE, huge_maze_rows, turns=1),
        Measurement(other_huge_maze_rows, turns=1, is_compared=False),
        *_for_each(["dfs", "kruskal", "eller"], ready_rows, turns=3),
    ],
    "response": [
        Measurement(key_press_rows, turns=1),
        # The last release has no probes for these two.
        Measurement(hint_rows, turns=1, is_compared=False),
        Measurement(edit_rows, turns=1, is_compared=False),
        Measurement(launch_rows, turns=11),
        Measurement(processor_rows, turns=1),
    ],
    "peers": [Measurement(peer_rows), Measurement(sprite_rows, turns=1)],
    "grids": [Measurement(grid_frame_rows, turns=1), Measurement(grid_carving_rows, turns=1)],
    # Wilson's time depends more on the luck of its first walks than on the size.
    "growth": _for_each([name for name in HUGE_ALGORITHMS if name != "wilson"], growth_rows, turns=1),
}
