name: Labyrinth
description: The Minotaur is slower than you. Lead him round a loop.
palette: {background: "#1c0d0f", wall: "#3a1a1c", corridor: "#f6e6d2"}
carve_time: 3

levels:
  - name: Horns
    # Idea: whoever runs straight across the brow meets him. Let him come along it, and go round the chin.
    carve_time: 2
    minotaur: 3
    map: |
      ###########################
      #S#######################E#
      # ####################### #
      # ####################### #
      # ####################### #
      #                         #
      ####### ### ### ### #######
      ####### ### ### ### #######
      ####### ########### #######
      #######   #######   #######
      ######### ####### #########
      ######### # ### # #########
      ######### # ### # #########
      #########         #########
      ###########################

  - name: Blind Alley
    # Idea: there is no loop, and an early dig comes out in front of him. Wait in the alley until he has
    # passed the thin wall.
    minotaur: 5
    digs: 1
    map: |
      ###########################
      #     ###         ### ###E#
      # ### ### ####### ### ### #
      # ### ### ####### ### ### #
      # ####### ####### ### ### #
      # ####### ###   # ### ### #
      # ####### ### ### ### ### #
      #S        ### ### ### ### #
      # ### ####### ### ### ### #
      # ### ####### ### ### ### #
      # ### ####### ### ### ### #
      # ### ### ### ### ### ### #
      # ### ### ### ### ### ### #
      # ###         ###         #
      ###########################

  - name: Ring of Stone
    algorithm: dfs
    size: 11x7
    loops: 50%
    minotaur: 4
    seed: 1

  - name: Back Door
    # Idea: the only loop lies behind the entrance, so the way out starts with a retreat.
    minotaur: 5
    map: |
      #################################
      #   #     #               #     #
      ### ##### ##### ######### # ### #
      #       #     #         #   #   #
      # ##### ##### ### # ### ##### ###
      # ##### #   # # # #   # #   # # #
      # ##### # ### # # ### # ### # # #
      # ##### #     # # #   # #   # # #
      # ##### # ##### # ##### # # ### #
      # #####    S      #     # #    E#
      # ##### ########### ### ### # ###
      # #####     # #   #   # #   # # #
      # ##### ##### # # ##### # # # # #
      # #####       # #     # # # # # #
      # ##### ######### ### # ### # # #
      #               #   # #     # # #
      ############# # ##### # ##### # #
      #             #       # #       #
      #################################

  - name: His Hall
    algorithm: wilson
    size: 20x12
    loops: 40%
    minotaur: 5
    seed: 1
