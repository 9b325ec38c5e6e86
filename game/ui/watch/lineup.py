"""What the watch screen shows unless it is told otherwise. The command line needs this before any window."""

MOST_PANES = 4
USUAL_ALGORITHMS = ("dfs", "prim", "kruskal")
USUAL_SIZES = {1: (38, 15), 2: (24, 18), 3: (18, 20), 4: (14, 20)}  # by the number of panes
