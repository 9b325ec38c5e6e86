"""A worker process builds the same maze as the game itself, and leaves nothing behind."""

import subprocess
import sys
import time
from multiprocessing import active_children
from pathlib import Path

import pytest

from game.errors import InputError
from game.maze.codes import parse_code
from game.maze.generate.build import build
from game.maze.generate.worker import build_in_worker
from game.maze.log.log import Log
from game.maze.work import Job, finish
from tests.desktop import wait_for


def begun(code):
    recipe = parse_code(code)
    return build_in_worker(recipe, carving := Log(recipe.lay_out())), carving


def patiently(work):
    return finish(work, lambda _: time.sleep(0.005))


def built_here(code):
    recipe = parse_code(code)
    return finish(build(recipe, carving := Log(recipe.lay_out()))), carving


@pytest.mark.parametrize("code", ["kruskal-130x100-3-loops5-doors2-portals1-gems4", "wilson-60x60-1-weave"])
def test_its_log_and_its_maze_are_the_same(code):
    (work, carving), (maze, own) = begun(code), built_here(code)
    apart = patiently(work)
    assert (apart, apart.route, apart.depths, apart.steps) == (maze, maze.route, maze.depths, maze.steps)
    assert (carving.columns, carving.complete, carving.abandoned) == (own.columns, True, False)


def test_a_skipped_show_is_logged_no_further():
    (work, carving), (maze, own) = begun("dfs-200x200-1"), built_here("dfs-200x200-1")
    carving.abandoned = True
    assert patiently(work) == maze
    assert len(carving.entries) < len(own.entries) / 10 and carving.progress > 0.99


def test_work_that_is_dropped_ends_its_process():
    work, _ = begun("wilson-1000x1000-1")
    next(work)
    (process,) = active_children()
    del work
    assert wait_for(lambda: process.exitcode, "the process to end") < 0


def test_a_cancelled_job_ends_its_process_although_the_job_is_still_held():
    work, _carving = begun("wilson-1000x1000-1")
    job = Job(work)
    job.run(seconds=1)
    (process,) = active_children()
    job.cancel()
    assert wait_for(lambda: process.exitcode, "the process to end") < 0
    assert (job.done, job.result) == (True, None)


BUILD_IN_A_WORKER = """
import os
import sys

sys.path.insert(0, {root!r})
from game.maze.codes import parse_code
from game.maze.generate import worker
from game.maze.log.log import Log
from game.maze.work import finish

if __name__ == "__main__":
    worker.build = None  # This process may not step in for a worker that has failed.
    recipe = parse_code("dfs-9x1-1")
    maze = finish(worker.build_in_worker(recipe, Log(recipe.lay_out())))
    print(maze.steps, os.path.basename(os.getcwd()))
"""


@pytest.mark.parametrize("flags", [[], ["-E"]])
def test_no_process_imports_from_the_current_folder(tmp_path, flags):
    script = tmp_path / "command.py"
    script.write_text(BUILD_IN_A_WORKER.format(root=str(Path(__file__).parents[2])), encoding="utf-8")
    folder = tmp_path / "homework"
    folder.mkdir()
    for module in ("socket", "signal", "pickle", "multiprocessing"):
        (folder / f"{module}.py").write_text("print('ran', __file__)")
    # The resource tracker shares these pipes, so this waits for that process too.
    done = subprocess.run(
        [sys.executable, *flags, script], cwd=folder, capture_output=True, text=True, timeout=60
    )
    assert (done.stdout, done.stderr) == ("8 homework\n", "")


def test_the_maze_is_built_here_if_that_process_is_killed():
    work, carving = begun("prim-200x200-1")
    while not carving.last_step:
        next(work)
    active_children()[0].kill()
    assert patiently(work) == built_here("prim-200x200-1")[0]


def test_a_fault_in_the_recipe_is_told_once(capfd):
    with pytest.raises(InputError, match="door"):
        patiently(begun("dfs-9x1-1-doors3")[0])
    assert not capfd.readouterr().err
