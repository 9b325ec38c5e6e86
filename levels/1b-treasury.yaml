name: Treasury
description: Gems are never needed. All of them in one clear earn a star.
palette: rose
carve_time: 3

levels:
  - name: Something Shiny
    algorithm: dfs
    size: 7x5
    gems: 1
    carve_time: 2
    seed: 8

  - name: Buried Treasure
    # Idea: going into each vault and out again takes four digs, and there are three. Dig from one vault into
    # the other.
    digs: 3
    map: |
      ###########################
      #S      ###     ###       #
      # ##### ### ### ### ##### #
      # #####     ###     ##### #
      # ####################### #
      #   #       ###       #   #
      ### # ##### ### ##### # ###
      ### # #####   # ##### # ###
      ### # ##### ### ##### # ###
      #   #       ###       #   #
      # ####################### #
      # #####     ###     ##### #
      # ##### ### ### ### ##### #
      #       ###     ###      E#
      ###########################
    things:
      - gem at 3,3
      - gem at 6,5
      - gem at 8,3
      - gem at 11,5

  - name: The Great Ruby
    former_number: 4
    algorithm: kruskal
    size: 27x19
    gems: 16
    loops: 10%
    time_limit: 7x par
    carve_time: 5
    seed: 38
    shape: |
      ...#######...
      ..#########..
      #############
      #############
      .###########.
      ..#########..
      ...#######...
      ....#####....
      .....###.....

  - name: Magpie
    former_number: 2
    bonus: true
    algorithm: hunt-and-kill
    size: 14x9
    gems: 5
    seed: 26

  - name: Royal Jelly
    former_number: 3
    bonus: true
    algorithm: growing-tree
    grid: hex
    size: 16x12
    gems: 7
    time_limit: 6x par
    seed: 15
