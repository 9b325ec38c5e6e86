name: Locksmith
description: Every door has a key with the same sign, somewhere on your side of it.
palette: brass
carve_time: 3

levels:
  - name: One Key
    algorithm: kruskal
    size: 7x5
    doors: 1
    carve_time: 2
    seed: 28

  - name: Two Keys
    algorithm: growing-tree
    size: 15x10
    doors: 2
    seed: 7

  - name: Pickpocket
    algorithm: wilson
    grid: hex
    size: 17x12
    doors: 2
    gems: 4
    time_limit: 4x par
    seed: 35

  - name: The Keep
    algorithm: hunt-and-kill
    size: 26x18
    doors: 4
    gems: 5
    entrance: 1,18
    time_limit: 4x par
    carve_time: 5
    seed: 9
    shape: |
      ##.##...##.##
      #####...#####
      #####.#.#####
      #############
      #############
      #############
      #############
      #############
      #############
