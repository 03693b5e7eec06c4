Idejima:
  locations:
    Idejima - Shaman's Rod: open
    Idejima - Jenna: character_shuffle
    Idejima - Sheba: character_shuffle
    Idejima - Growth: open
  events:
    Ship: ship == 'from_start'
  exits:
    Indra: open
    Party: open

Indra:
  locations:
    Djinni Echo: open
    Djinni Iron: open
    Indra Cavern - Zagan: lash
  exits:
    Daila: open
    Kandorean Temple: Whirlwind
    Shrine of the Sea God: open
    Dehkan Plateau: open
    Madra: open
    Osenia: open
    Gondowan Cliffs: open
    Lemurian Ship: ship == 'door_unlocked' or BlackCrystal and comes_with(Piers, 'Kibombo Ledge') and GabombaCleared
    Eastern Sea: Ship

Daila:
  locations:
    Daila - Herb: open
    Daila - Smoke Bomb: open
    Daila - Sleep Bomb: open
    Daila - 3 coins: open
    Daila - 12 coins: open
    Daila - Psy Crystal: scoop
    Daila - Sea God's Tear: frost

Kandorean Temple:
  locations:
    Master Poi: open
    Kandorean Temple - Mimic: open
    Kandorean Temple - Mysterious Card: open
    Kandorean Temple - Lash Pebble: open
    Djinni Fog: lash

Shrine of the Sea God:
  locations:
    Djinni Breath: lash or easy_oob_skips
  exits:
    Shrine of the Sea God Depths: lash and frost or easy_oob_skips

Shrine of the Sea God Depths:
  locations:
    Shrine of the Sea God - Rusty Staff: lash
    Shrine of the Sea God - Right Prong: Reveal and SeaGodsTear

Dehkan Plateau:
  locations:
    Dehkan Plateau - Full Metal Vest: open
    Dehkan Plateau - Elixir: open
    Dehkan Plateau - Mint: open
    Dehkan Plateau - Themis' Axe: open
    Dehkan Plateau - Pound Cube: open
    Dehkan Plateau - Nut: lash
    Djinni Cannon: pound

Madra:
  locations:
    Madra - Nurse's Cap: open
    Madra - Antidote: open
    Madra - Smoke Bomb: open
    Madra - 15 coins: open
    Madra - Sleep Bomb: open
    Madra - Elixir: open
    Madra - Cyclone Chip: GabombaCleared
    Djinni Char: HealingFungus
  exits:
    Madra Catacombs: Reveal

Madra Catacombs:
  locations:
    Madra Catacombs - Apple: open
    Madra Catacombs - Lucky Medal: open
    Madra Catacombs - Tremor Bit: open
    Madra Catacombs - Mist Potion: lash and frost
    Madra Catacombs - Ruin Key: lash and frost and tremor
    Madra Catacombs - Moloch: RuinKey

Lemurian Ship:
  events:
    Aqua Hydra Beaten: (frost or hard_oob_skips) and ready_with(10, 3)
    Ship: AquaHydraBeaten and douse
  exits:
    # The story can take the ship away with its chests shut, so they count only once it can be boarded again.
    Lemurian Ship Revisited: Ship and (grind or PoseidonBeaten)

Lemurian Ship Revisited:
  events:
    Ship Revisited: open
  locations:
    Lemurian Ship - Elixir: open
    Lemurian Ship - Potion: frost
    Lemurian Ship - Antidote: frost
    Lemurian Ship - Oil Drop: frost or hard_oob_skips
    Lemurian Ship - Mist Potion: AquaHydraBeaten and Parch
