name: High Water
description: The flood spreads from the entrance. Keep moving, and choose well.
palette: tide
flood: 6s
hint_cost: 5

levels:
  - name: Undertow
    # Idea: the corridor that points at the exit winds back to the entrance, where the water is by then.
    carve_time: 2
    flood: 3s
    map: |
      ###########################
      #             #           #
      # ### ##### ### ######### #
      # ### #####     ######### #
      # ### ################### #
      # ###                 ### #
      # ################### ### #
      #S    #   #   #   ### ###E#
      ##### # # # # # # ### #####
      #     # # # # # #     #####
      # ##### # # # # ###########
      # ##### # # # #       #####
      # ##### # # # ####### #####
      #       #   #         #####
      ###########################

  - name: No Way Back
    # Idea: the water closes the way back from the key, so keep the dig to go on from there.
    flood: 4s
    digs: 1
    map: |
      ###############################
      #S        ###     ###         #
      ##### ### ### ### ### ### ### #
      ##### ### ### ### ### ### ### #
      ##### ### ### ### ### ### ### #
      #     ###     ###     ### ### #
      ##### ####################### #
      ##### ####################### #
      ##### ####################### #
      #     ###     ###     ###   # #
      # ####### ### ### ### ### ### #
      # ####### ### ### ### ### ### #
      # ####### ### ### ### ### ### #
      # ### ### ### ### ### ### ### #
      # ### ### ### ### ### ### ### #
      #         ###     ###     ###E#
      ###############################
    things:
      - door between 15,7 and 15,6 with key at 14,5
      - gem at 1,3

  - name: Floodgates
    algorithm: growing-tree
    size: 22x13
    loops: 25%
    gates: 3
    flood: 8s
    seed: 2

  - name: Wet Feet
    former_number: 1
    bonus: true
    algorithm: dfs
    size: 8x5
    flood: 3s
    carve_time: 2
    seed: 20

  - name: Downpour
    former_number: 2
    bonus: true
    algorithm: kruskal
    size: 18x11
    seed: 11

  - name: Whirlpool
    former_number: 3
    bonus: true
    algorithm: dfs
    grid: round
    size: 17
    entrance: centre
    exit: edge
    gems: 2
    flood: 8s
    seed: 8

  - name: Spring Tide
    former_number: 4
    bonus: true
    algorithm: dfs
    grid: hex
    size: 26x17
    doors: 1
    gems: 2
    flood: 10s
    carve_time: 6
    seed: 15
