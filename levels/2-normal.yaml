name: Normal
description: Larger mazes, against the clock.
size: 26x16
# Par is worked out for each maze, so this limit stays fair whichever algorithm the player picks.
# A fixed one is written as 90, 90s or 1:30.
time_limit: 4x par
hint_cost: 5

levels:
  - name: Early Mist
    former_number: 6
    algorithm: eller
    size: 20x12
    seed: 9
    fog: 9          # how many rooms far the player sees, along the corridors

  - name: Thicket
    algorithm: prim
    seed: 4822

  - name: Knock Through
    algorithm: division
    digs: 2
    seed: 15

  - name: The Long Way Round
    former_number: 1
    bonus: true
    algorithm: dfs
    seed: 12

  - name: Patchwork
    former_number: 3
    bonus: true
    algorithm: kruskal
    seed: 19

  - name: Floor Plan
    former_number: 4
    bonus: true
    algorithm: division
    seed: 10

  - name: Drunkard’s Walk
    former_number: 5
    bonus: true
    algorithm: wilson
    seed: 23
    carve_time: 7   # Wilson's first walks deserve the time
