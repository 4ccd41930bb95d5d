# The format is described in scripts/packs/maps/plan.ts. The first map is the sample fight's.
The Toll House:
  theme: meadow
  plan: |
    TT.,..b===x.T~~
    T.....=====..~~
    ..,...=====.,~~
    T...........~~~
    ::::::::::::===
    ::::::::::::===
    ..,.........~~.
    T..........,~~.
    T..o...,f..~~~T
    TTT..,....~~~TT
  walls: ["6,0 6,3 8,3", "9,3 11,3 11,2", "11,1 11,0 6,0"]
  doors: ["8,3 9,3", "11,2 11,1"]
  party: ["6,4", "5,5", "6,6", "5,3"]
  foes: ["8,4", "9,5", "8,6", "9,3"]
