name: Orbit
description: Rings round a centre. A held key runs right round the bend.
grid: round
palette: orbit
exit: centre
hint_cost: 5

levels:
  - name: Lift-Off
    algorithm: kruskal
    size: 9
    loops: 20%
    carve_time: 2
    seed: 19

  - name: Airlocks
    former_number: 3
    algorithm: kruskal
    size: 19
    doors: 2
    gems: 4
    time_limit: 4x par
    seed: 17

  - name: Taurus
    algorithm: dfs
    size: 19
    loops: 45%
    minotaur: 6
    seed: 59

  - name: Small Moon
    former_number: 1
    bonus: true
    algorithm: dfs
    size: 7
    carve_time: 2
    seed: 2

  - name: Escape Velocity
    former_number: 2
    bonus: true
    algorithm: growing-tree
    size: 17
    entrance: centre
    exit: edge
    time_limit: 4x par
    seed: 23

  - name: Event Horizon
    former_number: 4
    bonus: true
    algorithm: wilson
    size: 31
    doors: 1
    gems: 6
    time_limit: 4x par
    carve_time: 8
    seed: 39
