name: Abyss
description: The largest and the darkest.
time_limit: 2.5x par
hints: 1
hint_cost: 25
hint_time: 4
speed: 13
carve_time: 7

levels:
  - name: Candlelight
    algorithm: wilson
    size: 44x26
    seed: 38
    fog: 4

  - name: The Descent
    algorithm: hunt-and-kill
    size: 22x48
    seed: 44
    fog: 9

  - name: Old Growth
    algorithm: prim
    size: 100x56
    seed: 69

  - name: Catacombs
    algorithm: kruskal
    size: 60x34
    seed: 73
    fog: 4
    loops: 15%

  - name: The Minotaur’s House
    algorithm: dfs
    size: 100x50
    seed: 80
