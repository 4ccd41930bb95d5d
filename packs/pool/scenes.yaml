# The first map is the sample fight's, and the rest are the adventure's. The letters are in scripts/packs/maps/plan.ts.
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
    ~~~HH~~~~~HH~~~
    ~~~HH~~~~~HH~~~
  walls: ["3,2 6,2", "7,2 11,2 11,1", "11,0 3,0"]
  doors: ["6,2 7,2", "11,1 11,0"]
  party: ["6,4", "5,5", "6,6", "5,3"]
  foes: ["8,4", "9,5", "8,6", "9,3"]

The Lantern Market:
  theme: town
  plan: |
    RRRR..RRR=b==xRR
    RRRR..RRR=====RR
    RR.b............
    ......x.....x...
    ........___.....
    ........_f_.....
    ........___....R
    RR..x.......b..R
    RR..............
    ~~~~~~~~~~~HH~~~
    ~~~~~~~~~~~HH~~~
  walls: ["9,2 11,2", "12,2 14,2"]
  doors: ["11,2 12,2"]
  party: ["5,5", "4,4", "4,6", "3,5"]
  foes:
    Masked Poisoner: ["10,6"]
    Dock Bruiser: ["7,5"]
    Cutpurse: ["8,3"]

The Drowned Chapel:
  theme: crypt
  plan: |
    ####~~~#########
    ####~~~##t_t####
    ##.,~~~_______##
    #...~~__u__u___#
    ....HH__________
    ....HH_______*__
    #...~~__________
    #.o.~~__u__u___#
    ##..~~~_______##
    ####~~~~~_t_####
    ####~~~~~#######
  walls: ["15,4 15,5", "15,6 15,7"]
  doors: ["15,5 15,6"]
  party: ["7,5", "6,4", "6,6", "5,5"]
  foes:
    Drowned Chorister: ["12,5"]
    Canal Ghoul: ["9,3", "9,7"]
    Wharf Rat: ["9,5", "10,6"]

The Bell Foundry:
  theme: town
  plan: |
    #########%%%%###
    #==x=#___%%%%__#
    #====#____%____#
    #====___u_%__u_#
    #_________H____#
    __________H_____
    #_________H____#
    #_______u_%__u_#
    #xb_______%____#
    #xx____b_%%%_B_#
    #########%%%####
  walls: ["1,4 3,4", "4,4 5,4 5,3"]
  doors: ["3,4 4,4", "1,5 1,6"]
  party: ["5,5", "4,6", "3,5", "4,4"]
  foes:
    Furnace Drake: ["11,4"]
