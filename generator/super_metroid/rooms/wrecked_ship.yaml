Wrecked Ship Entrance: open
Wrecked Ship Main Shaft:
  free: 1 2 3 4 5
  3-6,8: bomb
  3>7: Morph
  7>3: bomb
  lock 3: Phantoon
  lock 5: Phantoon
Wrecked Ship Save Room: open
Basement:
  1-2: open
  2-3: bomb
Wrecked Ship Map Room: open
Phantoon's Room:
  1>Phantoon: (Charge or missiles(15)) and hit(160)
  Phantoon>1: open
  lock 1: open
Wrecked Ship West Super Room:
  1>2: Phantoon
  2>1: open
Wrecked Ship East Super Room:
  1>2: Phantoon and Morph and wall
  2>1: open
Attic:
  1,3-2: ScrewAttack or good_beam or Super or hit(120)
  lock 1: Phantoon
  lock 2: open
  lock 3: Phantoon
Robot Assembly Line:
  1>2: Phantoon
  2>1: open
Bowling Alley:
  2>3: Phantoon and Morph and (swing or hit(360))
  3>4: Phantoon and bomb
  4>3: bomb
  4>5: pb and SpeedBooster and spark(40)
  5>4: open
  lock 2: never
Gravity Suit Room:
  1-2: open
  1>3: Phantoon
  3>1: open
Sponge Bath:
  1>2: Gravity or SpaceJump or HiJump or suitless_water and tricky_spring
  2>1: open
  carry 1>2: speed_jump and run(20)
Spiky Death Room:
  1-2: Gravity and hit(380) or careful_jumps and suitless_water and hit(120) and (Gravity or Morph or SpaceJump)
Electric Death Room:
  1-2: open
  arrive 3: 2
  2>3: Gravity or HiJump or SpaceJump or suitless_water
Wrecked Ship Energy Tank Room:
  1>2: Phantoon and (swing or Gravity)
  2>1: open
