Gondowan Cliffs:
  locations:
    Gondowan Cliffs - Healing Fungus: frost
  exits:
    Gondowan Cliffs Ledges: frost or scoop
    Gondowan: BriggsBeaten and (frost or scoop) or hard_oob_skips and Whirlwind

Gondowan Cliffs Ledges:
  locations:
    Gondowan Cliffs - Laughing Fungus: open
    Gondowan Cliffs - Sleep Bomb: open
    Djinni Kindle: open

Gondowan:
  events:
    Gondowan Reached: open
  locations:
    Djinni Chill: open
  exits:
    Gondowan Cliffs Ledges: BriggsBeaten
    Naribwe: open
    Kibombo Mountains: open

Naribwe:
  locations:
    Naribwe - Elixir: open
    Naribwe - 18 coins: open
    Naribwe - Sleep Bomb: open
    Naribwe - Thorn Crown: lash
    Naribwe - Unicorn Ring: Whirlwind and Reveal

Kibombo Mountains:
  locations:
    Kibombo Mountains - Disk Axe: open
    Djinni Waft: frost and Growth
  exits:
    Kibombo Mountains Heights: lash or GabombaCleared
    Kibombo: frost or lash and Whirlwind

Kibombo Mountains Heights:
  locations:
    Kibombo Mountains - Power Bread: open
    Kibombo Mountains - Tear Stone: open
    Kibombo Mountains - Smoke Bomb: open

Kibombo:
  locations:
    Kibombo - Lucky Pepper: open
    Kibombo - Lucky Medal: GabombaCleared
    Kibombo - Nut: GabombaCleared
    Akafubu: GabombaCleared
  exits:
    # The skip is the sanctum warp.
    Kibombo Ledge: lash or basic_skips

Kibombo Ledge:
  events:
    Piers Joined: open
  locations:
    Kibombo - Piers: character_shuffle
  exits:
    Gabomba Statue: scoop

Gabomba Statue:
  locations:
    Gabomba Statue - Bone Armlet: open
    Gabomba Statue - Mimic: open
    Gabomba Statue - Elixir: lash
  exits:
    Gabomba Statue Heart: lash and pound

Gabomba Statue Heart:
  events:
    Gabomba Cleared: open
  locations:
    Gabomba Statue - Black Crystal: open
    Djinni Steel: open
  exits:
    Gabomba Catacombs: cyclone

Gabomba Catacombs:
  locations:
    Gabomba Catacombs - Mint: open
    Gabomba Catacombs - Tomegathericon: Reveal and frost
    Djinni Mud: open
