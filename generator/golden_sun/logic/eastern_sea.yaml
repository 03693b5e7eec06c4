Eastern Sea:
  events:
    Poseidon Beaten: Trident and ready_with(24, 4)
  locations:
    Overworld - Rusty Axe: open
    Overworld - Rusty Mace: open
    Djinni Wheeze: open
  exits:
    Gondowan: open
    Kibombo: open
    Yallam: open
    Eastern Islets: open
    Apojii Islands: open
    Izumo: open
    Gaia Rock: open
    Champa: open
    Ankohl Ruins: Whirlwind
    Tundaria Tower: open
    Treasure Isle: open
    Lemuria: grind or PoseidonBeaten
    Western Sea: grind

Eastern Islets:
  locations:
    W Indra Islet - Lucky Medal: open
    E Tundaria Islet - Lucky Medal: open
    N Osenia Islet - Lucky Medal: open
    SE Angara Islet - Lucky Medal: open
    Sea of Time Islet - Lucky Medal: open
    # The animals' chain of trades.
    E Tundaria Islet - Pretty Stone: open
    SE Angara Islet - Red Cloth: MindRead and PrettyStone and frost
    N Osenia Islet - Milk: MindRead and RedCloth and Sand
    W Indra Islet - Li'l Turtle: MindRead and Milk
  exits:
    Islet Cave: MindRead and LilTurtle

Islet Cave:
  locations:
    Islet Cave - Turtle Boots: open
    Islet Cave - Rusty Staff: open
    Djinni Meld: open
  exits:
    Islet Cave Depths: teleport or easy_oob_skips and Sand

Islet Cave Depths:
  events:
    Sentinel Beaten: ready_with(64, 8)
  locations:
    Islet Cave - Catastrophe: SentinelBeaten
    Djinni Serac: tremor

Apojii Islands:
  locations:
    Apojii Islands - 182 coins: open
    Apojii Islands - 32 coins: open
    Apojii Islands - Mint: cyclone
    Apojii Islands - Herb: cyclone
    Apojii Islands - Bramble Seed: cyclone
    Djinni Haze: Sand and Whirlwind
  exits:
    Aqua Rock: douse

Aqua Rock:
  locations:
    Aqua Rock - Nut: open
    Aqua Rock - Elixir: open
    Aqua Rock - Oil Drop: open
    Aqua Rock - Mist Sabre: frost
    Aqua Rock - Water of Life: frost
    Aqua Rock - Crystal Powder: frost
    Aqua Rock - Vial: frost
  exits:
    Aqua Rock Interior: frost or Parch

Aqua Rock Interior:
  locations:
    Aqua Rock - Mimic: open
    Aqua Rock - Aquarius Stone: open
    Aqua Rock - Lucky Pepper: open
    Aqua Rock - Tear Stone: open
    Aqua Rock - Rusty Sword: Parch
    Aqua Rock - Parch: AquariusStone
    Djinni Steam: Parch

Izumo:
  locations:
    Izumo - Elixir: open
    Izumo - Water of Life: open
    Izumo - Smoke Bomb: open
    Izumo - Festival Coat: open
    Izumo - Antidote 1: cyclone
    Izumo - Antidote 2: cyclone
    Izumo - Lucky Medal: cyclone
    Djinni Coal: SerpentBeaten and DancingIdol
  exits:
    Izumo Ruins: Reveal and Sand and frost and pound

Izumo Ruins:
  locations:
    Izumo - Phantasmal Mail: open
    Izumo - Ulysses: Parch

Gaia Rock:
  locations:
    Gaia Rock - Nut: open
    Gaia Rock - Apple: Whirlwind
    Gaia Rock - Dancing Idol: Whirlwind and Reveal
  exits:
    Gaia Rock Maze: Growth or gaia_rock_maze

Gaia Rock Maze:
  events:
    # Whirlwind lets in more of the light that weakens Serpent.
    Serpent Beaten: DancingIdol and cyclone and (Whirlwind and ready_with(16, 3) or ready_with(24, 3))
  locations:
    Gaia Rock - Mimic: open
    Gaia Rock - Rusty Mace: open
    Gaia Rock - Sand: SerpentBeaten
    Gaia Rock - Cloud Brand: SerpentBeaten and Sand

Champa:
  events:
    Avimander Beaten: BriggsEscaped and ready_with(20, 3)
  locations:
    Champa - Smoke Bomb: open
    Champa - 12 coins: open
    Champa - Lucky Medal: open
    Champa - Elixir: open
    Champa - Sleep Bomb: open
    Champa - Viking Helm: Reveal
    Champa - Trident: AvimanderBeaten and Reveal and LeftProng and CenterProng and RightProng

Ankohl Ruins:
  locations:
    Ankohl Ruins - Empty 1: open
    Ankohl Ruins - Empty 2: open
    Ankohl Ruins - Empty 3: open
    Ankohl Ruins - Empty 4: open
    Ankohl Ruins - Empty 5: open
    Ankohl Ruins - Empty 6: open
    Ankohl Ruins - 210 coins: open
    Ankohl Ruins - Crystal Powder: open
  exits:
    Ankohl Ruins Tower: Sand

Ankohl Ruins Tower:
  locations:
    Ankohl Ruins - Nut: open
    Ankohl Ruins - Thanatos Mace: open
    Ankohl Ruins - Power Bread: open
    Ankohl Ruins - Muni Robe: open
    Ankohl Ruins - 365 coins: open
    Ankohl Ruins - Sylph Feather: open
    Ankohl Ruins - Vial: open
    Ankohl Ruins - Potion: open
    Ankohl Ruins - Left Prong: Reveal

Tundaria Tower:
  locations:
    Tundaria Tower - Center Prong: burst
  exits:
    Tundaria Tower Interior: Parch

Tundaria Tower Interior:
  locations:
    Tundaria Tower - 365 coins: open
    Tundaria Tower - Mint: open
    Tundaria Tower - Hard Nut: pound
    Tundaria Tower - Crystal Powder: pound
    # The skip is the wiggle past the pillar.
    Tundaria Tower - Burst Brooch: Reveal and (pound or basic_skips)
    Tundaria Tower - Sylph Feather: burst
    Tundaria Tower - Lucky Medal: burst
    Tundaria Tower - Vial: burst
    Tundaria Tower - Lightning Sword: burst
    Djinni Reflux: open

Treasure Isle:
  locations:
    Treasure Isle - 161 coins: open
    Treasure Isle - Lucky Medal: open
    Treasure Isle - Empty 1: open
    Treasure Isle - Empty 2: open
    Treasure Isle - Empty 3: open
    Treasure Isle - Empty 4: open
    Treasure Isle - Empty 5: open
    Treasure Isle - Empty 6: open
    Treasure Isle - Empty 7: open
    Treasure Isle - Empty 8: open
    Treasure Isle - Empty 9: open
    Treasure Isle - Empty 10: open
  exits:
    Treasure Isle Vaults: grind

Treasure Isle Vaults:
  locations:
    Treasure Isle - 911 coins: open
    Treasure Isle - Psy Crystal: open
    Treasure Isle - Cookie: open
    Treasure Isle - Sylph Feather: open
    Treasure Isle - Rusty Axe: open
    Treasure Isle - Star Dust: open
    Treasure Isle - Jester's Armlet: open
    Treasure Isle - Mimic: open
  exits:
    Treasure Isle Depths: lift

Treasure Isle Depths:
  events:
    Star Magician Beaten: ready_with(64, 8)
  locations:
    Treasure Isle - Fire Brand: open
    Treasure Isle - Iris Robe: open
    Treasure Isle - Azul: StarMagicianBeaten
    Djinni Bane: open
    Djinni Gale: open

Lemuria:
  locations:
    King Hydros: open
    Lemuria - Grindstone: open
    Lemuria - Eclipse: open
    Lemuria - Lucky Medal 2: open
    Lemuria - Lucky Medal 1: scoop
    Lemuria - Rusty Sword: scoop
    Lemuria - Bone: scoop
    Lemuria - Star Dust: scoop
    Lemuria - Hard Nut: Growth and cyclone
    Djinni Rime: grind and cyclone and tremor
  exits:
    Lemurian Ship: open
