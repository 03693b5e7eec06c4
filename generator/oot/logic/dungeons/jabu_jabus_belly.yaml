Inside Jabu Jabus Belly:
  area: Jabu Jabu's Belly
  becomes: {child: child, adult: adult}
  exits:
    Jabu Jabus Belly Gullet: ranged

Jabu Jabus Belly Gullet:
  area: Jabu Jabu's Belly
  locations:
    Jabu Jabus Belly Boomerang Chest: open
    Jabu Jabus Belly {Map, Compass} Chest: boomerang
    Jabu Jabus Belly Deku Scrub: stuns_scrub and (child or dives or trick('logic_jabu_alcove_jump_dive'))
    Jabu Jabus Belly GS Water Switch Room: open
    Jabu Jabus Belly GS Lobby Basement {Lower, Upper}: retrieves
    Jabu Jabus Belly Small Wooden Crate {1..2}: open
    Jabu Jabus Belly Basement Switch Room Pot {1..3}: open
    Jabu Jabus Belly Basement 2 Octoroks Pot {1..5}: boomerang or hover_boots
  events:
    Fairy: wants_fairy
  exits:
    Jabu Jabus Belly Past Big Octo: boomerang and blade
    Jabu Jabus Belly Vine Room: >
      at('Jabu Jabus Belly Past Big Octo') or shortcut('Jabu Jabus Belly')
      or (hover_boots and trick('logic_jabu_boss_hover'))

Jabu Jabus Belly Past Big Octo:
  area: Jabu Jabu's Belly
  locations:
    Jabu Jabus Belly Above Big Octo Pot {1..3}: open
  events:
    Nut Drop: open

Jabu Jabus Belly Vine Room:
  area: Jabu Jabu's Belly
  locations:
    Jabu Jabus Belly GS Near Boss: open
  exits:
    # The switch hangs from the ceiling, behind a screen.
    Jabu Jabus Belly Before Boss: >
      boomerang or ((shoots or hookshot) and trick('logic_jabu_near_boss_ranged'))
      or ((bombchus or (bombs and hover_boots)) and trick('logic_jabu_near_boss_explosives'))
