name: Orbit
description: Rings round a centre. A held key runs right round the bend.
grid: round
palette: orbit
exit: centre
hint_cost: 5

levels:
  - name: Small Moon
    algorithm: dfs
    size: 7
    carve_time: 2
    seed: 2

  - name: Escape Velocity
    algorithm: growing-tree
    size: 17
    entrance: centre
    exit: edge
    time_limit: 4x par
    seed: 23

  - name: Airlocks
    algorithm: kruskal
    size: 19
    doors: 2
    gems: 4
    time_limit: 4x par
    seed: 17

  - name: Event Horizon
    algorithm: wilson
    size: 31
    doors: 1
    gems: 6
    time_limit: 4x par
    carve_time: 8
    seed: 39
