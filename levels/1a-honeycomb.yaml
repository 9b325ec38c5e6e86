name: Honeycomb
description: Six ways out of every room.
grid: hex
palette: honey
carve_time: 3

levels:
  - name: Waggle Dance
    algorithm: kruskal
    size: 7x6
    loops: 20%
    carve_time: 2
    seed: 4

  - name: Cut Comb
    algorithm: growing-tree
    size: 16x12
    digs: 1
    seed: 2

  - name: Six Ways
    former_number: 1
    bonus: true
    algorithm: dfs
    size: 6x5
    carve_time: 2
    seed: 8

  - name: Wax
    former_number: 2
    bonus: true
    algorithm: growing-tree
    size: 15x11
    seed: 40

  - name: Swarm
    former_number: 3
    bonus: true
    algorithm: kruskal
    size: 20x14
    loops: 15%
    time_limit: 4x par
    seed: 40

  - name: The Queen’s Room
    former_number: 4
    bonus: true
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
