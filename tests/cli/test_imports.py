"""A command without a window works with no display, and does not wait for libraries that it never uses."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
HEAVY = {"arcade", "pyglet", "yaml", "PIL", "fpdf"}
FOR_LEVEL_FILES = {"yaml", "PIL"}  # a shape may be an image
RUN_AND_LIST_MODULES = """
import atexit, sys
from game.cli import main
atexit.register(lambda: print(*sys.modules, file=sys.stderr))
sys.exit(main())
"""


@pytest.mark.parametrize(
    ("line", "allowed"),
    [
        ("--help", set()),
        ("play --help", set()),
        ("export", set()),
        ("export drawn.txt -o a.svg", set()),
        ("export --count 2 -o a.pdf", {"PIL", "fpdf"}),
        ("export dfs-2x2-1 -o a.png", {"PIL"}),
        ("export dfs-2x2-1 -o a.gif", {"PIL"}),
        ("export --levels tier.yaml --level First", FOR_LEVEL_FILES),
        ("stats --count 2", set()),
        ("check tier.yaml", FOR_LEVEL_FILES),
        ("new-tier", set()),
        ("records", set()),
    ],
)
def test_a_windowless_command_imports_only_the_libraries_that_it_needs(line, allowed, tmp_path):
    (tmp_path / "drawn.txt").write_text("#####\n#S E#\n#####\n")
    (tmp_path / "tier.yaml").write_text("levels:\n  - name: First\n")
    result = subprocess.run(
        [sys.executable, "-c", RUN_AND_LIST_MODULES, *line.split()],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(ROOT), "MAZECARVER_HOME": str(tmp_path / "home")},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stderr
    assert HEAVY & set(result.stderr.split()) <= allowed


def test_the_version_is_shown_without_loading_any_maze_code():
    command = [sys.executable, "-c", RUN_AND_LIST_MODULES, "--version"]
    modules = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stderr.split()
    assert "game.cli.arguments" in modules
    assert "game.maze" not in modules
