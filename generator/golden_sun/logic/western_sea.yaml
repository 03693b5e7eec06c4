Western Sea:
  locations:
    Overworld - Rusty Sword 1: open
    Overworld - Rusty Staff: open
    Djinni Petra: open
    Djinni Core: open
    Gondowan Settlement - Lucky Medal: open
    Gondowan Settlement - Star Dust: cyclone
    Hesperia Settlement - 166 coins: Growth
    Djinni Tinder: Growth
    SW Atteka Islet - Dragon Skin: open
    Djinni Luff: lift
    Angara Cavern - Haures: carry
    Djinni Gel: lash
    Djinni Eddy: Whirlwind and lift and frost
    # The ship gets its wings at the reunion.
    Overworld - Rusty Sword 2: Reunion
    Atteka Cavern - Coatlicue: Reunion and Parch
  exits:
    Atteka Inlet: open
    Shaman Village: Whirlwind
    Magma Rock: lift
    Loho: open

Atteka Inlet:
  locations:
    Atteka Inlet - Vial: open
    Djinni Geode: cyclone and lift
  exits:
    Contigo: open
    Jupiter Lighthouse: cyclone

Contigo:
  locations:
    Corn Seller: open
    Contigo - Power Bread: open
    Contigo - Corn: open
    Contigo - Bramble Seed: cyclone
    Contigo - Dragon Skin: Reveal
    Djinni Salt: scoop
    Djinni Shine: force
  exits:
    Reunion Hall: Reunion
    Anemos Sanctum: teleport

Reunion Hall:
  locations:
    Contigo - Isaac: character_shuffle
    Contigo - Garet: character_shuffle
    Contigo - Ivan: character_shuffle
    Contigo - Mia: character_shuffle

Anemos Sanctum:
  events:
    Dullahan Beaten: lift and Sand and hover and ready_with(72, 8)
  exits:
    # The door counts Djinn, whether or not bosses do.
    Anemos Inner Sanctum: has(Djinni, 72)

Anemos Inner Sanctum:
  locations:
    Anemos Inner Sanctum - Charon: open
    Anemos Inner Sanctum - Dark Matter: open
    Anemos Inner Sanctum - Orihalcon: lift
    Anemos Inner Sanctum - Iris: DullahanBeaten

Shaman Village:
  locations:
    Shaman Village - Elixir 2: open
    Shaman Village - Spirit Gloves: Growth
    Shaman Village - Weasel's Claw: ShamansRod
    Shaman Village - Lucky Pepper: MoapaBeaten
    # The skip is a Retreat warp.
    Shaman Village - Lucky Medal: MoapaBeaten or basic_skips
    Djinni Aroma: MoapaBeaten and lash or basic_skips
  exits:
    Trial Road: ShamansRod

Trial Road:
  events:
    Moapa Beaten: ready_with(28, 4)
  locations:
    Shaman Village - Hard Nut: open
    Shaman Village - Hover Jade: MoapaBeaten
    Shaman Village - Elixir 1: hover and lift and Reveal
    Djinni Gasp: hover and lift and Reveal

Jupiter Lighthouse:
  locations:
    Jupiter Lighthouse - Mint: open
  exits:
    Jupiter Lighthouse Interior: hover

Jupiter Lighthouse Interior:
  events:
    Reunion: at('Jupiter Lighthouse Red Tower') and at('Jupiter Lighthouse Blue Tower')
  locations:
    Jupiter Lighthouse - Erinyes Tunic: open
    Jupiter Lighthouse - Potion: Reveal
    Jupiter Lighthouse - Psy Crystal: Reveal
    Jupiter Lighthouse - Meditation Rod: Reveal
    Jupiter Lighthouse - Red Key: Reveal
  exits:
    Jupiter Lighthouse Red Tower: RedKey
    Jupiter Lighthouse Blue Tower: BlueKey and Reveal and pound

Jupiter Lighthouse Red Tower:
  locations:
    Jupiter Lighthouse - Mimic: open
    Jupiter Lighthouse - Blue Key: open
    Jupiter Lighthouse - Mist Potion: open
    Jupiter Lighthouse - 306 coins: open

Jupiter Lighthouse Blue Tower:
  locations:
    Jupiter Lighthouse - Water of Life: open
    Jupiter Lighthouse - Phaeton's Blade: open
    Djinni Whorl: open

Magma Rock:
  locations:
    Magma Rock - Mimic: open
    Magma Rock - Oil Drop: burst
    Magma Rock - 383 coins: burst and Growth
  exits:
    Magma Rock Interior: burst and Growth and lash

Magma Rock Interior:
  events:
    Magma Rock Entered: open
  locations:
    Magma Rock - Salamander Tail 1: open
    Magma Rock - Lucky Medal: open
    Magma Rock - Mist Potion: open
    Djinni Torch: open
    Djinni Fury: open
  exits:
    Magma Rock Depths: Whirlwind

Magma Rock Depths:
  locations:
    Magma Rock - Salamander Tail 2: open
    Magma Rock - Golem Core: open
    Magma Rock - Blaze: open
    Magma Rock - Magma Ball: Blaze

Loho:
  locations:
    Loho - Crystal Powder: open
  exits:
    Loho Ruins: MagmaBall

Loho Ruins:
  locations:
    Loho - Mythril Silver: scoop
    Loho - Golem Core 1: scoop
    Loho - Golem Core 2: scoop and lift
    Djinni Lull: open
  exits:
    # The cannon that breaks Loho's wall also breaks the ice to the north.
    Prox: open
