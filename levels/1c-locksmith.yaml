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

  - name: Lockpick
    # Idea: one dig gets round either door. The first door’s key is close by, so keep the dig for the second.
    digs: 1
    map: |
      ###########################
      ###     #####           ###
      ### ######### ######### ###
      ### ######### ######### ###
      ### ################### ###
      ### ### # ####### # ### ###
      ### ### # ####### # ### ###
      #S                       E#
      ############# #############
      ############# #############
      ############# #############
      #             ###     #####
      # ######### ##### ### #####
      # ##### ### ##### ### #####
      # ##### ### ##### ### #####
      #       ###       ###     #
      ###########################
    things:
      - door between 5,4 and 4,4 with key at 4,1
      - door between 10,4 and 9,4 with key at 13,8
      - gem at 7,2
      - gem at 4,7

  - name: Safecracker
    algorithm: wilson
    size: 22x13
    exit: opposite
    doors: 2
    gems: 3
    digs: 1
    seed: 3

  - name: Two Keys
    former_number: 2
    bonus: true
    algorithm: growing-tree
    size: 15x10
    doors: 2
    seed: 7

  - name: Pickpocket
    former_number: 3
    bonus: true
    algorithm: wilson
    grid: hex
    size: 17x12
    doors: 2
    gems: 4
    time_limit: 4x par
    seed: 35

  - name: The Keep
    former_number: 4
    bonus: true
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
