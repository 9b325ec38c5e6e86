name: Daedalus
description: The maker’s own mazes ask for all that you have learnt.
palette: {background: "#100c1e", wall: "#2b2148", corridor: "#f7e9c4"}
hints: 2
hint_cost: 10
carve_time: 5

levels:
  - name: Master Switch
    # Idea: two digs get round two of the three gates. Spend both on the sealed lever instead.
    carve_time: 3
    digs: 2
    map: |
      ###################################
      #     #####                   #####
      # ### ##### ################# #####
      # ###     # #             ### #####
      # ### ####### ############### #####
      # ### #######                 #####
      ##### #############################
      ##### ##### # #####################
      ##### ##### # #####################
      #S                               E#
      ### ############### # ### #########
      ### ############### # ### #########
      ### ##################### #########
      #   #   #   ### ######### ###     #
      # ### # # # ### ######### ####### #
      # ### # # # ### ###       ####### #
      # ### # # # ### ### ############# #
      #     #   #     ###               #
      ###################################
    things:
      - gate from 7,5 to 6,5
      - gate from 11,5 to 10,5
      - gate from 15,5 to 14,5
      - lever at 11,3
      - gem at 13,2
      - gem at 8,7
      - gem at 15,7

  - name: Let Him Sleep
    # Idea: the near key opens his door. Fetch the far key from its dead end first, while he is still locked
    # in.
    minotaur: 5
    map: |
      ###############################
      # #     #               #    E#
      # # ### # ####### # ##### ### #
      # # # # # ####### # # # # # # #
      # # # # # ####### # # # # # ###
      #   #   # ####### # #     #   #
      ##### ### ####### ####### # # #
      #S        #######         # # #
      ### ##### ####### ####### ### #
      # # # #   ####### #   # #     #
      # # # # # ####### # ### ##### #
      #   # # #           #         #
      # # # # ############# #########
      # # #   # #   #       #       #
      ### # ### # ############### # #
      #   #   # #       # #       # #
      # # ##### # ##### # ######### #
      # #         #                 #
      ###############################
    things:
      - door between 11,4 and 10,4 with key at 3,2
      - door between 13,1 and 13,2 with key at 12,9
      - minotaur at 12,4

  - name: Clockwork
    algorithm: wilson
    exit: opposite
    size: 26x15
    doors: 2
    portals: 1
    digs: 1
    gates: 4
    time_limit: 4x par
    seed: 9

  - name: Icarus
    algorithm: growing-tree
    grid: round
    size: 19
    entrance: centre
    exit: edge
    loops: 20%
    portals: 1
    gates: 2
    flood: 10s
    seed: 9

  - name: Daylight
    # Idea: he starts at your heels, so there is no turning back. Take the long side of each fork, for the key
    # and then the lever, and keep the dig for the last wall.
    carve_time: 7
    minotaur: 5.5
    digs: 1
    map: |
      #######################################################
      #     # #             #   #             #     #########
      # ##### # ####### ##### # # ########### ##### #########
      # #   # # #     #       # #           # # #   #########
      # # # # # # ##### ####### # ##### ### # # # ###########
      # # #       #   #       # # ##### #   # # #   #########
      # ### ####### ### ##### ### ##### ##### # ### #########
      #   #         #   #####   # ###   #   # # #   #########
      # ### ######### # ##### ### ### ### ### # # ###########
      #   #     #   # # ##### #   ### #   #   #   # #########
      # ### ### # # # # ##### # # ### ### # # # ### #########
      # # #   #   # # # ##### # # ###   # # # # #   #########
      # # # # ##### # # ##### ### ### ### # ### # # #########
      #S#   #   #   # # ###   #   ###     # # # # #     #  E#
      # ### ### ### ### ### # # # ##### ### # # # # #########
      # #   # #   #   # ### # # # ##### #   # #   # #########
      # # # # ### ##### ### ##### ##### # # # ##### #########
      # # #     # #           # # ##### # # #     # #########
      # ####### # # ######### # # ##### ### # ##### #########
      #   #   # # #     # # #   #         # #       #########
      # # ### # # # # ### # # ### ######### # ##### #########
      # #     # # # # #   # # #   #       # # #     #########
      # ####### ### ### ### # # # # # ##### ####### #########
      #     #   # # #   #     # # # #               #########
      # ####### # # # ########### ################# #########
      #         #                               #   #########
      #######################################################
    things:
      - minotaur at 3,1
      - door between 11,13 and 10,13 with key at 12,5
      - lever at 16,5
      - gate from 19,1 to 18,1
