Inside Deku Tree:
  area: Deku Tree
  becomes: {child: child, adult: adult}
  locations:
    Deku Tree {Map, Compass, Compass Room Side} Chest: open
    Deku Tree {Slingshot, Slingshot Room Side} Chest: here(reflects_nuts)
    Deku Tree GS Compass Room: kills_skulltula
    Deku Tree Lower Lobby Recovery Heart: open
    Deku Tree Upper Lobby Recovery Heart: passes_skulltula
  events:
    Stick Drop: harvests_sticks
    Nut Drop: harvests_nuts
  exits:
    Deku Tree Basement: here(passes_skulltula) or shortcut('Deku Tree')

Deku Tree Basement:
  area: Deku Tree
  locations:
    Deku Tree Basement Chest: open
    Deku Tree GS Basement Gate: kills_skulltula
    Deku Tree GS Basement Vines: ranged or dins_fire or (blade and trick('logic_deku_basement_gs'))
  exits:
    Deku Tree Back Rooms: here(carries_flame or bow) and here(shoots)
    # The adult climbs up and pushes the block down for both.
    Deku Tree Ledge: here(adult) or trick('logic_deku_b1_skip') or shortcut('Deku Tree')

Deku Tree Back Rooms:
  area: Deku Tree
  locations:
    Deku Tree GS Basement Back Room: retrieves and here(breaks_boulders) and here(carries_flame or bow)
  exits:
    Deku Tree Ledge: child

Deku Tree Ledge:
  area: Deku Tree
  exits:
    Deku Tree Back Rooms: child
    Deku Tree Scrub Trio: >
      here(carries_flame or (bow and trick('logic_deku_b1_webs_with_bow'))) or shortcut('Deku Tree')

Deku Tree Scrub Trio:
  area: Deku Tree
  locations:
    Deku Tree Basement Recovery Heart {1..3}: open
  exits:
    Deku Tree Before Boss: here(reflects_nuts) or shortcut('Deku Tree')
