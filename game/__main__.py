"""Lets `python -m game` run the `mazecarver` command."""

import sys

from game.cli import main

sys.exit(main())
