name: Looking Glass
description: Step into a portal, and you stand in its twin.
palette: frost
hint_cost: 10

levels:
  - name: Islands
    # Idea: only portals join the four islands, and the nearest portal starts the long way round.
    carve_time: 2
    map: |
      ###########################
      #S        ### #   #       #
      ### ######### # # # ##### #
      #   #     ### # # # #     #
      # ### ### ### # # # # #####
      #     #   ###   #   #     #
      ###########################
      ###########################
      ###########################
      #         ### #   #       #
      ##### ####### # # # ##### #
      #     #   ### # # # #     #
      # ####### ### # # ### ### #
      #         ###   #       #E#
      ###########################
    things:
      - portal between 5,1 and 7,1
      - portal between 4,3 and 1,5
      - portal between 13,3 and 7,5
      - portal between 5,5 and 10,6
      - gem at 4,6

  - name: Vanishing Act
    algorithm: growing-tree
    size: 22x13
    loops: 20%
    portals: 2
    minotaur: 5
    seed: 82

  - name: Hall of Mirrors
    former_number: 4
    algorithm: division
    size: 34x20
    portals: 4
    doors: 2
    gems: 6
    time_limit: 4x par
    carve_time: 6
    seed: 38

  - name: Here and There
    former_number: 1
    bonus: true
    algorithm: dfs
    size: 8x5
    portals: 1
    carve_time: 2
    seed: 40

  - name: Short Cuts
    former_number: 2
    bonus: true
    algorithm: growing-tree
    size: 20x12
    portals: 2
    time_limit: 4x par
    seed: 6

  - name: Wormholes
    former_number: 3
    bonus: true
    algorithm: kruskal
    grid: round
    size: 21
    portals: 3
    doors: 1
    time_limit: 4x par
    seed: 5
