Inside Bottom of the Well MQ:
  area: Bottom of the Well
  becomes: {child: child, adult: adult}
  exits:
    Well MQ Moat: child

Well MQ Moat:
  area: Bottom of the Well
  locations:
    Bottom of the Well MQ Compass Chest: kills_dead_hand
    Bottom of the Well MQ Dead Hand Freestanding Key: explosives or (boomerang and trick('logic_botw_mq_dead_hand_key'))
    Bottom of the Well MQ Bombable Recovery Heart {1..2}: explosives
    Bottom of the Well MQ Basement Recovery Heart {1..3}: open
    Bottom of the Well MQ GS Basement: kills_skulltula
    Bottom of the Well MQ GS Coffin Room: kills_skulltula and well_keys(2)
    Bottom of the Well MQ Coffin Recovery Heart {1..2}: carries_flame and well_keys(2)
    Bottom of the Well MQ Main Area {Left, Right} Slingshot Wonderitem {1..4}: slingshot
    Bottom of the Well MQ Perimeter Behind Gate Pot: slingshot and explosives
  events:
    Fairy: wants_fairy and slingshot
  exits:
    Well MQ Cage: lullaby or (explosives and trick('logic_botw_mq_pits'))

Well MQ Cage:
  area: Bottom of the Well
  locations:
    Bottom of the Well MQ Map Chest: open
    Bottom of the Well MQ East Inner Room Freestanding Key: open
    Bottom of the Well MQ {Center Room Right, East Inner Room} Pot {1..3}: open
    Bottom of the Well MQ East Inner Room Slingshot Wonderitem {1..4}: slingshot
    Bottom of the Well MQ Lens of Truth Chest: explosives and well_keys(2)
    Bottom of the Well MQ GS West Inner Room: explosives or (kills_skulltula and trick('logic_botw_mq_pits'))
