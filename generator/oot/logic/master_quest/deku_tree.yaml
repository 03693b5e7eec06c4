Inside Deku Tree MQ:
  area: Deku Tree
  becomes: {child: child, adult: adult}
  locations:
    Deku Tree MQ Map Chest: open
    Deku Tree MQ Slingshot Chest: kills_skulltula
    Deku Tree MQ {Slingshot Room Back, Basement} Chest: carries_flame or bow
    Deku Tree MQ {Lower Lobby, Slingshot Room} Recovery Heart: open
    Deku Tree MQ Near Compass Room Recovery Heart: here(carries_flame or bow)
    Deku Tree MQ Lobby Crate: breaks_crate
    Deku Tree MQ Slingshot Room Crate {1..2}: breaks_crate
    # It sits in the crate. A blade or a blast reaches it there.
    Deku Tree MQ GS Lobby: blade or explosives or dins_fire or (breaks_crate and kills_skulltula)
  events:
    Stick Drop: harvests_sticks
    Nut Drop: harvests_nuts
  exits:
    Deku Tree MQ Compass Room: here(carries_flame or bow) and here(shoots)
    Deku Tree MQ Near Bank: here(carries_flame) and here(shoots)
    Deku Tree MQ Ledge: here(adult) or trick('logic_deku_b1_skip') or shortcut('Deku Tree')

Deku Tree MQ Compass Room:
  area: Deku Tree
  locations:
    Deku Tree MQ Compass Chest: open
    Deku Tree MQ GS Compass Room: retrieves and at('Deku Tree MQ Boulder Alcove')
  exits:
    # The song raises a block from which the boulders can be reached.
    Deku Tree MQ Boulder Alcove: >
      bombchus or (song_of_time and breaks_boulders) or (adult and bombs)
      or (hammer and trick('logic_deku_mq_compass_gs'))

Deku Tree MQ Boulder Alcove:
  area: Deku Tree
  locations:
    Deku Tree MQ Compass Room Recovery Heart: open

Deku Tree MQ Near Bank:
  area: Deku Tree
  locations:
    Deku Tree MQ Before Spinning Log Chest: open
  exits:
    # The child crouches under the spiked log behind either shield.
    Deku Tree MQ Far Bank: >
      deku_shield or (child and BuyHylianShield) or longshot or (hookshot and iron_boots) or trick('logic_deku_mq_log')

Deku Tree MQ Far Bank:
  area: Deku Tree
  locations:
    Deku Tree MQ After Spinning Log Chest: song_of_time
  exits:
    Deku Tree MQ Near Bank: open
    Deku Tree MQ Graves: >
      here(sword or ranged or (sticks and nuts))
      and (here(sticks or dins_fire) or at('Deku Tree MQ Near Bank', fire_arrows))

Deku Tree MQ Graves:
  area: Deku Tree
  locations:
    Deku Tree MQ GS Basement Graves Room: longshot or (retrieves and song_of_time)
    Deku Tree MQ GS Basement Back Room: retrieves and here(carries_flame)
    Deku Tree MQ Basement Graves Wonderitem {1..4}: blade
  exits:
    Deku Tree MQ Ledge: child
    Deku Tree MQ Far Bank: kokiri_sword or ranged or (sticks and nuts)

Deku Tree MQ Ledge:
  area: Deku Tree
  locations:
    Deku Tree MQ Deku Scrub: stuns_scrub
  exits:
    Deku Tree MQ Graves: child
    Deku Tree MQ Scrub Trio: here(carries_flame) or shortcut('Deku Tree')

Deku Tree MQ Scrub Trio:
  area: Deku Tree
  locations:
    Deku Tree MQ Basement Recovery Heart {1..3}: open
  exits:
    Deku Tree Before Boss: here(reflects_nuts) or shortcut('Deku Tree')
