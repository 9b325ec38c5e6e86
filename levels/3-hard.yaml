name: Hard
description: Longer routes, and few hints.
size: 38x22
time_limit: 3.5x par
hints: 3            # a count, or unlimited
hint_cost: 10
hint_time: 8        # the path fades after this long; forever keeps it
speed: 11           # rooms per second
carve_time: 5

levels:
  - name: Stampede
    algorithm: growing-tree
    size: 30x18
    loops: 45%
    minotaur: 6
    seed: 18

  - name: Roundabouts
    former_number: 3
    algorithm: kruskal
    seed: 50
    loops: 20%      # this share of the dead ends is opened up, so there is more than one way

  - name: Ariadne’s Thread
    former_number: 1
    bonus: true
    algorithm: dfs
    seed: 26

  - name: Briar Patch
    former_number: 2
    bonus: true
    algorithm: prim
    size: 46x26
    seed: 14

  - name: The Hunt
    former_number: 4
    bonus: true
    algorithm: hunt-and-kill
    seed: 30

  - name: Skeleton Key
    former_number: 5
    bonus: true
    algorithm: wilson
    size: 60x24
    seed: 10
    shape: |
      ...######.....................
      .##########...................
      ############..................
      ####....####..................
      ###......#####################
      ###......#####################
      ###......#####################
      ####....######################
      ############.......###..####..
      .##########........###..####..
      ...######..........###..####..
      ........................####..

  - name: Sleepwalker
    former_number: 6
    bonus: true
    algorithm: aldous-broder
    size: 28x17
    seed: 13
    fog: 7
    carve_time: 8
