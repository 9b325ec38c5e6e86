name: Honeycomb
description: Six ways out of every room.
grid: hex
palette: honey
carve_time: 3

levels:
  - name: Six Ways
    algorithm: dfs
    size: 6x5
    carve_time: 2
    seed: 8

  - name: Wax
    algorithm: growing-tree
    size: 15x11
    seed: 40

  - name: Swarm
    algorithm: kruskal
    size: 20x14
    loops: 15%
    time_limit: 4x par
    seed: 40

  - name: The Queen’s Room
    algorithm: wilson
    size: 23x25
    exit: centre
    time_limit: 4x par
    carve_time: 6
    seed: 38
    shape: |
      ....##....
      ..######..
      ##########
      ##########
      ##########
      ##########
      ##########
      ##########
      ..######..
      ....##....
