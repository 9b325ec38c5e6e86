"""Runs the built program's commands with no Python on the path. The window is left to the tests."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[2] / ".build" / "Mazecarver"
PROGRAM_NAMES = {"win32": "mazecarver-console.exe", "darwin": "Mazecarver.app/Contents/MacOS/mazecarver"}
PROGRAM = FOLDER / PROGRAM_NAMES.get(sys.platform, "mazecarver")
FIRST_BYTES = {"pdf": b"%PDF", "png": b"\x89PNG", "gif": b"GIF8", "svg": b"<", "json": b"{"}


def run(home: Path, *arguments: str) -> bytes:
    """Run the program in the folder `home`, and return what it printed."""
    environment = os.environ | {"PATH": str(home), "MAZECARVER_HOME": str(home)}
    return subprocess.check_output([PROGRAM, *arguments], cwd=home, env=environment)


def try_commands(home: Path) -> None:
    run(home, "new-tier")
    assert run(home, "check").startswith(b"Tier ")
    for ending, first_bytes in FIRST_BYTES.items():
        run(home, "export", "prim-6x4-1", "-o", f"maze.{ending}")
        assert (home / f"maze.{ending}").read_bytes().startswith(first_bytes), ending
    run(home, "export", "maze.png", "--title", "미로", "-o", "again.pdf")
    run(home, "export", "--count", "2", "--size", "5x4", "-o", "booklet.pdf")
    assert b"prim" in run(home, "stats", "--algorithm", "prim", "--size", "5x4")
    assert json.loads(run(home, "records", "--json")) == []


def check_licences() -> None:
    for name in ("arcade", "chipmunk", "fonts", "fpdf2", "gpl-3", "pillow", "python", "python-parts"):
        assert (FOLDER / "licences" / f"{name}.txt").read_text("utf-8").strip(), name


def check_files_for_the_window() -> None:
    """Only arcade's hook adds these, and no command would miss them."""
    assert any(FOLDER.rglob("arcade/resources/system/shaders/*.glsl"))


def check_links() -> None:
    dangling = [path for path in FOLDER.rglob("*") if not path.exists()]
    assert not dangling, dangling


with tempfile.TemporaryDirectory() as folder:
    try_commands(Path(folder))
check_licences()
check_files_for_the_window()
check_links()
print(f"{PROGRAM} works")
