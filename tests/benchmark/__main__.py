"""Measures the game beside its peers and the last release, and prints the table of docs/dev/performance.md.

    tests/run benchmark [PART ...]

Every probe runs in a process of its own on a virtual display, with software rendering.
"""

import os
import sys
import tempfile

from tests.benchmark.checkouts import REPOSITORY, Checkout, unpack_release
from tests.benchmark.parts import PARTS
from tests.benchmark.report import report
from tests.desktop import desktop


def main():
    measurements = []
    for name in sys.argv[1:] or PARTS:
        if name not in PARTS:
            sys.exit(f"There is no part called {name}. Choose from {', '.join(PARTS)}.")
        measurements += PARTS[name]

    with tempfile.TemporaryDirectory() as folder, desktop() as desk:
        os.environ["DISPLAY"] = desk.display
        ours = Checkout(REPOSITORY)
        release = unpack_release(folder)
        ours.compile()
        release.compile()
        return report(measurements, ours, release)


sys.exit(main())
