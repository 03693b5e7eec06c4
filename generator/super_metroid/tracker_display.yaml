items:
  Morph: {icon: orb, colour: orange, items: [Morph Ball]}
  Bombs: {icon: bomb, colour: pink, items: [Bomb]}
  Spring Ball: {icon: spring, colour: orange}
  Screw Attack: {icon: bolt, colour: orange}
  Hi-Jump: {icon: boot, colour: pink, items: [Hi-Jump Boots]}
  Space Jump: {icon: wind, colour: blue}
  Speed: {icon: speed, colour: blue, items: [Speed Booster]}
  Varia: {icon: suit, colour: orange, items: [Varia Suit]}
  Gravity: {icon: suit, colour: pink, items: [Gravity Suit]}
  Charge: {icon: star, colour: orange, items: [Charge Beam]}
  Ice: {icon: snow, colour: blue, items: [Ice Beam]}
  Wave: {icon: wave, colour: pink, items: [Wave Beam]}
  Spazer: {icon: beams, colour: orange}
  Plasma: {icon: beams, colour: green, items: [Plasma Beam]}
  Grapple: {icon: hook, colour: blue, items: [Grappling Beam]}
  X-Ray: {icon: lens, colour: green, items: [X-Ray Scope]}
  Missile Packs: {icon: missile, colour: red, items: [Missile], counts: true}
  Super Packs: {icon: missile, colour: green, items: [Super Missile], counts: true}
  Power Bombs: {icon: bomb, colour: orange, items: [Power Bomb], counts: true}
  Energy Tanks: {icon: tank, colour: pink, items: [Energy Tank], counts: true}
  Reserves: {icon: tank, items: [Reserve Tank], counts: true}

maps:
  Zebes:
    rows:
      - [West Crateria, Central Crateria, East Crateria, Wrecked Ship]
      - [Tourian, Blue Brinstar, ., Inner Maridia]
      - [Green Brinstar, Pink Brinstar, Red Brinstar, Outer Maridia]
      - [., Lower Norfair, Upper Norfair, Kraid's Lair]
    roads:
      - [Tourian, West Crateria, Central Crateria, East Crateria, Wrecked Ship, Inner Maridia, Outer Maridia, Red Brinstar]
      - [Central Crateria, Blue Brinstar, Pink Brinstar]
      - [Green Brinstar, Pink Brinstar, Red Brinstar, Upper Norfair, Lower Norfair]
      - [East Crateria, Red Brinstar, Kraid's Lair]
