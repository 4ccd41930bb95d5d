# The first map is the sample fight's, and the rest are the adventure's. The letters are in scripts/packs/maps/plan.ts.
The Chasm:
  theme: cave
  plan: |
    ###__u__u__####
    ##...........##
    vvvvvvvvvvHvvvv
    vvvvvvvvvvHvvvv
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

The Old Mine Head:
  theme: meadow
  plan: |
    TT..,.==b#######
    T.....===#######
    ..,...===..#####
    .........,..o###
    ::::::::....::::
    ::::::::::::::::
    ..,.......f...##
    T....o.......x##
    T.,.....vvv.,.##
    TT.....vvvv..###
    TTT..,.vvvv#####
  walls: ["6,0 6,3 7,3", "8,3 9,3 9,2", "14,4 14,5"]
  doors: ["7,3 8,3", "14,5 14,6"]
  party: ["5,5", "4,4", "3,5", "4,6"]
  foes:
    Goblin Runt: ["9,4", "9,6", "10,3", "10,5", "12,5"]
    Goblin Firestarter: ["11,6"]
    Cave Wolf: ["11,4"]

The Warlord's Hall:
  theme: cave
  plan: |
    ###~~###########
    ###~~,..##xb__##
    ##~~.o..________
    #.~~...._u___u__
    ..~~....________
    ..HH....___f____
    ..~~....________
    #.~~~..._u___u__
    #..~~~,.________
    ##..~~~.##__*_##
    ####~~~#########
  walls: ["8,2 8,4", "8,7 8,9", "10,9 12,9", "13,9 14,9"]
  doors: ["12,9 13,9"]
  party: ["6,5", "5,4", "5,6", "6,3"]
  foes:
    Orc Warlord: ["12,5"]
    Orc Skirmisher: ["9,4"]
    Orc Charger: ["9,6"]
    Witch Doctor: ["12,7"]

The Sleeper's Ledge:
  theme: cave
  plan: |
    #####vvvvvv#####
    ###..vvvvv...###
    ##.,..vv.....,##
    #..............#
    ___....o........
    ___.............
    #u_............#
    ##....,....o...#
    ##vvvHvvv.....##
    #vvB*_uvvvv..###
    #vvvvvvvvvvv####
  walls: ["1,4 1,5"]
  doors: ["1,5 1,6"]
  party: ["4,5", "3,4", "3,6", "5,4"]
  foes:
    Chasm Wyrm: ["10,4"]
