# `link` is true in Link's own shape and false as a bunny, who can walk and talk but use nothing.

inverted: world == 'inverted'
standard: world == 'standard'
swordless: swords == 'swordless'
basic: placement == 'basic'
minor_glitches: logic in ('minor_glitches', 'overworld_glitches')
overworld_glitches: logic == 'overworld_glitches'

# Gear
sword: sword_limit > 0 and (ProgressiveSword or FighterSword or master_sword)
master_sword: sword_limit > 1 and (has(ProgressiveSword, 2) or MasterSword or tempered_sword)
tempered_sword: sword_limit > 2 and (has(ProgressiveSword, 3) or TemperedSword or GoldenSword)
mirror_shield: shield_limit > 2 and (has(ProgressiveShield, 3) or MirrorShield)
glove: ProgressiveGlove or PowerGlove or TitansMitts
mitts: has(ProgressiveGlove, 2) or TitansMitts
flute: Flute or ActivatedFlute
half_magic: MagicUpgrade12 or MagicUpgrade14
melee: sword or Hammer
arrows: bow_limit > 0 and (ProgressiveBow or Bow or SilverBow) and (ArrowShop or not rupee_bow)
silver_arrows: arrows and (has(ProgressiveBow, 2) or SilverArrows or SilverBow)
fire: FireRod or Lamp
cast(medallion): medallion and (sword or swordless)
break_seal(seal): >
  (seal == 'Bombos' and cast(Bombos)) or (seal == 'Ether' and cast(Ether)) or (seal == 'Quake' and cast(Quake))
melt_ice: FireRod or cast(Bombos)
read_tablet: BookOfMudora and (Hammer if swordless else master_sword)
can_take_a_hit: not one_hit
fourth_heart: can_take_a_hit and (SanctuaryHeartContainer or BossHeartContainer)
spike_guard: Cape or CaneOfByrna
bottles(count): >
  count <= bottle_limit
  and total(count, Bottle, BottleRedPotion, BottleGreenPotion, BottleBluePotion, BottleFairy, BottleBee, BottleGoodBee)
crystals(count): total(count, Crystal1, Crystal2, Crystal3, Crystal4, Crystal5, Crystal6, Crystal7)
pendants: GreenPendant and BluePendant and RedPendant
good_bee: bottles(1) and BugCatchingNet and (PegasusBoots or (sword and Quake)) and at('Good Bee Cave', link)

# A meter holds 8 units of magic, or 16 with the upgrade. It takes `potions` bottles to fill it once more.
refilled(units, meter, potions): bottles(((units - meter) * potions + meter - 1) // meter)
magic_with(units, potions): >
  units <= 8 or (half_magic and units <= 16)
  or (PotionShop and (refilled(units, 8, potions) or (half_magic and refilled(units, 16, potions))))
magic(units): magic_with(units, 1 if item_functionality == 'normal' else 2 if item_functionality == 'hard' else 4)

# Getting about
lift: link and glove
lift_dark: link and mitts
pound: link and Hammer
swim: link and Flippers
dash: link and PegasusBoots
hook: link and Hookshot
fly: flute and at('Light World', link)
mirror_to_light: MagicMirror and not inverted
mirror_to_dark: MagicMirror and inverted
light: Lamp or not dark_rooms_need_lamp
sewer_light: light or standard
escaped: at('Sanctuary') or not standard

# Glitches. Link swims without flippers, opens chests as a bunny, and dashes through cliffs.
fake_swim: link and (Flippers or minor_glitches)
superbunny: link or (minor_glitches and MagicMirror)
revive: minor_glitches and not link
clip: overworld_glitches and dash
water_walk: clip or (overworld_glitches and link and MoonPearl)
mirror_clip: overworld_glitches and mirror_to_light

# Small keys are counted and never spent, so each count covers the worst order of opening doors.
keys(key, count): KeyShop if universal_keys else has(key, count)
locks_itself(location, key): holds(location, key) and accessibility != 'locations'
turtle_keys(from_the_front, from_both_ends): >
  turtle_keys_work
  and (keys(SmallKeyTurtleRock, from_both_ends) or (turtle_back_shut and keys(SmallKeyTurtleRock, from_the_front)))
tower_key_in_randomizer_room: >
  holds('Ganons Tower - Randomizer Room - Top Left', BigKeyGanonsTower)
  or holds('Ganons Tower - Randomizer Room - Top Right', BigKeyGanonsTower)
  or holds('Ganons Tower - Randomizer Room - Bottom Left', BigKeyGanonsTower)
  or holds('Ganons Tower - Randomizer Room - Bottom Right', BigKeyGanonsTower)
tower_key_in_compass_room: >
  holds('Ganons Tower - Compass Room - Top Left', BigKeyGanonsTower)
  or holds('Ganons Tower - Compass Room - Top Right', BigKeyGanonsTower)
  or holds('Ganons Tower - Compass Room - Bottom Left', BigKeyGanonsTower)
  or holds('Ganons Tower - Compass Room - Bottom Right', BigKeyGanonsTower)

# Enemies. Moved or hardier ones may outlast any ammunition, so a room that must be cleared then takes a blade.
clear_room: melee or not enemies_tougher
beat_guards: >
  melee if enemies_tougher else melee or arrows or FireRod or CaneOfSomaria or (CaneOfByrna and magic(16))

# Bosses. `by_magic` takes the units of magic that each weapon needs to finish the fight, or 0 if it cannot.
spend(item, units): units > 0 and item and magic(units)
by_magic(fire_rod, ice_rod, somaria, byrna): >
  spend(FireRod, fire_rod) or spend(IceRod, ice_rod) or spend(CaneOfSomaria, somaria) or spend(CaneOfByrna, byrna)
boomerang: BlueBoomerang or RedBoomerang
early_gear: not basic or (Hammer if swordless else sword)
late_gear: not basic or ((Hammer if swordless else master_sword) and bottles(1))

beat_armos: early_gear and (melee or arrows or boomerang or by_magic(32, 32, 10, 16))
beat_lanmolas: early_gear and (melee or arrows or by_magic(8, 8, 8, 8))
beat_moldorm: early_gear and melee
beat_helmasaur: early_gear and (arrows or sword)
beat_mothula: early_gear and (melee or good_bee or by_magic(10, 0, 16, 16))
beat_blind: early_gear and (melee or by_magic(0, 0, 8, 8))
beat_vitreous: late_gear and (melee or arrows)
# His puffs must be pulled off. A rod can kill them, and with arrows for his body one meter is enough.
beat_arrghus: early_gear and Hookshot and (melee or by_magic(12, 16, 0, 0) or (arrows and by_magic(8, 8, 0, 0)))
# The shell, then the eyes. Without a sword, a medallion works only in his own room.
bombos_melts_shell(at_home): Bombos and (sword or (swordless and at_home))
beat_kholdstare(at_home): >
  late_gear and (FireRod or bombos_melts_shell(at_home))
  and (melee or spend(FireRod, 20) or (swordless and bombos_melts_shell(at_home) and spend(FireRod, 16)))
# Each side head is stunned by a rod, and the weaker the blade, the more often.
cut_off_heads: Hammer or tempered_sword or spend(master_sword, 16) or spend(sword, 32)
beat_trinexx: late_gear and FireRod and IceRod and cut_off_heads

beat_shuffled(boss, ice_palace): >
  (boss == 'Armos Knights' and beat_armos) or (boss == 'Lanmolas' and beat_lanmolas)
  or (boss == 'Moldorm' and beat_moldorm) or (boss == 'Helmasaur King' and beat_helmasaur)
  or (boss == 'Arrghus' and beat_arrghus) or (boss == 'Mothula' and beat_mothula) or (boss == 'Blind' and beat_blind)
  or (boss == 'Kholdstare' and beat_kholdstare(ice_palace)) or (boss == 'Vitreous' and beat_vitreous)
  or (boss == 'Trinexx' and beat_trinexx)
beat(boss, unshuffled): beat_shuffled(boss, never) if bosses_moved else unshuffled
beat_ice_palace_boss: beat_shuffled(ice_palace_boss, open) if bosses_moved else beat_kholdstare(open)

beat_agahnim: early_gear and (melee or BugCatchingNet)
hurt_ganon: Hammer if swordless else master_sword
# Without silver arrows he must be stunned again and again, and the torches lit as often.
silverless: minor_glitches and not (swordless or basic) and (tempered_sword or Lamp or magic(12))
beat_ganon: >
  hurt_ganon and fire and (silver_arrows or silverless) and late_gear
  and (not basic or mail_limit == 0 or ProgressiveMail or BlueMail or RedMail)

# The ways to the Pyramid with a big bomb in tow
over_the_peg_bridge: Hammer and MoonPearl
from_hyrule_field: Agahnim1 or (over_the_peg_bridge and glove)
round_by_the_south: mitts and Hammer and (MoonPearl or inverted)
from_the_village: round_by_the_south or (MagicMirror and from_hyrule_field)
flown_to_hyrule_field: fly and from_hyrule_field
mirrored_and_flown: MagicMirror and flown_to_hyrule_field
down_from_the_desert: (fly or (MagicMirror and at('Dark Desert'))) and from_hyrule_field
past_a_mirror_spot: MagicMirror and at('Light World')
inverted_from_the_village: fly or round_by_the_south or past_a_mirror_spot
inverted_through_bushes: MagicMirror and (MoonPearl or round_by_the_south)
