"""Runs the built program's commands with no Python on the path. The window is left to the tests."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

PROGRAMS = {"win32": "mazecarver-console.exe", "darwin": "Mazecarver.app/Contents/MacOS/mazecarver"}
PROGRAM = Path(__file__).resolve().parents[2] / ".build/Mazecarver" / PROGRAMS.get(sys.platform, "mazecarver")
STARTS = {"pdf": b"%PDF", "png": b"\x89PNG", "gif": b"GIF8", "svg": b"<", "json": b"{"}

with tempfile.TemporaryDirectory() as home:

    def run(*arguments):
        env = os.environ | {"PATH": home, "MAZECARVER_HOME": home}
        return subprocess.check_output([PROGRAM, *arguments], cwd=home, env=env)

    run("new-tier")
    run("check")
    for ending, start in STARTS.items():
        run("export", "prim-6x4-1", "-o", f"maze.{ending}")
        assert Path(home, f"maze.{ending}").read_bytes().startswith(start), ending
    run("export", "maze.png", "--title", "미로", "-o", "again.pdf")
    assert json.loads(run("records", "--json")) == []
print(f"{PROGRAM} works")
