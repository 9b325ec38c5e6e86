name: Expert
description: For those who plan ahead.
size: 52x30
time_limit: 3x par
hints: 2
hint_cost: 15
hint_time: 5
speed: 12
carve_time: 6

levels:
  - name: Undermine
    algorithm: hunt-and-kill
    size: 44x26
    digs: 2
    gates: 4
    seed: 9

  - name: Pea Soup
    former_number: 4
    algorithm: hunt-and-kill
    size: 34x20
    seed: 27
    fog: 5
    loops: 25%

  - name: Root and Branch
    former_number: 1
    bonus: true
    algorithm: growing-tree
    seed: 48

  - name: Night Shift
    former_number: 2
    bonus: true
    algorithm: division
    size: 34x20
    seed: 28
    fog: 6

  - name: The Ring Road
    former_number: 3
    bonus: true
    algorithm: kruskal
    size: 56x32
    seed: 25
    loops: 10%
    shape: |
      ........############........
      .....##################.....
      ...######################...
      ..########################..
      .##########################.
      ##########........##########
      #########..........#########
      ########............########
      ########............########
      #########..........#########
      ##########........##########
      .##########################.
      ..########################..
      ...######################...
      .....##################.....
      ........############........

  - name: The Long Gallery
    former_number: 5
    bonus: true
    algorithm: eller
    size: 110x18    # wider than the screen: the camera follows, and Tab shows the whole
    seed: 27
