# Items that are not simply "the" and their name.
items:
  Progressive Hookshot: a Hookshot
  Progressive Strength Upgrade: a Strength Upgrade
  Progressive Scale: a Zora Scale
  Progressive Wallet: a Wallet
  Magic Meter: a Magic Meter
  Bomb Bag: a Bomb Bag
  Bow: a Bow
  Slingshot: a Slingshot
  Ocarina: an Ocarina
  Rutos Letter: Ruto's Letter
  Dins Fire: Din's Fire
  Farores Wind: Farore's Wind
  Nayrus Love: Nayru's Love
  Zeldas Lullaby: Zelda's Lullaby
  Eponas Song: Epona's Song
  Sarias Song: Saria's Song
  Suns Song: the Sun's Song
  Cojiro: Cojiro
  Poachers Saw: the Poacher's Saw
  Biggoron Sword: Biggoron's Sword
  Giants Knife: the Giant's Knife
  Double Defense: Double Defense
  Magic Bean Pack: the Magic Beans
  Deku Stick Capacity: a Deku Stick Upgrade
  Deku Nut Capacity: a Deku Nut Upgrade
  Deku Stick (1): a Deku Stick
  Deku Shield: a Deku Shield
  Hylian Shield: a Hylian Shield
  Gold Skulltula Token: a Gold Skulltula Token
  Triforce Piece: a Triforce Piece
  Heart Container: a Heart Container
  Piece of Heart: a Piece of Heart
  Piece of Heart (Treasure Chest Game): a Piece of Heart
  Recovery Heart: a Recovery Heart
  Ice Trap: an Ice Trap
  Rupee (1): a Green Rupee
  Rupees (5): a Blue Rupee
  Rupees (20): a Red Rupee
  Rupees (50): a Purple Rupee
  Rupees (200): a Huge Rupee
  Zeldas Letter: Zelda's Letter
  Nothing: nothing at all
  Fairy Drop: a fairy
  Rupee (Treasure Chest Game) (1): a Green Rupee
  Rupees (Treasure Chest Game) (5): a Blue Rupee
  Rupees (Treasure Chest Game) (20): a Red Rupee
  Rupees (Treasure Chest Game) (50): a Purple Rupee
  Kokiri Emerald: the Kokiri's Emerald
  Goron Ruby: the Goron's Ruby
  Zora Sapphire: the Zora's Sapphire

# What hints say without `clearer_hints`. An item takes the first entry that its name starts with.
descriptions:
  Progressive Hookshot: a chain on a spring
  Progressive Strength Upgrade: help with heavy lifting
  Progressive Scale: a deeper dive
  Progressive Wallet: room for more rupees
  Magic Meter: a green gauge
  Bomb Bag: a sack that must be kept dry
  Bombchus: mice with fuses
  Bow: a bent stave and a string
  Slingshot: a forked twig
  Boomerang: something that comes back
  Megaton Hammer: a very heavy answer
  Lens of Truth: a glass that is hard to fool
  Iron Boots: footwear that sinks
  Hover Boots: footwear that needs no floor
  Mirror Shield: a guard to see your face in
  Goron Tunic: clothes for hot weather
  Zora Tunic: clothes for wet weather
  Fire Arrows: warmth for a quiver
  Ice Arrows: frost for a quiver
  Blue Fire Arrows: cold flame for a quiver
  Light Arrows: dawn for a quiver
  Dins Fire: a dome of flame
  Farores Wind: a way back
  Nayrus Love: a blue shelter
  Kokiri Sword: a short blade
  Biggoron Sword: a blade seven years in the making
  Double Defense: a thicker skin
  Stone of Agony: a pebble that trembles
  Gerudo Membership Card: a pass among thieves
  Rutos Letter: mail from a lake bed
  Bottle: glass with a cork
  Magic Bean: a small garden
  Ocarina A: a note
  Ocarina C: a note
  Ocarina: clay that sings
  Zeldas Lullaby: a royal bedtime tune
  Eponas Song: a tune for a horse
  Sarias Song: a friend's dance
  Suns Song: a tune that skips the wait
  Song of Time: a tune for blue blocks
  Song of Storms: a tune for bad weather
  Minuet of Forest: a tune that leads to the woods
  Bolero of Fire: a tune that leads to the crater
  Serenade of Water: a tune that leads to the lake
  Requiem of Spirit: a tune that leads to the sand
  Nocturne of Shadow: a tune that leads to the graves
  Prelude of Light: a tune that leads to the temple
  Boss Key: the way to a boss
  Small Key: the way through a door
  Silver Rupee: money that no shop takes
  Map: a floor plan
  Compass: a needle in a box
  Gold Skulltula Token: proof of a dead spider
  Triforce Piece: a corner of gold
  Heart Container: a longer life
  Piece of Heart: a slightly longer life
  Rupee: pocket money
  Ice Trap: a cold surprise
