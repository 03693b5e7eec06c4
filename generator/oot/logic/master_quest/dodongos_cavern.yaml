Inside Dodongos Cavern MQ:
  area: Dodongo's Cavern
  becomes: {child: child, adult: adult}
  exits:
    Dodongos Cavern MQ Hall: here(breaks_mud_walls) or shortcut('Dodongos Cavern')

Dodongos Cavern MQ Hall:
  area: Dodongo's Cavern
  locations:
    Dodongos Cavern MQ Map Chest: breaks_mud_walls
    Dodongos Cavern MQ Deku Scrub Lobby {Front, Rear}: stuns_scrub
    Dodongos Cavern Gossip Stone: stone and here(breaks_mud_walls)
  events:
    Fairy: sunlit_stone_fairy and breaks_mud_walls
  exits:
    Dodongos Cavern MQ Stairs: here(breaks_mud_walls)
    Dodongos Cavern MQ East Wing: here(breaks_boulders)
    Dodongos Cavern MQ Poes: adult
    Dodongos Cavern MQ Skull: shortcut('Dodongos Cavern')

# The lift is raised, and with it the bridge and the staircase are open.
Dodongos Cavern MQ Stairs:
  area: Dodongo's Cavern
  locations:
    Dodongos Cavern MQ Deku Scrub Staircase: stuns_scrub
    Dodongos Cavern MQ GS Song of Time Block Room: kills_skulltula and song_of_time
    Dodongos Cavern MQ Staircase Pot {1..4}: open
    Dodongos Cavern MQ Staircase Crate Bottom {Left, Right}: open
    Dodongos Cavern MQ Staircase Crate {Mid, Top} {Left, Right}: breaks_crate
    Dodongos Cavern MQ Staircase Silver Rupee {Beamos, Lower Crate}: open
    Dodongos Cavern MQ Staircase Silver Rupee {Mid Left, Top Right} Crate: breaks_crate
    Dodongos Cavern MQ Staircase Silver Rupee Vines: passes_skulltula or at('Dodongos Cavern MQ Torch Floor')
  events:
    Stick Drop: harvests_sticks
  exits:
    Dodongos Cavern MQ Torch Floor: passes_skulltula and staircase_rupees
    Dodongos Cavern MQ Torch Ledge: here(breaks_boulders or dins_fire) or at('Dodongos Cavern MQ Torch Ledge', bracelet)
    Dodongos Cavern MQ Poes: blade and survives_a_hit and trick('logic_dc_mq_child_bombs')
    Dodongos Cavern MQ Skull: explosives

Dodongos Cavern MQ Torch Floor:
  area: Dodongo's Cavern
  locations:
    Dodongos Cavern MQ Compass Chest: open
    Dodongos Cavern MQ Torch Puzzle Room Recovery Heart: open
    Dodongos Cavern MQ Torch Puzzle Room Pot Pillar: boomerang or at('Dodongos Cavern MQ Torch Ledge')
    Dodongos Cavern MQ Larvae Room Chest: carries_flame
    Dodongos Cavern MQ GS Larvae Room: carries_flame
    Dodongos Cavern MQ Larvae Room Crate {1..6}: carries_flame and breaks_crate
    Dodongos Cavern MQ Before Upper Lizalfos Pot {1..2}: carries_flame
  exits:
    Dodongos Cavern MQ Torch Ledge: sticks or hover_boots or hookshot or (adult and trick('logic_dc_jump'))

Dodongos Cavern MQ Torch Ledge:
  area: Dodongo's Cavern
  locations:
    Dodongos Cavern MQ Torch Puzzle Room Chest: open
    Dodongos Cavern MQ GS Lizalfos Room: breaks_boulders
    Dodongos Cavern MQ Torch Puzzle Room Pot Corner: open
    Dodongos Cavern MQ Upper Lizalfos Pot {1..4}: open
    Dodongos Cavern MQ After Upper Lizalfos {Pot, Crate} {1..2}: open
    Dodongos Cavern MQ Before Upper Lizalfos Pot {1..2}: sword or slingshot or bombs
    Dodongos Cavern Lower Lizalfos Hidden Recovery Heart: explosives
  exits:
    Dodongos Cavern MQ Torch Floor: open
    # A bomb flower can be carried down from here, to the east wing's boulders or to the skull's eyes.
    Dodongos Cavern MQ East Wing: bracelet and survives_a_hit
    Dodongos Cavern MQ Skull: >
      bracelet and here(trick('logic_dc_mq_eyes_adult') if adult else trick('logic_dc_mq_eyes_child'))
    Dodongos Cavern MQ Poes: explosives and at('Dodongos Cavern MQ Hall', adult)

Dodongos Cavern MQ East Wing:
  area: Dodongo's Cavern
  locations:
    Dodongos Cavern MQ Deku Scrub Side Room Near Lower Lizalfos: breaks_mud_walls and stuns_scrub and takes_potion
    Dodongos Cavern MQ Right Side Pot {1..4}: open
  exits:
    Dodongos Cavern MQ Poes: slingshot and (explosives or bracelet or dins_fire or here(bow))

Dodongos Cavern MQ Poes:
  area: Dodongo's Cavern
  locations:
    Dodongos Cavern MQ Bomb Bag Chest: open
    Dodongos Cavern MQ GS Scrub Room: retrieves and (explosives or bracelet or dins_fire or here(bow))
    Dodongos Cavern MQ Poes Room Pot {1..4}: open
    Dodongos Cavern MQ Poes Room Crate {1..7}: breaks_crate or bracelet
    Dodongos Cavern MQ Poes Room Crate Near Bomb Flower: breaks_crate or bracelet or dins_fire or bow
    Dodongos Cavern Lower Lizalfos Hidden Recovery Heart: open
  exits:
    Dodongos Cavern MQ East Wing: open

Dodongos Cavern MQ Skull:
  area: Dodongo's Cavern
  locations:
    Dodongos Cavern MQ Under Grave Chest: open
    Dodongos Cavern MQ {Room Before Boss, Armos Army Room, Back Poe Room} Pot {1..2}: open
    Dodongos Cavern MQ GS Back Area: boomerang
  exits:
    # The child needs a way to wake the Armos, which opens the wall of flame.
    Dodongos Cavern MQ Armos Ledge: >
      kills_freezard or shortcut('Dodongos Cavern')
      or (trick('logic_dc_mq_eyes_child') and (sticks or (stuns and (sword or slingshot))))

Dodongos Cavern MQ Armos Ledge:
  area: Dodongo's Cavern
  locations:
    Dodongos Cavern MQ Armos Army Room Upper Pot {1..2}: open
    Dodongos Cavern MQ GS Back Area: kills_skulltula or bracelet
  events:
    Fairy: wants_fairy
  exits:
    Dodongos Cavern Mouth: open
