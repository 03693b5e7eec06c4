Inside Ice Cavern MQ:
  area: Ice Cavern
  becomes: {child: child, adult: adult}
  locations:
    Ice Cavern MQ First Hall Pot: open
    Ice Cavern MQ Tektite Room Pot {1..2}: open
    Ice Cavern MQ Center Room Pot {1..4}: open
  events:
    Fairy: wants_fairy
  exits:
    # Both the Freezards and a White Wolfos guard the flame.
    Ice Cavern MQ Blue Flame: kills_freezard and kills_wolfos
    Ice Cavern MQ Past Red Ice: blue_fire

Ice Cavern MQ Blue Flame:
  area: Ice Cavern
  locations:
    Ice Cavern MQ Map Chest: blue_fire and (blade or ranged)
  events:
    Blue Fire: bottle

Ice Cavern MQ Past Red Ice:
  area: Ice Cavern
  locations:
    Ice Cavern MQ GS Ice Block: kills_skulltula
  exits:
    Ice Cavern MQ High Ledges: adult

Ice Cavern MQ High Ledges:
  area: Ice Cavern
  locations:
    Ice Cavern MQ {Compass, Iron Boots} Chest: open
    Sheik in Ice Cavern: open
    Ice Cavern MQ {Compass Room, Near End} Pot {1..2}: open
    Ice Cavern MQ Freestanding PoH: explosives
    Ice Cavern MQ GS Red Ice: song_of_time or trick('logic_ice_mq_red_ice_gs')
    Ice Cavern MQ GS Scarecrow: scarecrow or (longshot and hover_boots) or trick('logic_ice_mq_scarecrow')
