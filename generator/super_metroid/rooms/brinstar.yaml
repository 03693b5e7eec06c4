Morph Ball Room:
  free: 2 3 4
  4-5: pb
  arrive 1: hoppers
  hoppers>1: hit(80) and (ScrewAttack or Plasma or beam and hit(80) or supers(10)) or hit(400)
  hoppers>5: bomb and hit(240)
  5>1: bomb and hit(80) and (ScrewAttack or Wave or pb)
  lock 1: open
Construction Zone:
  1-2: open
  1-3: Morph
First Missile Room: open
Blue Brinstar Energy Tank Room:
  1>3: HiJump or SpaceJump or spring_jump or careful_jumps and (Ice or speed_jump)
  3>1: open
  1-4: Morph
  2>4: Morph and wall
  4>2: pb and (climb and (bombs and SpaceJump or ScrewAttack or pb) or SpeedBooster and spark(45))
Blue Brinstar Boulder Room:
  1>2: open
  2>1: SpaceJump or Gravity or suitless_water and tricky_spring
  carry 2>1: careful_jumps and suitless_water and run(4)
Billy Mays Room: open

Green Brinstar Main Shaft:
  free: 1 2 3 4 5 6
  7-8: open
  6-8: pb
  9>10: open
  10>9: climb
  10>8: bombs or pbs(2)
  9>11: Morph and net(10)
  11>10: Morph
  carry 10>9: charge(8) and spark(75)
  lock 7: never
Early Supers Room:
  free: 1 farm
  arrive 1: run
  run>1: open
  run>2: SpeedBooster and net(3) # the gates close once Samus is in
  1>3: open
  3>1: bomb
  2-4: open
  4>1: open
  carry 1>2: mockball and Morph and run(8) and net(3)
Brinstar Reserve Tank Room:
  1-2: open
  2-3: Morph
  3>4: bomb
  4>3: Morph
Brinstar Pre-Map Room:
  1-2: bomb
  lock 2: bomb
Brinstar Map Room: open
Green Brinstar Fireflea Room: open
Green Brinstar Missile Refill: open
Green Brinstar Save Room: open
Green Brinstar Beetom Room:
  1-2: beetoms or hit(50)
Etecoon Energy Tank Room:
  1,2-5: net(3)
  2>3: open
  3-4: Morph and (beetoms or bombs and hit(20) or hit(250))
  4-farm: Morph and beetoms
Etecoon Super Room: open
Etecoon Save Room: open
Green Hill Zone:
  free: 1 farm
  1>2: SpaceJump or HiJump or Ice or ibj or spring_jump or speed_jump
  2>1: open
  1>3: open
  3>1: Wave or glitch_blue
  1-4: Morph
Noob Bridge: open
Spore Spawn Kihunter Room:
  1-2: open
  lock 1: open
  lock 2: open
Spore Spawn Room:
  2>SporeSpawn: Missile or supers(10) or Charge and (Plasma or Ice and Wave or Ice and Spazer or Wave and Spazer)
  SporeSpawn>2: open
  1-2: SporeSpawn

Dachora Room:
  1-3: low_wall
  1>3: SpeedBooster
  3>1: speed_jump and careful_jumps
  3>2: SpeedBooster and net(2)
  2>3: SpeedBooster and spark(110)
Dachora Energy Refill: open
Big Pink:
  free: 2 3 6 10 11 farm
  1-2: bomb
  4-10: pb
  4>2: Morph and (Wave or hit(20))
  arrive 5: 2
  7>2: bomb and Super
  8-11: Morph
  11-12: bomb
  9-12: pb
Big Pink Save Room: open
Mission Impossible Room:
  1>3: Super and hoppers
  3>2: bomb
  lock 1: hoppers
Pink Brinstar Wave Gate Room:
  arrive 1: floor
  floor>1: hit(20) and (hoppers or hit(80))
  floor>2: Wave and hit(20) and (hoppers or hit(80))
  2>floor: hit(80)
  lock 1: hoppers
  lock 2: hoppers
Wave Gate Energy Tank Room: open
Spore Spawn Super Room:
  1-farm: open
  1>3: open
  2-3: open
Spore Spawn Farming Room:
  free: 1 2 farm
Waterway Energy Tank Room:
  1>2: Gravity and SpeedBooster
  2>1: open

Red Tower:
  free: 1 farm
  1-2: pb
  3-4: open
  1>4: careful_jumps or hit(5)
  4>1: SpaceJump or Ice or wall_jump_chains and HiJump
  5>1: hit(5)
  # Each of these also climbs back from a fall to the bottom.
  1>5: >-
    Ice or HiJump and climb and (ScrewAttack or supers(5)) or careful_jumps and SpaceJump and ScrewAttack
    or tricky_wall_jumps and supers(5)
  carry 3,4>1: charge(12) and spark(45)
Red Brinstar Fireflea Room:
  1-2: swing
X-Ray Scope Room:
  1>2: Morph
  2>1: bombs or pb and (spring or pb)
Sloaters Refill: open
Skree Boost Room: open
Below Spazer:
  1-2: open
  1-3: bomb
Spazer Room: open
Hellway:
  free: 1 2 farm
Caterpillar Room:
  free: 1 2 3 4 6
  5>1: Morph and gate
  1>5: Morph and gates_open
Caterpillar Save Room: open
Alpha Power Bomb Room:
  1-2: boyons
  2>3: pb
  3>2: open
Beta Power Bomb Room:
  1>2: pb
  2>1: open
  lock 1: ScrewAttack or Plasma or supers(10) or pbs(4) or (Spazer or Wave) and hit(80)

Warehouse Entrance:
  1-2: open
  2-pit: Super
  3>pit: open
  pit>3: SpaceJump or HiJump or careful_jumps
Warehouse Zeela Room:
  1-2: open
  2-3: bomb
  lock 2: Kraid
Warehouse Energy Tank Room:
  1>2: kill_beetoms or Ice and (dodging or hit(10)) or hit(60)
  2>1: beetoms or hit(60)
  lock 1: kill_beetoms or pbs(2)
Warehouse Kihunter Room:
  1-2: beam or ScrewAttack or hit(40)
  2-3: bomb
  2>4: pb
  4>2,3: Morph
Kraid Save Room: open
Baby Kraid Room:
  1-2: ScrewAttack or (Missile or Super or Plasma) and hit(100) or hit(300)
  lock 1: open
  lock 2: open
Kraid Eye Door Room:
  free: 1 2 3 farm
Kraid Recharge Station: open
Kraid Room:
  1>Kraid: (Missile or supers(10) or Charge and beam) and hit(40)
  Kraid>1: open
  1-2: Kraid
  lock 1: open
  lock 2: open
Varia Suit Room: open
