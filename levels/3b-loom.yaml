name: Loom
description: Corridors pass over and under each other.
grid: weave
palette: loom
hint_cost: 10

levels:
  - name: Over and Under
    algorithm: dfs
    size: 7x5
    carve_time: 3
    seed: 12

  - name: Warp and Weft
    algorithm: kruskal
    size: 26x15
    loops: 20%
    gates: 4
    time_limit: 4x par
    seed: 2

  - name: Basketwork
    former_number: 2
    bonus: true
    algorithm: kruskal
    size: 18x11
    time_limit: 4x par
    seed: 25

  - name: Loose Threads
    former_number: 3
    bonus: true
    algorithm: growing-tree
    size: 22x13
    portals: 1
    gems: 5
    time_limit: 5x par
    seed: 27

  - name: The Gordian Knot
    former_number: 4
    bonus: true
    algorithm: dfs
    size: 32x19
    doors: 2
    gems: 4
    exit: centre
    time_limit: 4x par
    carve_time: 8
    seed: 10
