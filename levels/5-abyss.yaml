name: Abyss
time_limit: 2x par
hints: 1
hint_cost: 25
hint_time: 4
speed: 13
carve_time: 7

levels:
  - name: Candlelight
    algorithm: wilson
    size: 34x20
    seed: 31
    fog: 4

  - name: The Descent
    algorithm: dfs
    size: 30x64
    seed: 44
    fog: 9

  - name: Old Growth
    algorithm: prim
    size: 96x52
    seed: 58

  - name: Catacombs
    algorithm: kruskal
    size: 46x26
    seed: 62
    fog: 4
    loops: 15%

  - name: The Minotaur’s House
    algorithm: hunt-and-kill
    size: 88x44
    seed: 77
