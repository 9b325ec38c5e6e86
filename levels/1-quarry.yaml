name: Quarry
description: You carry a pick. Few walls are worth a swing, so look first.
palette: {background: "#17120c", wall: "#3b2d1c", corridor: "#efe3cb"}
carve_time: 3

levels:
  - name: First Cut
    # Idea: no corridor leads to the exit, so the player has to dig where the two halves touch.
    carve_time: 2
    digs: 1
    map: |
      ###################
      #S      ###       #
      ####### ### ##### #
      # #     ### #     #
      # # ####### # #####
      #         # #     #
      # ######### ##### #
      # #     ### #   # #
      # # # # ### # # # #
      #   # #   #   #  E#
      ###################

  - name: Thin Wall
    # Idea: the corridor that points at the exit ends in a poor dig. The good one lies behind the entrance.
    digs: 1
    map: |
      ###########################
      #                         #
      ##### ################### #
      # ### #   #   #   #   ### #
      # ### # # # # # # # # ### #
      # ###   #   #   #   # ### #
      # ################### ### #
      # ################### ### #
      # ################### ### #
      #    S              # ###E#
      ##### ############### #####
      #     #   #   #       #####
      # # ### # # # # ###########
      # #   # # # # #       #####
      # ##### # # # ####### #####
      #       #   #         #####
      ###########################

  - name: Two Picks
    algorithm: dfs
    size: 14x9
    exit: opposite
    digs: 2
    seed: 5

  - name: The Deep Seam
    algorithm: hunt-and-kill
    size: 20x12
    exit: opposite
    digs: 3
    seed: 2
