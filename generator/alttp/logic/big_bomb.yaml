# The big bomb cannot be carried through a cave, down a ledge or across a save. Only the door named for the place
# where the shop stands is joined to the Pyramid's crack. Each rule is `Inverted if inverted else the other worlds`.

Big Bomb Shop:
  exits: {Bomb In Tow: Crystal5 and Crystal6 and at('East Dark World')}

Pyramid Crack:
  events: {Big Bomb Delivered: open}

Bomb In Tow:
  doors:
    Carry from East Dark World: open
    Carry from South Dark World: >
      Hammer or fly or past_a_mirror_spot if inverted else over_the_peg_bridge or (MagicMirror and Agahnim1)
    Carry from Northeast Dark World: >
      fly or Hammer or glove if inverted
      else (MoonPearl and (Hammer or glove)) or (MagicMirror and from_hyrule_field)
    Carry from West Dark World: &village inverted_from_the_village if inverted else from_the_village
    Carry from Hammer Peg Area: *village
    Carry from Skull Woods Front: *village
    Carry from Red Shield Shop Yard: fly or past_a_mirror_spot if inverted else from_the_village
    Carry from Dark Shop Lawn: >
      fly or round_by_the_south or (past_a_mirror_spot and (MoonPearl or Hammer)) if inverted else from_the_village
    Carry from Bumper Cave Gate: >
      round_by_the_south or (fly or (past_a_mirror_spot and glove) if inverted
      else MagicMirror and (glove or flute) and from_hyrule_field)
    Carry from Dark Lake Hylia Ledge: &walled fly or past_a_mirror_spot if inverted else MagicMirror and from_hyrule_field
    Carry from Dark Desert: *walled
    Carry from Ice Palace Island: Flippers or fly if inverted else mirrored_and_flown
    Carry from Skull Woods Back: &cut_off fly if inverted else mirrored_and_flown
    Carry from Bumper Cave Ledge: *cut_off
    Carry from West Dark Mountain: *cut_off
    Carry from East Dark Mountain: *cut_off
    Carry from Dark Summit: *cut_off
    Carry from Dark Floating Island: *cut_off
    Carry from Turtle Rock Ledge: *cut_off
    Carry from Turtle Rock Balcony: *cut_off

    Carry from Light World: &field MagicMirror or (from_hyrule_field and not inverted)
    Carry from Potion Shop Area: *field
    Carry from Castle Courtyard: *field
    Carry from Castle Garden: *field
    Carry from Bush Covered Lawn: &bushes inverted_through_bushes if inverted else MagicMirror or from_hyrule_field
    Carry from Bomb Hut Yard: *bushes
    Carry from Castle Ledge: MagicMirror or (flown_to_hyrule_field and not inverted)
    Carry from Graveyard Ledge: >
      inverted_through_bushes if inverted
      else (fly or (MagicMirror and at('West Dark World', link))) and from_hyrule_field
    Carry from Kings Grave Area: >
      MagicMirror and (fly or mitts) if inverted
      else (MagicMirror and mitts)
      or ((mitts or fly or (MagicMirror and at('West Dark World', link))) and from_hyrule_field)
    Carry from Waterfall Shallows: >
      Flippers and MoonPearl and MagicMirror if inverted else (Flippers or fly) and (MagicMirror or from_hyrule_field)
    Carry from Lake Hylia Central Island: MagicMirror and (Flippers or fly) if inverted else flown_to_hyrule_field
    Carry from Maze Race Ledge: >
      MagicMirror and (fly or Hammer or Agahnim1) if inverted
      else (fly or (MagicMirror and at('South Dark World'))) and from_hyrule_field
    Carry from Cave 45 Ledge: >
      MagicMirror if inverted else (fly or (MagicMirror and at('South Dark World'))) and from_hyrule_field
    Carry from Checkerboard Ledge: MagicMirror if inverted else down_from_the_desert
    Carry from Desert Palace Stairs: &desert MagicMirror and fly if inverted else down_from_the_desert
    Carry from Desert Ledge: *desert
    Carry from Desert Back Door: *desert
    Carry from Desert East Stairs: flown_to_hyrule_field and not inverted
    Carry from Death Mountain Gate: >
      MagicMirror and (fly or round_by_the_south or (glove and MoonPearl)) if inverted
      else (fly or glove) and from_hyrule_field
    Carry from West Death Mountain: fly and (MagicMirror or (from_hyrule_field and not inverted))
    Carry from East Death Mountain: fly and (MagicMirror if inverted else (MagicMirror and Hookshot) or from_hyrule_field)
    Carry from Fairy Ascension Plateau: >
      fly and (MagicMirror if inverted
      else (MagicMirror and Hookshot and mitts) or from_hyrule_field)
    Carry from Mimic Cave Ledge: MagicMirror and fly if inverted else mirrored_and_flown
    Carry from Death Mountain Return Ledge: &high MagicMirror and fly if inverted else flown_to_hyrule_field
    Carry from West Summit: *high
    Carry from East Summit: *high
    Carry from Spiral Cave Ledge: *high
    Carry from Fairy Ascension Ledge: *high
