name: Dunes
description: Three ways out of every room. Left and right lead along a row.
grid: triangle
palette: sand
hint_cost: 5

levels:
  - name: Three Ways
    algorithm: dfs
    size: 9x4
    carve_time: 2
    seed: 32

  - name: Mirage
    algorithm: kruskal
    size: 26x10
    loops: 20%
    time_limit: 4x par
    seed: 3

  - name: Tomb Robber
    algorithm: dfs
    size: 30x11
    exit: opposite
    doors: 1
    gems: 3
    digs: 1
    time_limit: 4x par
    seed: 34

  - name: Sandstorm
    former_number: 3
    bonus: true
    algorithm: growing-tree
    size: 26x10
    fog: 7
    gems: 4
    time_limit: 5x par
    seed: 4

  - name: The Pyramid
    former_number: 4
    bonus: true
    algorithm: wilson
    size: 39x19
    doors: 3
    gems: 5
    time_limit: 4x par
    carve_time: 7
    seed: 6
    shape: |
      ......#......
      .....###.....
      ....#####....
      ...#######...
      ..#########..
      .###########.
      #############
