Osenia:
  locations:
    Djinni Sour: open
    Osenia Cliffs - Pirate's Sword: lash
    Osenia Cavern - Megaera: scoop
  exits:
    Mikasalla: open
    Garoh: open
    Air's Rock: Whirlwind
    Yampi Desert: open

Mikasalla:
  locations:
    Mikasalla - 82 coins: open
    Mikasalla - Nut: open
    Mikasalla - Elixir: open
    Mikasalla - Lucky Pepper: open
    Mikasalla - Herb: open
    Djinni Spark: scoop

Garoh:
  locations:
    Garoh - Nut: open
    Garoh - Smoke Bomb: open
    Garoh - Sleep Bomb: open
    Garoh - Elixir: open
    Garoh - Hypnos' Sword: Reveal
    Master Maha: Reveal
    Djinni Ether: Reveal

Air's Rock:
  locations:
    Air's Rock - Smoke Bomb: open
    Air's Rock - Cookie: open
    Air's Rock - Storm Brand: open
    Air's Rock - Mimic: open
    Air's Rock - Vial 1: frost
    Air's Rock - Sleep Bomb: open
    Air's Rock - Fujin Shield: open
    Air's Rock - Vial 2: open
    Air's Rock - Clarity Circlet: open
    Air's Rock - Vial 3: open
    Air's Rock - Elixir: open
    Air's Rock - Psy Crystal: Reveal
    Air's Rock - 666 coins: open
    Air's Rock - Flora: open
    Air's Rock - Reveal: open

Yampi Desert:
  events:
    King Scorpion Beaten: pound and ready_with(3, 1)
  locations:
    Yampi Desert - Guardian Ring: pound or Sand
    Yampi Desert - Antidote: pound or Sand
    Yampi Desert - Scoop Gem: KingScorpionBeaten
    Djinni Blitz: pound
  exits:
    Yampi Desert East: scoop or Sand or Ship or easy_oob_skips
    Yampi Desert Cave: basic_skips

Yampi Desert East:
  events:
    Yampi Desert Crossed: open
  locations:
    Yampi Desert - Hard Nut: open
    Yampi Desert - Blow Mace: pound
    Yampi Desert - 315 coins: scoop
    Yampi Desert - Lucky Medal: Reveal
    Yampi Desert - Trainer's Whip: lash or Sand
  exits:
    Alhafra: open
    Yampi Desert Cave: Sand

Yampi Desert Cave:
  locations:
    Yampi Desert Cave - Water of Life: open
  exits:
    Yampi Desert Cave Depths: teleport and Sand and burst

Yampi Desert Cave Depths:
  events:
    Valukar Beaten: pound and ready_with(64, 8)
  locations:
    Yampi Desert Cave - Dark Matter: open
    Yampi Desert Cave - Orihalcon: open
    Yampi Desert Cave - Mythril Silver: scoop
    Yampi Desert Cave - Daedalus: ValukarBeaten
    Djinni Crystal: scoop

Alhafra:
  events:
    Briggs Beaten: ready_with(6, 1)
    Briggs Escaped: BriggsBeaten and lash and pound and burst
  locations:
    Alhafra - Sleep Bomb: open
    Alhafra - 32 coins: open
    Alhafra - Smoke Bomb: open
    Alhafra - Elixir: open
    Alhafra - Apple: open
    Alhafra - Psy Crystal: Reveal
    Alhafra - Lucky Medal: BriggsBeaten
  exits:
    Alhafran Cave: BriggsBeaten and tremor
    Alhafran Cave Jail Side: BriggsEscaped

Alhafran Cave:
  locations:
    Alhafran Cave - 123 coins: pound and lash
    Alhafran Cave - Ixion Mail: pound and lash
    Alhafran Cave - Lucky Medal: pound and lash

Alhafran Cave Jail Side:
  locations:
    Alhafran Cave - Power Bread: open
    Alhafran Cave - 777 coins: frost
    Alhafran Cave - Potion: frost
    Alhafran Cave - Psy Crystal: frost
  exits:
    Alhafran Cave: open

Yallam:
  locations:
    Yallam - 16 coins: open
    Yallam - Elixir: open
    Yallam - Oil Drop: open
    Yallam - Nut: cyclone
    Yallam - Antidote: cyclone
    Yallam - Masamune: cyclone and force
  exits:
    Taopo Swamp: open

Taopo Swamp:
  locations:
    Taopo Swamp - Cookie: open
  exits:
    Taopo Swamp Marsh: Whirlwind

Taopo Swamp Marsh:
  locations:
    Djinni Flower: open
    Taopo Swamp - Bramble Seed: cyclone
    Taopo Swamp - Tear Stone 1: scoop
    Taopo Swamp - Tear Stone 2: scoop
  exits:
    Taopo Swamp Caverns: Growth and douse and frost

Taopo Swamp Caverns:
  locations:
    Taopo Swamp - Vial: open
    Taopo Swamp - Star Dust: tremor and scoop
