name: Fault Line
description: The walls move. There is always a way out, but it may not be the one that you saw.
palette: slate
hint_cost: 10

levels:
  - name: Cracks
    algorithm: kruskal
    size: 9x5
    loops: 20%
    shifting: 2
    carve_time: 2
    seed: 406

  - name: Epicentre
    former_number: 4
    algorithm: hunt-and-kill
    grid: round
    size: 23
    exit: centre
    shifting: 8
    doors: 2
    portals: 1
    gems: 4
    time_limit: 5x par
    carve_time: 6
    seed: 19

  - name: Tremor
    former_number: 1
    bonus: true
    algorithm: kruskal
    size: 7x5
    shifting: 1.5
    carve_time: 2
    seed: 5

  - name: Aftershock
    former_number: 2
    bonus: true
    algorithm: wilson
    size: 15x10
    shifting: 3
    time_limit: 5x par
    seed: 22

  - name: Loose Tiles
    former_number: 3
    bonus: true
    algorithm: growing-tree
    grid: hex
    size: 16x12
    shifting: 4
    doors: 1
    gems: 3
    time_limit: 5x par
    seed: 15
