# The format is described in scripts/packs/maps/plan.ts. The first map is the sample fight's.
The Chasm:
  theme: cave
  plan: |
    ###__u__u__####
    ##...........##
    vvvvvvvvvv=vvvv
    vvvvvvvvvv=vvvv
    #..,..........#
    .............,.
    ..............o
    .,.............
    #___.......,.##
    #x__..o..######
  walls: ["3,1 6,1", "7,1 11,1", "1,8 2,8", "3,8 4,8 4,10"]
  doors: ["6,1 7,1", "2,8 3,8"]
  party: ["6,5", "5,4", "5,6", "6,7"]
  foes: ["9,5", "9,7", "8,1", "11,6"]
