# A tier is one YAML file. Tiers appear in the order of their file names.
# `mazecarver new-tier` starts one of your own, and docs/levels.md lists every key.

name: Easy
description: Walk from lime to blue. Take as long as you like.

# A key up here is the default for every level below.
size: 12x8          # width x height, in rooms
time_limit: none    # take as long as you like
hints: unlimited    # how often H may show the path
hint_cost: 0        # seconds that each hint adds to the clock
countdown: false    # the clock waits for the first move
carve_time: 3       # seconds that the carving takes

levels:
  - name: First Steps
    algorithm: dfs  # left and right on the level screen choose another
    seed: 20        # the same seed always gives the same maze; leave it out for a new one each time

  - name: Seedling
    algorithm: prim
    size: 16x10     # a level's own key beats the tier's
    seed: 10

  - name: Pebbles
    algorithm: kruskal
    size: 14x9
    seed: 24

  - name: Heads or Tails
    bonus: true     # off the main path: it stays playable, and Next passes it by
    algorithm: binary-tree
    size: 18x11
    seed: 2

  - name: Sweetheart
    bonus: true
    algorithm: growing-tree
    size: 19x15
    seed: 4
    # A shape is stretched to the size: # is a room, and . is outside.
    shape: |
      ...####.....####...
      .########.########.
      ###################
      ###################
      ###################
      ###################
      .#################.
      ..###############..
      ...#############...
      ....###########....
      .....#########.....
      ......#######......
      .......#####.......
      ........###........
      .........#.........

  - name: Desert Track
    bonus: true
    algorithm: sidewinder
    size: 20x12
    seed: 23
