Inside Ganons Castle MQ:
  area: Ganon's Castle
  becomes: {child: child, adult: adult}
  events:
    # An Iron Knuckle, two Armos and Green Bubbles bar the way in.
    Castle Knuckle Beaten: sword or explosives
    Castle Armos Beaten: adult or sticks or (sword and explosives) or (stuns and (sword or slingshot))
  exits:
    Castle MQ Hall: CastleKnuckleBeaten and CastleArmosBeaten

Castle MQ Hall:
  area: Ganon's Castle
  locations:
    Ganons Castle MQ Deku Scrub {Left, Center-Right}: lens_or('logic_lens_castle_mq') and takes_potion
    Ganons Castle MQ Deku Scrub {Center-Left, Center, Right}: lens_or('logic_lens_castle_mq')
    Ganons Castle MQ Water Trial Chest: blue_fire
    Ganons Castle MQ Water Trial Recovery Heart: blue_fire or hooks_through
    Ganons Castle MQ Shadow Trial Bomb Flower Chest: bow and (hookshot or hover_boots)
  events:
    Blue Fire: bottle
    Fairy: wants_fairy and lens_or('logic_lens_castle_mq')
  exits:
    Forest Trial MQ: here(sword)
    Water Trial MQ Blocks: blue_fire and castle_keys(3)
    Shadow Trial MQ Platform: lens_or('logic_lens_shadow_trial_mq') and (hover_boots or (bow and hookshot))
    Fire Trial MQ: bears_heat
    Light Trial MQ: golden_gauntlets
    Spirit Trial MQ: hammer and (bow or trick('logic_rusted_switches'))
    Ganons Tower: barrier_down

Forest Trial MQ:
  area: Ganon's Castle
  locations:
    Ganons Castle MQ Forest Trial Freestanding Key: retrieves
    Ganons Castle MQ Forest Trial Eye Switch Chest: shoots
    Ganons Castle MQ Forest Trial Frozen Eye Switch Chest: fire
    Ganons Castle MQ Forest Trial Pot {1..2}: adult and song_of_time
  events:
    Forest Trial Passed: song_of_time and light_arrows

Water Trial MQ Blocks:
  area: Ganon's Castle
  locations:
    Ganons Castle MQ Water Trial Silver Rupee {Hole, Near Blocks, Center Left, Above Void}: open
    Ganons Castle MQ Water Trial Silver Rupee Red Ice: adult
    Ganons Castle MQ Water Trial Pot {1..2}: water_trial_rupees
  events:
    Water Trial Passed: water_trial_rupees and light_arrows

Shadow Trial MQ Platform:
  area: Ganon's Castle
  locations:
    Ganons Castle MQ Shadow Trial Bomb Flower Chest: explosives or bracelet or dins_fire
    Ganons Castle MQ Shadow Trial Silver Rupee {Moving Platform, Bomb Flower, First Beamos}: open
  exits:
    Shadow Trial MQ Far Side: fire or hover_boots or trick('logic_shadow_trial_mq')

Shadow Trial MQ Far Side:
  area: Ganon's Castle
  locations:
    Ganons Castle MQ Shadow Trial Eye Switch Chest: bow
    Ganons Castle MQ Shadow Trial Silver Rupee {Last Beamos, Guillotine}: open
    Ganons Castle MQ Shadow Trial Pot {1..2}: shadow_trial_rupees
  events:
    Shadow Trial Passed: shadow_trial_rupees and light_arrows

Fire Trial MQ:
  area: Ganon's Castle
  locations:
    Ganons Castle MQ Fire Trial Silver Rupee Rising Platform: open
    Ganons Castle MQ Fire Trial Silver Rupee Left {Front, Center, Back}: goron_tunic
    Ganons Castle MQ Fire Trial Silver Rupee Beamos: goron_tunic and golden_gauntlets
  events:
    # The thrown pillar shortens the gap before the door.
    Fire Trial Gap Crossed: >
      longshot or (golden_gauntlets and (hover_boots or (hookshot and trick('logic_fire_trial_mq'))))
  exits:
    Fire Trial MQ End: fire_trial_rupees and goron_tunic and FireTrialGapCrossed

Fire Trial MQ End:
  area: Ganon's Castle
  locations:
    Ganons Castle MQ Fire Trial Pot {1..2}: open
  events:
    Fire Trial Passed: light_arrows

Light Trial MQ:
  area: Ganon's Castle
  locations:
    Ganons Castle MQ Light Trial Lullaby Chest: lullaby
  exits:
    Light Trial MQ Boulders: castle_keys(2) and (hookshot or trick('logic_light_trial_mq'))

Light Trial MQ Boulders:
  area: Ganon's Castle
  locations:
    Ganons Castle MQ Light Trial Recovery Heart {1..2}: open
  exits:
    Light Trial MQ End: castle_keys(3) and lens_or('logic_lens_castle_mq')

Light Trial MQ End:
  area: Ganon's Castle
  locations:
    Ganons Castle MQ Light Trial Pot {1..2}: open
  events:
    Light Trial Passed: light_arrows

Spirit Trial MQ:
  area: Ganon's Castle
  locations:
    Ganons Castle MQ Spirit Trial First Chest: open
    Ganons Castle MQ Spirit Trial Invisible Chest: bombchus and lens_or('logic_lens_castle_mq')
  exits:
    Spirit Trial MQ Suns: bombchus and fire_arrows and mirror_shield

Spirit Trial MQ Suns:
  area: Ganon's Castle
  locations:
    Ganons Castle MQ Spirit Trial {Sun Front Left, Sun Back Left, Sun Back Right, Golden Gauntlets} Chest: open
    Ganons Castle MQ Spirit Trial Pot {1..2}: open
  events:
    Spirit Trial Passed: light_arrows
    Nut Drop: open
