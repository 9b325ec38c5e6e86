name: High Water
description: The flood spreads from the entrance. Keep moving, and choose well.
palette: tide
flood: 6s
hint_cost: 5

levels:
  - name: Wet Feet
    algorithm: dfs
    size: 8x5
    flood: 3s
    carve_time: 2
    seed: 20

  - name: Downpour
    algorithm: kruskal
    size: 18x11
    seed: 11

  - name: Whirlpool
    algorithm: dfs
    grid: round
    size: 17
    entrance: centre
    exit: edge
    gems: 2
    flood: 8s
    seed: 8

  - name: Spring Tide
    algorithm: dfs
    grid: hex
    size: 26x17
    doors: 1
    gems: 2
    flood: 10s
    carve_time: 6
    seed: 15
