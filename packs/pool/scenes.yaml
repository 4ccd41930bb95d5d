# The format is described in scripts/packs/maps/plan.ts. The first map is the sample fight's.
Tallow Wharf:
  theme: town
  plan: |
    RRR=x==b=xx.RRR
    RRR========.RRR
    b.............x
    ...............
    ...............
    ...............
    x..............
    xb...........b.
    ~~~==~~~~~==~~~
    ~~~==~~~~~=b~~~
  walls: ["3,2 6,2", "7,2 11,2 11,1", "11,0 3,0"]
  doors: ["6,2 7,2", "11,1 11,0"]
  party: ["6,4", "5,5", "6,6", "5,3"]
  foes: ["8,4", "9,5", "8,6", "9,3"]
