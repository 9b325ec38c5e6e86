"""What the built program runs."""

import multiprocessing
import sys

from game.cli import main

multiprocessing.freeze_support()  # A worker process starts as this same program.
sys.exit(main())
