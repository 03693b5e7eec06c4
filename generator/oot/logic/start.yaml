# A form is an age, alone or with an hour that the player can bring along: see helpers.yaml.
Start:
  area: Link's Pocket
  becomes:
    child: starting_age == 'child' or MasterSwordDrawn
    adult: starting_age == 'adult' or MasterSwordDrawn
  locations:
    Gift from Sages: sages_give_key
    Reading Condition: reads_stones
    Trials Passed: barrier_down
  events:
    # A location that every seed hints waits for this: see hyrule.py.
    Hints Read: reads_stones or not waits_for_hints
    Kakariko Gate Open: open_kakariko == 'open' or (open_kakariko == 'zelda' and ZeldasLetter)
    Victory: (triforce_whole if triforce_hunt else GanonBeaten) and every_goal
    Has Emerald: KokiriEmerald
    Has Ruby: GoronRuby
    Has Sapphire: ZoraSapphire
    Has Forest: ForestMedallion
    Has Fire: FireMedallion
    Has Water: WaterMedallion
    Has Shadow: ShadowMedallion
    Has Spirit: SpiritMedallion
    Has Light: LightMedallion
    Has A: shuffle_individual_ocarina_notes and OcarinaAButton
    Has Up: shuffle_individual_ocarina_notes and OcarinaCUpButton
    Has Down: shuffle_individual_ocarina_notes and OcarinaCDownButton
    Has Left: shuffle_individual_ocarina_notes and OcarinaCLeftButton
    Has Right: shuffle_individual_ocarina_notes and OcarinaCRightButton
  exits:
    Save or Warp: open
    Audience with Zelda: skips_zelda
    Chamber of Sages: skip_reward_from_rauru

# Saving and warping keep the hour, so every area where time passes leads here.
Save or Warp:
  doors:
    Child Spawn -> KF Links House: child
    Adult Spawn -> Temple of Time: adult
    Minuet of Forest Warp -> Sacred Forest Meadow: plays(MinuetOfForest, 'Minuet of Forest')
    Bolero of Fire Warp -> DMC Central Local: plays(BoleroOfFire, 'Bolero of Fire') and leaves_forest
    Serenade of Water Warp -> Lake Hylia: plays(SerenadeOfWater, 'Serenade of Water') and leaves_forest
    Requiem of Spirit Warp -> Desert Colossus: plays(RequiemOfSpirit, 'Requiem of Spirit') and leaves_forest
    Nocturne of Shadow Warp -> Graveyard Warp Pad Region: >
      plays(NocturneOfShadow, 'Nocturne of Shadow') and leaves_forest
    Prelude of Light Warp -> Temple of Time: plays(PreludeOfLight, 'Prelude of Light') and leaves_forest
