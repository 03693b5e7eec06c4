Prox:
  locations:
    Prox Elder: open
    Prox - Cookie: open
    Prox - Potion: open
    Prox - Sacred Feather: open
    Prox - Dark Matter: lift and scoop
    Djinni Dew: open
    Djinni Mold: scoop
  exits:
    Mars Lighthouse: open

Mars Lighthouse:
  locations:
    Mars Lighthouse - Apple: open
    Mars Lighthouse - Mimic: pound
  exits:
    Mars Lighthouse Basement: pound and grind and burst

Mars Lighthouse Basement:
  locations:
    Mars Lighthouse - Teleport Lapis: Blaze or teleport
    Mars Lighthouse - Orihalcon: Blaze
    Djinni Balm: Blaze
  exits:
    Mars Lighthouse Hall: Blaze and Reveal and teleport

Mars Lighthouse Hall:
  events:
    Flame Dragons Beaten: ready_with(48, 4)
  locations:
    Mars Lighthouse - Valkyrie Mail: open
    Mars Lighthouse - Sol Blade: open
    Mars Lighthouse - Mars Star: FlameDragonsBeaten
  exits:
    Mars Lighthouse Wings: FlameDragonsBeaten and MarsStar

# Whoever stands here has Blaze, Burst, Reveal and Teleport.
Mars Lighthouse Wings:
  events:
    Mars Wing: open
    Mercury Wing: frost
    Jupiter Wing: cyclone and (hover or basic_skips)
    Venus Wing: carry and Sand or basic_skips
    Victory: MarsWing and MercuryWing and JupiterWing and VenusWing and ready_with(56, 4)
  locations:
    Mars Lighthouse - Alastor's Hood: open
    Mars Lighthouse - Psy Crystal: cyclone and hover
    Djinni Fugue: open
