Business Center: open
Norfair Map Room: open
Frog Savestation: open
Frog Speedway:
  1-2: SpeedBooster
Hi Jump Energy Tank Room:
  2-3: open
  1-4: Morph
  3>1: Morph
  1>3: bomb
  lock 2: open
Hi Jump Boots Room: open

Cathedral Entrance:
  1>floor: heat(100)
  floor>1: (SpaceJump or HiJump or wall_jump_chains) and heat(310) or hop and heat(450)
  floor-east: (Plasma or ScrewAttack or ammo) and heat(140) or hit(80) and heat(160)
  2>east: heat(100)
  east>2: (HiJump or SpaceJump or spring_jump) and heat(200) or ibj and heat(1020) or ice_climb and heat(700)
Cathedral:
  1,2>middle: heat(300)
  middle>1: (beam or Ice or ammo or ScrewAttack) and heat(300) or hit(60) and heat(390)
  middle>2: heat(250)
  middle>3: Morph and heat(260) and lava(70) and (beam or ammo or ScrewAttack or hit(60) and heat(200))
  3>middle: heat(150) and lava(40)
Rising Tide:
  1-2: SpaceJump and heat(460) or heat(700) and (Ice or Plasma or careful_jumps and hit(24) or lava(40) and hit(72))
Bubble Mountain:
  free: 2 3 8
  4-5: open
  5-2: bomb
  6-7: open
  1,7>2: open
  2>1: >-
    SpaceJump or careful_jumps and wall_jump_chains and (HiJump or Ice and spring)
    or ice_climb and wall_jump_chains or long_ibj
  2>7: SpaceJump or careful_jumps and wall_jump_chains and (HiJump or Ice) or long_ibj
  1-7: Grapple and net(2)
  1>7: tricky_wall_jumps and careful_jumps and net(2)
Bubble Mountain Save Room: open
Green Bubbles Tunnel:
  1-3: Morph and heat(300)
  2-3: heat(130)
Norfair Reserve Tank Room:
  1>ledge: SpaceJump and heat(160) or (Plasma or Ice or Super) and heat(650) and lava(40) and hit(48)
  ledge>1: SpaceJump and heat(210) or (Plasma or Ice or Super) and heat(570)
  ledge-2: heat(70)
  ledge>3: open
  3>ledge: heat(240) and lava(65)
Bat Cave:
  1>2: heat(350)
  2>1: heat(230)
  2-farm: (Varia or medium) and heat(110)
Speed Booster Hall:
  arrive 2: east
  1>2,3: heat(660) or SpeedBooster and heat(390)
  east>1: heat(620) or SpeedBooster and heat(350)
  east>2: open
  east>3: heat(40)
  3>2: heat(50)
  3>1: (Varia or beam or ScrewAttack) and heat(1460) and lava(60) # the floor may have crumbled on the way in
Speed Booster Room:
  1-2: heat(80)
Single Chamber:
  1-top: heat(100)
  top-4: heat(130)
  4-3: heat(200) and (beam or ScrewAttack or ammo or hit(50)) and (careful_jumps or hit(50))
  3-2: heat(190) and (beam or ScrewAttack or ammo or hit(50))
  5>top: Morph and wall and heat(730)
Double Chamber:
  1>2: heat(135)
  1>4: heat(220)
  2>1,4: (SpaceJump or HiJump and (spring_jump or speed_jump)) and heat(350) or long_ibj and heat(1200)
  4>1,2: Wave and heat(250)
  seen 4: 1
  4>3: Morph and heat(225) and net(2)
  3>4: swing and Morph and heat(160) and net(2)
  3,4>2: Morph and heat(350) and hit(60)
Wave Beam Room: open
Spiky Platforms Tunnel:
  1-2: >-
    Morph and heat(1010) and (careful_jumps or dodging or hit(60)) or Gravity and heat(570) and hit(60)
    or lava_dive and heat(570) and lava(200) and hit(60)
Volcano Room:
  1>2: Gravity and Morph or lava_dive and Morph and lava(300)
  2>1: Morph and heat(620)
Kronic Boost Room:
  1-4: heat(85)
  4-3: heat(255)
  2>4: Morph and heat(330)
  2>3: Morph and heat(240)
  3,4>2: Morph and Wave and heat(290) or Morph and glitch_blue and heat(1100)
Lava Grapple Tunnel:
  1-2: swing and heat(390) or Gravity and heat(820) and hit(420)
Nutella Refill: open
Lava Farm Tunnel:
  1-pipe: heat(75)
  2,3-pipe: heat(210)
  2-3: heat(55)
  pipe-farm: (Varia or medium) and heat(80)
Red Pirate Shaft:
  1-2: pirates or Grapple or hit(240)
Upper Norfair Farming Room:
  1-3: heat(125)
  1,3-pipe: heat(160)
  2>pipe: heat(100)
  pipe>2: Wave and heat(145) or glitch_blue and heat(950)
  pipe-farm: (Varia or medium) and heat(60)
Purple Shaft:
  1,3-2: heat(160)
Purple Farming Room:
  1-farm: (Varia or medium) and heat(70)
Magdollite Tunnel:
  1-2: heat(440)
Lava Dive Room:
  2>1: Gravity and SpaceJump and heat(570) or lava_dive and Gravity and HiJump and wall_jump_chains and heat(760) and drain(80)
  1>2: Gravity and heat(600) or lava_dive and heat(600) and lava(420)
Lower Norfair Elevator:
  1-2: heat(55)
  arrive 4: lift
  lift>1,2: heat(160)
  1,2,lift>4: heat(170)
Lower Norfair Elevator Save Room: open

Ice Beam Gate Room:
  arrive 1: pit
  pit>2: wall
  2>pit: wall
  pit>4: bomb
  4>2: SpeedBooster or mockball and Morph
  2-3: pb and (beam or ScrewAttack or hit(160))
Ice Beam Trippers Room:
  1-2: heat(195)
Ice Beam Snake Room:
  1>3: ScrewAttack and heat(530) or heat(680) and hit(120)
  3>1: heat(390)
  1>2: Morph and heat(265) and (Varia or hit(20))
  2>3: Morph and heat(280)
Ice Beam Room: open
Ice Beam Tutorial Room:
  1>2: Morph and (Gravity or SpaceJump or Ice or speed_jump) and heat(350)
  2>1: Morph and heat(300) and lava(70)
Crumble Shaft:
  1>2: heat(195)
  1>3: (SpaceJump or spring and HiJump) and heat(185) and net(2)
  3>1: (SpaceJump or spring) and heat(215) and net(2)
  3>2: heat(200)
  2>1: (climb or spring) and heat(720)

Crocomire Speedway:
  1-5: heat(145)
  3-4: heat(100)
  3,4-5: heat(250) and hit(20)
  2>3,4: SpeedBooster and heat(420)
Crocomire Save Room: open
Crocomire Escape:
  2>3: swing and heat(480) or HiJump and spring_jump and heat(440) or long_ibj and heat(1150)
  3>2: (swing or Morph) and heat(420) or HiJump and heat(550)
  3>1: gate and heat(110)
  1>3: gates_open and heat(60)
Crocomire's Room:
  2>Crocomire: Charge and (Plasma or hit(200))
  Crocomire>2: open
  1-2: Crocomire
  2>3: Crocomire and (swing or acid(115))
  3>2: swing or acid(100)
  lock 2: open
Post Crocomire Farming Room:
  free: 2 3 4 farm
  1>3: open
  3>1: swing or careful_jumps and HiJump or ice_climb or long_ibj
Post Crocomire Save Room: open
Post Crocomire Power Bomb Room:
  1-2: heat(70)
Post Crocomire Shaft:
  1-4: open
  2-3: open
  4>3: open
  3>4: climb
  carry 3>4: charge(3) and spark(60)
Cosine Room:
  1-2: Morph
Indiana Jones Room:
  1,3>floor: open
  2-floor: Morph
  floor>1,3: SpaceJump or long_ibj
  floor>1: HiJump and spring_jump
  2>1,3: speed_jump and HiJump and pb and net(floor)
  2>1: SpeedBooster and HiJump and pb and net(floor)
  carry 1>3: speed_jump and run(30) and net(floor)
Grapple Beam Room:
  2-3: open
  1>2: open
  2>1: swing or wall_jump_chains
  carry 2>1: charge(9) and spark(40)
Grapple Tutorial Room 1: open
Grapple Tutorial Room 2:
  1>2: swing or wall_jump_chains and HiJump or spring_jump or long_ibj
  2>1: open
Grapple Tutorial Room 3:
  free: 1 farm
  1>2: gate and (swing or Gravity)
  2>1: gates_open and (swing or beam or hit(60)) or glitch_green and swing
