name: Abyss
description: The largest and the darkest.
time_limit: 2.5x par
hints: 1
hint_cost: 25
hint_time: 4
speed: 13
carve_time: 7

levels:
  - name: Hot Breath
    algorithm: hunt-and-kill
    size: 36x21
    loops: 50%
    digs: 1
    fog: 7
    minotaur: 6
    seed: 4

  - name: Catacombs
    former_number: 4
    algorithm: kruskal
    size: 60x34
    seed: 73
    fog: 4
    loops: 15%

  - name: Candlelight
    former_number: 1
    bonus: true
    algorithm: wilson
    size: 44x26
    seed: 38
    fog: 4

  - name: The Descent
    former_number: 2
    bonus: true
    algorithm: hunt-and-kill
    size: 22x48
    seed: 44
    fog: 9

  - name: Old Growth
    former_number: 3
    bonus: true
    algorithm: prim
    size: 100x56
    seed: 69

  - name: The Minotaur’s House
    former_number: 5
    bonus: true
    algorithm: dfs
    size: 100x50
    seed: 80
