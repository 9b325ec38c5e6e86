# yaml-language-server: $schema=tier.schema.json
#
# A tier of your own. Change it and save it: the running game picks it up at once.
# `mazecarver check` with this file's path lists its levels, or its mistakes.
# Indent with spaces. A line that starts with # is a comment, like this one.

name: "My Tier"
description: A line for the level screen.

# Keys up here hold for every level, unless the level has its own.
size: 20x12            # rooms across and down, up to 1000x1000
time_limit: 3x par     # or 90s, 1:30, none
hint_cost: 5s          # added to the clock each time H shows the path

levels:
  # Each level starts with a dash, and its keys line up below the first.
  - name: My First Maze
    # dfs, prim, kruskal, wilson, aldous-broder, hunt-and-kill, growing-tree,
    # weighted-prim, weighted-kruskal, boruvka, growing-forest, origin-shift, blobby,
    # eller, division, sidewinder or binary-tree
    algorithm: dfs
    seed: 1            # the same maze every time; leave it out for a new one

  - name: My Heart
    algorithm: wilson  # the last four algorithms above cannot carve a shape
    size: 27x21
    seed: 2
    # After the |, draw # for rooms and . for outside, all in one piece.
    # The drawing is stretched to the size. A picture works too: shape: cat.png
    shape: |
      .###.###.
      #########
      #########
      .#######.
      ..#####..
      ...###...
      ....#....

  - name: My Fog Bank
    algorithm: kruskal
    fog: 4             # how many rooms far you see
    loops: 20%         # of the dead ends are opened up
    min_route: 30      # steps from entrance to exit, at least
    hints: 2           # or unlimited
    hint_time: 3s      # how long the path stays, or forever
    speed: 8           # rooms per second
    carve_time: 2s

  - name: My Whirlpool
    grid: round        # square, hex, triangle, round or weave
    entrance: corner   # or centre, random, far; off the round grid also a column and row: 3,7
    exit: centre       # or furthest, edge, opposite

  - name: My Treasure Hunt
    algorithm: kruskal
    palette: tide      # or paper, honey, rose, brass, orbit, sand, frost, loom, slate
    doors: 2           # up to 4, each with its key
    portals: 1         # up to 4 pairs
    gems: 5
    shifting: 1        # wall moves a second; or instead a head start on the water, flood: 8s

  - name: My Drawing
    # S is the entrance and E the exit. A file works too: map: maze.txt
    map: |
      ###########
      #S  #     #
      ### # ### #
      #   # #E# #
      # ### # # #
      #     #   #
      ###########
    # A place is a column and a row of rooms. There are also portals, gates, levers and the minotaur:
    # portal between 1,2 and 5,1 / gate from 3,1 to 4,1 / lever at 1,3 / minotaur at 5,3
    things:
      - gem at 3,1
      - door between 4,3 and 5,3 with key at 1,3
