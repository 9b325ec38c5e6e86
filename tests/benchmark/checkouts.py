"""The two copies of the game that the benchmark measures: this one, and the last release.

Each is measured by its own probes, since the modules under `game` may move between releases. So a probe
keeps its name, and the meaning of what it returns.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from math import nan
from pathlib import Path

LAST_RELEASE = "59db4e7"
REPOSITORY = Path(__file__).parents[2]


@dataclass(frozen=True)
class Checkout:
    folder: Path

    def probe(self, name, *arguments):
        """Call a function of tests/benchmark, such as `frames.scenes`, in a process of its own."""
        module, function = name.split(".")
        program = (
            f"import json, tests.benchmark.{module} as probes\n"
            f"print(json.dumps(probes.{function}(*{arguments!r})))"
        )
        return json.loads(self._python("-c", program))

    def time_command(self, *words):
        start = time.perf_counter()
        self._python("-m", "game", *words)
        return time.perf_counter() - start

    def yardstick(self, measure, *arguments):
        """Measure what a row is set beside, such as another library."""
        return measure(*arguments)

    def compile(self):
        """An installed game is compiled, as its peers are."""
        self._python("-m", "compileall", "-q", "game", "tests/benchmark")

    def _python(self, *arguments):
        with tempfile.TemporaryDirectory() as home:
            settings = {"MAZECARVER_HOME": home, "PYTHONPATH": str(self.folder), "LIBGL_ALWAYS_SOFTWARE": "1"}
            done = subprocess.run(
                [sys.executable, *arguments],
                cwd=self.folder,
                env=os.environ | settings,
                stdout=subprocess.PIPE,
                check=True,
            )
        return done.stdout


class Release(Checkout):
    def yardstick(self, measure, *arguments):
        """Only the release's own costs are used, so no time is spent on its yardsticks."""
        return nan


def unpack_release(folder):
    """Write the last release into an empty folder, from the repository's history."""
    archive = subprocess.run(["git", "archive", LAST_RELEASE], cwd=REPOSITORY, stdout=subprocess.PIPE)
    if archive.returncode != 0:
        sys.exit(f"The benchmark needs a git clone that holds the last release, {LAST_RELEASE}.")
    subprocess.run(["tar", "-x"], cwd=folder, input=archive.stdout, check=True)
    return Release(Path(folder))
