# helpers.yaml explains the `spirit_` rules.
Inside Spirit Temple:
  area: Spirit Temple
  becomes: {child: child, adult: adult}
  locations:
    Spirit Temple Lobby {Pot, Flying Pot} {1..2}: open
    Spirit Temple Before Child Climb Small Wooden Crate {1..2}: child
  events:
    Nut Drop: child
  exits:
    Spirit Temple Child Armos: child and (sticks or explosives or (stuns and (sword or slingshot)))
    Spirit Temple Child Climb: child and spirit_keys(1)
    Spirit Temple Adult Wing: silver_gauntlets
    Spirit Temple Statue: adult and shortcut('Spirit Temple')

Spirit Temple Child Armos:
  area: Spirit Temple
  exits:
    # Either of two bridges leads into the loop: one falls to a switch, and the other to the silver rupees.
    Spirit Temple Child Loop: >
      slingshot or boomerang or torch_rupees or (bombchus and trick('logic_spirit_child_bombchu'))

Spirit Temple Child Loop:
  area: Spirit Temple
  locations:
    Spirit Temple Child Bridge {Chest, Flying Pot 1, Flying Pot 2}: open
    Spirit Temple Child Anubis Pot {1..4}: open
    Spirit Temple Child Early Torches Chest: carries_flame
    Spirit Temple Child Early Torches Silver Rupee {Top Left, Top Right, Bottom Left, Bottom Right, Near Torch}: open
    Spirit Temple GS Metal Fence: >
      boomerang or (kills_skulltula and trick('logic_spirit_fence_gs'))
      or (torch_rupees and (carries_flame or ranged))
  events:
    Deku Shield Drop: fix_broken_drops

Spirit Temple Adult Wing:
  area: Spirit Temple
  locations:
    Spirit Temple Compass Chest: hookshot and lullaby
  exits:
    Spirit Temple Halfpipe: bow or hookshot or bombchus or (bombs and trick('logic_spirit_lower_adult_switch'))
    Spirit Temple Statue: spirit_keys(1)
    Spirit Temple Adult Climb: spirit_keys(3)

Spirit Temple Halfpipe:
  area: Spirit Temple
  locations:
    Spirit Temple Early Adult Right Chest: halfpipe_rupees
    Spirit Temple GS Boulder Room: song_of_time
    Spirit Temple Adult Boulder Silver Rupee {Ledge, Front Left, Front Right, Back Left, Back Right}: open

Spirit Temple Child Climb:
  area: Spirit Temple
  locations:
    Spirit Temple Child Climb {North, East} Chest: spirit_climb_switch
    Spirit Temple Child Climb Pot: open
    # A jump slash from above kills it, at the price of the fall.
    Spirit Temple GS Sun on Floor Room: >
      spirit_climb_switch or dins_fire or (survives_a_hit and
      (spirit_adult_reaches_climb or KokiriSword or Slingshot or Boomerang or has_sticks))
    Spirit Temple Before Child Climb Small Wooden Crate {1..2}: spirit_keys(5)
  events:
    Nut Drop: spirit_keys(5)
  exits:
    Spirit Temple Statue: explosives

Spirit Temple Statue:
  area: Spirit Temple
  locations:
    Spirit Temple Map Chest: >
      (spirit_child_is_in and sticks) or (spirit_adult_is_in and (dins_fire or spirit_map_by_arrow))
      or (spirit_someone_is_in and (dins_fire or (has_sticks and spirit_map_by_arrow)))
    Spirit Temple Sun Block Room Chest: >
      (spirit_child_is_in and spirit_sun_by_stick) or (spirit_adult_is_in and (dins_fire or spirit_sun_by_arrow))
      or (spirit_someone_is_in and (dins_fire or (spirit_sun_by_stick and spirit_sun_by_arrow)))
    Spirit Temple Silver Gauntlets Chest: >
      spirit_keys(5) or (spirit_keys(3) and explosives and has(ProgressiveHookshot, 2))
    Spirit Temple GS Lobby: >
      (spirit_adult_is_in and (hookshot or spirit_leaps_from_hand)) or (Boomerang and trick('logic_spirit_lobby_gs')
      and (spirit_child_is_in or (spirit_someone_is_in and (ProgressiveHookshot or spirit_leaps_from_hand))))
    Spirit Temple GS Hall After Sun Block Room: >
      ((spirit_child_is_in or spirit_adult_is_in) and retrieves)
      or (spirit_someone_is_in and Boomerang and ProgressiveHookshot)
    Spirit Temple Central Chamber Pot {1..6}: spirit_open_to_all
    Spirit Temple {Central Chamber Flying, Hall After Sun Block Room} Pot {1..2}: spirit_open_to_all
    Spirit Temple Sun Block Room Silver Rupee {Left, Center Front, Center Back, Right Front, Right Back}: >
      spirit_open_to_all
  exits:
    Spirit Temple Child Climb: open
    # By jumping from one of the statue's hands
    Desert Colossus: spirit_keys(5) or (adult and explosives and spirit_keys(3))
    Spirit Temple Lowered Platform: adult and shortcut('Spirit Temple')

Spirit Temple Lowered Platform:
  area: Spirit Temple
  exits:
    Spirit Temple Adult Climb: hookshot or (hover_boots and trick('logic_spirit_adult_side_hovers'))
    Spirit Temple Before Boss: longshot or (hookshot and trick('logic_spirit_platform_hookshot'))

Spirit Temple Adult Climb:
  area: Spirit Temple
  locations:
    Spirit Temple First Mirror {Left, Right} Chest: open
    Spirit Temple Adult Climb Flying Pot {1..2}: open
    Spirit Temple Statue Room Hand Chest: lullaby
    Spirit Temple Statue Room Northeast Chest: lullaby and (hookshot or spirit_leaps_from_hand)
    Spirit Temple Beamos Hall Pot: spirit_keys(4)
  exits:
    Spirit Temple Adult Wing: spirit_keys(5)
    Spirit Temple Armos Hall: spirit_keys(4) and explosives
    # The Skullwalltulas on the sliding wall
    Spirit Temple Mirrors: >
      spirit_keys(5) and (longshot or bombchus or trick('logic_spirit_wall')
      or ((bombs or nuts or dins_fire) and (bow or hookshot or hammer)))

Spirit Temple Armos Hall:
  area: Spirit Temple
  locations:
    Spirit Temple Near Four Armos Chest: mirror_shield
    Spirit Temple Hallway {Left, Right} Invisible Chest: lens_or('logic_lens_spirit')
    Spirit Temple Mirror Shield Chest: open

Spirit Temple Mirrors:
  area: Spirit Temple
  locations:
    Spirit Temple Boss Key Chest: lullaby and bow and hookshot
    Spirit Temple Topmost Chest: mirror_shield
    Spirit Temple Shifting Wall Recovery Heart {1..2}: hookshot
    Spirit Temple Big Mirror Flying Pot {1..6}: open
  exits:
    Spirit Temple Before Boss: hookshot and ((mirror_shield and explosives) or shortcut('Spirit Temple'))
