"""Measures the game beside its peers, and prints the table of docs/performance.md.

    tests/run benchmark [PART ...]

Every probe runs in a process of its own on a virtual display, with software rendering.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from math import inf
from statistics import median

from game.maze.algorithms import ALGORITHMS
from game.maze.grids import GRIDS
from tests.desktop import desktop


def probe(name, *arguments):
    module, function = name.split(".")
    code = f"import json, tests.benchmark.{module} as m; print(json.dumps(m.{function}(*{arguments!r})))"
    with tempfile.TemporaryDirectory() as home:
        env = os.environ | {"MAZECARVER_HOME": home, "LIBGL_ALWAYS_SOFTWARE": "1"}
        return json.loads(
            subprocess.run([sys.executable, "-c", code], env=env, stdout=subprocess.PIPE, check=True).stdout
        )


def slower(what, ours, theirs, most=None, unit="ms", scale=1000, held_to=None):
    """A target that has not been reached is `held_to` a looser bound, so that getting worse still fails."""
    ratio, cells = ours / theirs, [f"{each * scale:.1f} {unit}" for each in (ours, theirs)]
    target = f"≤ {most}x" * bool(most) + f", held to {held_to}x" * bool(held_to)
    return what, *cells, f"{ratio:.2f}x", target, ratio <= (held_to or most or inf)


def faster(what, ours, theirs, least, held_to=None):
    ratio, cells = theirs / ours, [f"{each * 1000:.1f} ms" for each in (ours, theirs)]
    target = f"≥ {least}x" + f", held to {held_to}x" * bool(held_to)
    return what, *cells, f"{ratio:.1f}x faster", target, ratio >= (held_to or least)


def frames():
    times = probe("frames.scenes")
    for scene, solo, most, held_to in (
        ("four-way watch", "playing, square", 1.3, 2.5),
        ("four solvers", "playing, square", 1.3, 2.5),
        ("lesson", "playing, square", 1.3, 2.5),
        ("race on one board", "playing, square", 1.6, None),
        ("race in four views", "playing 100x60", 1.6, 2.2),
    ):
        (ours, quad), (theirs, their_quad) = times.pop(scene), times[solo]
        yield slower(f"Frame, {scene} / {solo}", ours, theirs * quad / their_quad, most, held_to=held_to)
    for scene, (ours, quad) in times.items():
        most = 1.8 if scene.startswith("title") else 1.5 if scene.startswith("playing") else None
        yield slower(f"Frame, {scene} / quad", ours, quad, most, held_to=2.1 if most == 1.8 else None)


def stalls():
    small = probe("frames.from_launch", "dfs-26x16-1")
    results = {
        name: probe("frames.from_launch", f"{name}-1000x1000-1")
        for name in ALGORITHMS
        if ALGORITHMS[name].max_rooms == 1000**2
    }
    for moment in ("launch to playing", "on H"):
        name = max(results, key=lambda name: results[name][moment] / results[name]["median"])
        yield slower(
            f"Longest frame at 1000x1000, {moment} ({name}) / median playing frame",
            results[name][moment],
            results[name]["median"],
            2,
            held_to=7 if moment == "launch to playing" else 5,
        )
    name = max(results, key=lambda name: results[name]["megabytes"])
    ours, base = results[name]["megabytes"], small["megabytes"]
    yield (
        f"Peak memory, 1000x1000 ({name}) / 26x16",
        f"{ours:.0f} MB",
        f"{base:.0f} MB",
        f"+{ours - base:.0f} MB",
        "≤ +150 MB",
        ours - base <= 150,
    )
    for name in ("dfs", "kruskal", "wilson"):
        yield f"Carving 1000x1000 on screen, {name}", f"{results[name]['seconds']:.0f} s", "", "", "", True
    for name, held_to in (("dfs", None), ("kruskal", None), ("eller", 1.7)):
        code = f"{name}-1000x1000-1"
        turns = [(probe("launch.ready_to_play", code), _stats(code)) for _ in range(3)]
        yield slower(f"Ready to play {code}, show skipped / `stats`", *_medians(turns), 1.3, "s", 1, held_to)


def _stats(code):
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "game", "stats", code], stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def _medians(turns):
    return map(median, zip(*turns, strict=True))


def response():
    count = probe("frames.frames_to_respond")
    yield (
        "Key press to first changed pixel, at 60 and 144 frames a second",
        f"frame {count}",
        "",
        "",
        "frame 1",
        count == 1,
    )
    launches = [[probe(f"launch.{kind}", time.time()) for kind in ("game", "bare")] for _ in range(11)]
    yield slower("Launch to first frame / bare arcade window", *_medians(launches), 1.3)
    shares = probe("launch.processor_use")
    playing = shares.pop("playing")
    for state, share in shares.items():
        most, held_to = {"standing still": (0.3, None), "paused": (0.2, None)}.get(state, (0.2, 0.3))
        yield slower(f"Processor use, {state} / playing", share, playing, most, "%", 100, held_to)


def _best_in_turns(*probes):
    return map(min, zip(*([probe(*each) for each in probes] for _ in range(3)), strict=True))


def peers():
    for name, side, *least in (("dfs", 200, 25, 12), ("prim", 200, 25, 18), ("kruskal", 50, 150)):
        times = _best_in_turns(("carving.ours", name, side, side), ("carving.mazelib", name, side))
        yield faster(f"Carving {side}x{side}, {name} / mazelib", *times, *least)
    times = _best_in_turns(("carving.ours", "dfs", 200, 200), ("carving.example", 200))
    yield faster("Carving 200x200, dfs / arcade's example", *times, 3)
    yield faster(
        "Ready to play at 500x500 / the example's sprites",
        probe("frames.ready_to_play", 500),
        probe("carving.example_sprites", 500),
        10,
    )


def grids():
    by_scene = probe("frames.grid_scenes")
    by_algorithm = {
        name: probe("carving.per_room", name) for name in ("dfs", "prim", "kruskal", "growing-tree")
    }
    for grid in list(GRIDS)[1:]:
        scene, times = max(by_scene.items(), key=lambda pair: pair[1][grid] / pair[1]["square"])
        yield slower(f"Frame, {grid} / square ({scene})", times[grid], times["square"], 1.3)
        name, times = max(by_algorithm.items(), key=lambda pair: pair[1][grid] / pair[1]["square"])
        what, held_to = f"Carving a room, {grid} / square ({name})", 2.3 if grid == "weave" else None
        yield slower(what, times[grid], times["square"], 2, "µs", 1e6, held_to)


def growth():
    for name in ALGORITHMS:
        if name != "wilson" and ALGORITHMS[name].max_rooms == 1000**2:
            sizes = (100, 100), (400, 250), (1000, 1000)
            times = _best_in_turns(*(("carving.ours", name, *size) for size in sizes))
            smaller, larger = max(pairwise(times), key=lambda pair: pair[1] / pair[0])
            yield slower(f"Ten times the rooms, {name}", larger, smaller, 18)


def main():
    parts = {part.__name__: part for part in (frames, stalls, response, peers, grids, growth)}
    if unknown := set(sys.argv[1:]) - set(parts):
        sys.exit(f"no such part: {', '.join(unknown)}; choose from {', '.join(parts)}")
    print("| What / beside | Ours | Beside | Ratio | Target |\n|---|--:|--:|--:|--:|")
    all_met = True
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed game is compiled, as its peers are
    with desktop() as desk:
        os.environ["DISPLAY"] = desk.display
        for name in sys.argv[1:] or parts:
            for *cells, met in parts[name]():
                all_met &= met
                print(f"| {' | '.join(cells)}{'' if met else ', **failed**'} |", flush=True)
    sys.exit(0 if all_met else 1)


main()
