name: Sluice
description: A gate lets you through one way. A lever turns every gate round.
palette: {background: "#081816", wall: "#16382f", corridor: "#e2f3e6"}
hint_cost: 5
carve_time: 3

levels:
  - name: One Way
    # Idea: the straight way ends at a gate that points back. The loop below it runs over the lever.
    carve_time: 2
    map: |
      ###################
      # #               #
      # ##### ###########
      #S               E#
      ### # ##### #######
      #   # #     #     #
      ##### ##### # ### #
      #   #     # # #   #
      # # # ##### ### ###
      # # #         # # #
      # # ####### # # # #
      # #         #     #
      ###################
    things:
      - gate from 8,2 to 7,2
      - gate from 3,3 to 3,4
      - lever at 5,5

  - name: Hands Off
    # Idea: the straight way runs over the levers that shut a gate, and past the one that opens a gate.
    map: |
      ###############################
      #####             #####       #
      ##### ################# #######
      ###     #############     #####
      ### ### ############# ### #####
      #S                           E#
      # ########### ### ########### #
      # ###########     ########### #
      # ########################### #
      # ###     ###########     ### #
      # ### ### ########### ### ### #
      # ### ### ###     ### ### ### #
      # ### ### ### ### ### ### ### #
      #     ###     ###     ###     #
      ###############################
    things:
      - lever at 3,3
      - gate from 5,3 to 6,3
      - lever at 8,4
      - gate from 11,3 to 10,3
      - lever at 12,3
      - gate from 14,3 to 13,3
      - gem at 9,1

  - name: Bull Pen
    # Idea: either lever opens the way out, and also his pen. Walk past the pen first, and pull the far one.
    minotaur: 5
    map: |
      ###################################
      #             #         #       # #
      ############# # ####### # # ### # #
      #S            # #         # # # # #
      ##### ### ####### ####### # # ### #
      # #   # # #     # # #     # # #   #
      # # # # # # ### # # # ### ### ### #
      # # # # #   #   # #   # #       # #
      # # # # # ### ### ##### # ##### # #
      # # # #   #   #     #   # #   # # #
      # ### ### # ### # ### ### ### # # #
      # #   #   #   # #   # # # # #   # #
      # # # # # ####### # # # # # ##### #
      #   # # #         #   #          E#
      ############# #####################
      ############# #####################
      ############# #####################
      #########         #################
      ######### ####### #################
      ######### ####### #################
      ######### ####### #################
      #########         #################
      ###################################
    things:
      - lever at 3,4
      - gate from 7,7 to 7,8
      - minotaur at 7,9
      - lever at 15,2
      - gate from 13,7 to 13,6

  - name: Millrace
    algorithm: kruskal
    size: 22x13
    loops: 30%
    gates: 4
    time_limit: 4x par
    seed: 1
