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


def slower(what, ours, theirs, most, unit="ms", scale=1000):
    return (
        what,
        f"{ours * scale:.1f} {unit}",
        f"{theirs * scale:.1f} {unit}",
        f"{ours / theirs:.2f}x",
        f"≤ {most}x",
        ours / theirs <= most,
    )


def faster(what, ours, theirs, least):
    return (
        what,
        f"{ours * 1000:.1f} ms",
        f"{theirs * 1000:.0f} ms",
        f"{theirs / ours:.1f}x faster",
        f"≥ {least}x",
        theirs / ours >= least,
    )


def frames():
    times = probe("frames.scenes")
    empty = median(empty for _, empty in times.values())
    small, huge = times.pop("playing 26x16"), times.pop("playing 1000x1000")
    yield (
        *slower("For scale: one textured quad / empty window", times.pop("plain quad")[0], empty, 0)[:4],
        "",
        True,
    )
    for scene in ("four-way watch", "four solvers", "lesson"):
        yield slower(f"Frame, {scene} / playing", times.pop(scene)[0], small[0], 1.3)
    for scene in ("race on one board", "race in four views"):
        yield slower(f"Frame, {scene} / playing", times.pop(scene)[0], small[0], 1.6)
    for scene, (ours, _) in times.items():
        yield slower(f"Frame, {scene} / empty window", ours, empty, 3.5)
    yield slower("Playing frame, 1000x1000 / 26x16", huge[0], small[0], 1.25)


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
            4,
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
    launches = [[probe(f"launch.{kind}", time.time()) for kind in ("game", "bare")] for _ in range(7)]
    yield slower("Launch to first frame / bare arcade window", *map(median, zip(*launches, strict=True)), 1.6)
    playing, paused, unfocused = probe("launch.processor_use")
    yield slower("Processor use, paused / playing", paused, playing, 0.2, "%", 100)
    yield slower("Processor use, unfocused on the watch screen / playing", unfocused, playing, 0.2, "%", 100)


def peers():
    for name, side, least in (("dfs", 200, 15), ("prim", 200, 15), ("kruskal", 50, 150)):
        yield faster(
            f"Carving {side}x{side}, {name} / mazelib",
            probe("carving.ours", name, side, side),
            probe("carving.mazelib", name, side),
            least,
        )
    yield faster(
        "Carving 200x200, dfs / arcade's example",
        probe("carving.ours", "dfs", 200, 200),
        probe("carving.example", 200),
        3,
    )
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
        yield slower(f"Carving a room, {grid} / square ({name})", times[grid], times["square"], 2, "µs", 1e6)


def growth():
    for name in ALGORITHMS:
        if name != "wilson" and ALGORITHMS[name].max_rooms == 1000**2:
            times = [probe("carving.ours", name, *size) for size in ((100, 100), (400, 250), (1000, 1000))]
            smaller, larger = max(pairwise(times), key=lambda pair: pair[1] / pair[0])
            yield slower(f"Ten times the rooms, {name}", larger, smaller, 18)


def main():
    parts = {part.__name__: part for part in (frames, stalls, response, peers, grids, growth)}
    if unknown := set(sys.argv[1:]) - set(parts):
        sys.exit(f"no such part: {', '.join(unknown)}; choose from {', '.join(parts)}")
    print("| What / beside | Ours | Beside | Ratio | Target |\n|---|--:|--:|--:|--:|")
    all_met = True
    with desktop() as desk:
        os.environ["DISPLAY"] = desk.display
        for name in sys.argv[1:] or parts:
            for *cells, met in parts[name]():
                all_met &= met
                print(f"| {' | '.join(cells)}{'' if met else ', missed'} |", flush=True)
    sys.exit(0 if all_met else 1)


main()
