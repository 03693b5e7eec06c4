Inside Ganons Castle:
  area: Ganon's Castle
  becomes: {child: child, adult: adult}
  locations:
    Ganons Castle Forest Trial Chest: kills_wolfos
    Ganons Castle Water Trial {Left, Right} Chest: open
    Ganons Castle Water Trial Fairy Pot Drop: blue_fire and kills_freezard
    Ganons Castle Shadow Trial Front Chest: child or fire_arrows or hookshot or hover_boots or song_of_time
  events:
    Blue Fire: bottle and (blade or explosives)
    Fairy: wants_fairy and blue_fire and kills_freezard
  exits:
    Castle Hidden Room: lens_or('logic_lens_castle')
    Forest Trial Fans: fire_arrows or (dins_fire and (bow or hookshot))
    Water Trial End: blue_fire and hammer
    Shadow Trial Like Like: fire_arrows or longshot
    Fire Trial: bears_heat
    Light Trial: golden_gauntlets
    Spirit Trial: open
    Ganons Tower: barrier_down

Castle Hidden Room:
  area: Ganon's Castle
  locations:
    Ganons Castle Deku Scrub {Left, Right}: stuns_scrub and takes_potion
    Ganons Castle Deku Scrub {Center-Left, Center-Right}: stuns_scrub
  events:
    Fairy: wants_fairy

Forest Trial Fans:
  area: Ganon's Castle
  locations:
    Ganons Castle Forest Trial Silver Rupee {Front Left, Front Right, Center Left, Back Center, Back Right}: open
    Ganons Castle Forest Trial Pot {1..2}: forest_trial_rupees
  events:
    Forest Trial Passed: forest_trial_rupees and light_arrows

Water Trial End:
  area: Ganon's Castle
  locations:
    Ganons Castle Water Trial Pot {1..2}: open
  events:
    Water Trial Passed: light_arrows

Shadow Trial Like Like:
  area: Ganon's Castle
  locations:
    Ganons Castle Shadow Trial Like Like Pot {1..2}: open
  exits:
    Shadow Trial Far Side: fire or hover_boots

Shadow Trial Far Side:
  area: Ganon's Castle
  locations:
    Ganons Castle Shadow Trial Golden Gauntlets Chest: open
    Ganons Castle Shadow Trial Recovery Heart {1..3}: hover_boots or lens_or('logic_lens_castle')
  exits:
    Shadow Trial End: hammer and (lens_or('logic_lens_castle') or (longshot and hover_boots))

Shadow Trial End:
  area: Ganon's Castle
  locations:
    Ganons Castle Shadow Trial Pot {1..2}: open
  events:
    Shadow Trial Passed: light_arrows

Fire Trial:
  area: Ganon's Castle
  locations:
    Ganons Castle Fire Trial Recovery Heart: open
    Ganons Castle Fire Trial Silver Rupee {Flamethrower, Right Front}: open
    Ganons Castle Fire Trial Silver Rupee Right Back: adult or trick('logic_fire_trial_slug_rupee')
    Ganons Castle Fire Trial Silver Rupee Inside Pillar: golden_gauntlets
    Ganons Castle Fire Trial Silver Rupee Right Center: golden_gauntlets and goron_tunic
  exits:
    Fire Trial End: fire_trial_rupees and longshot

Fire Trial End:
  area: Ganon's Castle
  locations:
    Ganons Castle Fire Trial Pot {1..2}: open
  events:
    Fire Trial Passed: light_arrows

Light Trial:
  area: Ganon's Castle
  locations:
    Ganons Castle Light Trial {First, Second, Third} {Left, Right} Chest: open
    Ganons Castle Light Trial Invisible Enemies Chest: lens_or('logic_lens_castle')
    Ganons Castle Light Trial Lullaby Chest: castle_keys(1) and lullaby
  exits:
    Light Trial Boulders: castle_keys(2)

Light Trial Boulders:
  area: Ganon's Castle
  locations:
    Ganons Castle Light Trial Boulder Pot: open
    Ganons Castle Light Trial Silver Rupee {Left Alcove, Right Alcove, Center Left, Center Right}: open
    Ganons Castle Light Trial Silver Rupee Center Top: hookshot
  exits:
    Light Trial End: light_trial_rupees and lens_or('logic_lens_castle')

Light Trial End:
  area: Ganon's Castle
  locations:
    Ganons Castle Light Trial Pot {1..2}: open
  events:
    Light Trial Passed: light_arrows

Spirit Trial:
  area: Ganon's Castle
  locations:
    Ganons Castle Spirit Trial Recovery Heart: open
    Ganons Castle Spirit Trial Silver Rupee {Center, Front Right, Back Left, Back Right}: open
    Ganons Castle Spirit Trial Silver Rupee Ceiling: hookshot or (blade and trick('logic_spirit_trial_hookshot'))
  exits:
    Spirit Trial Switches: spirit_trial_rupees

Spirit Trial Switches:
  area: Ganon's Castle
  locations:
    Ganons Castle Spirit Trial Crystal Switch Chest: blade or explosives
    Ganons Castle Spirit Trial Invisible Chest: bombchus and lens_or('logic_lens_castle')
  exits:
    Spirit Trial End: bombchus and bow and mirror_shield

Spirit Trial End:
  area: Ganon's Castle
  locations:
    Ganons Castle Spirit Trial Pot {1..2}: open
  events:
    Spirit Trial Passed: light_arrows
    Nut Drop: open
