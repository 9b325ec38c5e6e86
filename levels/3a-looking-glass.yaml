name: Looking Glass
description: Step into a portal, and you stand in its twin.
palette: frost
hint_cost: 10

levels:
  - name: Here and There
    algorithm: dfs
    size: 8x5
    portals: 1
    carve_time: 2
    seed: 40

  - name: Short Cuts
    algorithm: growing-tree
    size: 20x12
    portals: 2
    time_limit: 4x par
    seed: 6

  - name: Wormholes
    algorithm: kruskal
    grid: round
    size: 21
    portals: 3
    doors: 1
    time_limit: 4x par
    seed: 5

  - name: Hall of Mirrors
    algorithm: division
    size: 34x20
    portals: 4
    doors: 2
    gems: 6
    time_limit: 4x par
    carve_time: 6
    seed: 38
