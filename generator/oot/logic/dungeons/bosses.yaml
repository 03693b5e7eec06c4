# A boss's room lies in the area of the door that leads to it. Walking back out of one opens nothing new.
Deku Tree Before Boss:
  area: Deku Tree
  doors:
    Deku Tree Before Boss -> Queen Gohma Boss Room: open

Dodongos Cavern Mouth:
  area: Dodongo's Cavern
  doors:
    Dodongos Cavern Before Boss -> King Dodongo Boss Room: open

Jabu Jabus Belly Before Boss:
  area: Jabu Jabu's Belly
  doors:
    Jabu Jabus Belly Before Boss -> Barinade Boss Room: open

Forest Temple Before Boss:
  area: Forest Temple
  doors:
    Forest Temple Before Boss -> Phantom Ganon Boss Room: boss_key(BossKeyForestTemple, SmallKeyRingForestTemple)

Fire Temple Before Boss:
  area: Fire Temple
  doors:
    Fire Temple Before Boss -> Volvagia Boss Room: boss_key(BossKeyFireTemple, SmallKeyRingFireTemple)

Water Temple Before Boss:
  area: Water Temple
  doors:
    Water Temple Before Boss -> Morpha Boss Room: boss_key(BossKeyWaterTemple, SmallKeyRingWaterTemple)

Shadow Temple Before Boss:
  area: Shadow Temple
  doors:
    Shadow Temple Before Boss -> Bongo Bongo Boss Room: boss_key(BossKeyShadowTemple, SmallKeyRingShadowTemple)

Spirit Temple Before Boss:
  area: Spirit Temple
  doors:
    Spirit Temple Before Boss -> Twinrova Boss Room: boss_key(BossKeySpiritTemple, SmallKeyRingSpiritTemple)

# Each fight has two parts: laying the boss open, which is the way to its second region, and hurting it.
Queen Gohma Boss Room:
  exits:
    # Her eye must be flashed or shot while it is red.
    Gohma Stunned: slingshot or nuts
  doors:
    Queen Gohma Boss Room -> Deku Tree Before Boss: never

Gohma Stunned:
  locations:
    Deku Tree Queen Gohma Heart: GohmaBeaten
    Queen Gohma: GohmaBeaten
  events:
    Gohma Beaten: blade
  doors:
    Queen Gohma Boss Room -> KF Outside Deku Tree: GohmaBeaten

King Dodongo Boss Room:
  locations:
    Dodongos Cavern Boss Room Chest: open
  exits:
    Dodongos Pit: dodongo_floor_is_open or explosives or (hammer and trick('logic_dc_hammer_floor'))
  doors:
    King Dodongo Boss Room -> Dodongos Cavern Mouth: never

Dodongos Pit:
  locations:
    Dodongos Cavern King Dodongo Heart: DodongoBeaten
    King Dodongo: DodongoBeaten
  events:
    # He swallows a bomb, or a bomb flower from the pit's corners. Where bonks kill, his own roll does it.
    Dodongo Beaten: fatal_bonks or (blade and (bracelet or bombs))
  doors:
    King Dodongo Boss Room -> Death Mountain: DodongoBeaten

Barinade Boss Room:
  locations:
    Jabu Jabus Belly Barinade Pot {1..6}: open
  exits:
    Barinade Cut Loose: boomerang
  doors:
    Barinade Boss Room -> Jabu Jabus Belly Before Boss: never

Barinade Cut Loose:
  locations:
    Jabu Jabus Belly Barinade Heart: blade
    Barinade: blade
  doors:
    Barinade Boss Room -> Zoras Fountain: blade

Phantom Ganon Boss Room:
  exits:
    # He is shot as he rides out of a painting, and then his magic is returned with a sword.
    Phantom Ganon Beaten: sword and (shoots or hookshot)
  doors:
    Phantom Ganon Boss Room -> Forest Temple Before Boss: never

Phantom Ganon Beaten:
  locations:
    Forest Temple Phantom Ganon Heart: open
    Phantom Ganon: open
  doors:
    Phantom Ganon Boss Room -> Sacred Forest Meadow: open

Volvagia Boss Room:
  exits:
    # The fight outlasts the heat timer, whatever the tricks.
    Volvagias Holes: goron_tunic
  doors:
    Volvagia Boss Room -> Fire Temple Before Boss: never

Volvagias Holes:
  locations:
    Fire Temple Volvagia Heart: hammer
    Volvagia: hammer
  doors:
    Volvagia Boss Room -> DMC Central Local: hammer

Morpha Boss Room:
  exits:
    Morpha Beached: sword and (hookshot or trick('logic_water_morpha'))
  doors:
    Morpha Boss Room -> Water Temple Before Boss: never

Morpha Beached:
  locations:
    Water Temple Morpha Heart: open
    Morpha: open
  events:
    Morpha Beaten: open
  doors:
    Morpha Boss Room -> Lake Hylia: open

Bongo Bongo Boss Room:
  exits:
    # Both hands are stunned, and then the eye, which is invisible.
    Bongo Bongo Stunned: lens_or('logic_lens_bongo') and (shoots or hookshot or trick('logic_shadow_bongo'))
  doors:
    Bongo Bongo Boss Room -> Shadow Temple Before Boss: never

Bongo Bongo Stunned:
  locations:
    Shadow Temple Bongo Bongo Heart: sword
    Bongo Bongo: sword
  doors:
    Bongo Bongo Boss Room -> Graveyard Warp Pad Region: sword

Twinrova Boss Room:
  exits:
    Twinrova Beaten: mirror_shield
  doors:
    Twinrova Boss Room -> Spirit Temple Before Boss: never

Twinrova Beaten:
  locations:
    Spirit Temple Twinrova Heart: open
    Twinrova: open
  doors:
    Twinrova Boss Room -> Desert Colossus: open

Ganons Tower:
  area: Ganon's Castle
  locations:
    Ganons Tower Boss Key Chest: sword
  exits:
    # The engine unlocks the first of the two boss doors when the pots behind it are shuffled.
    Ganons Tower Pot Room: sword and (BossKeyGanonsCastle or shuffle_pots != 'off')

Ganons Tower Pot Room:
  area: Ganon's Castle
  locations:
    Ganons Tower Pot {1..18}: open
    Ganondorf Hint: BossKeyGanonsCastle
    Ganon: GanonBeaten
  events:
    Ganon Beaten: BossKeyGanonsCastle and light_arrows
