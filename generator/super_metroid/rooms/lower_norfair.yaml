Main Hall:
  arrive 4: lift
  lift>floor: heat(440)
  floor>4: heat(440)
  floor-2: heat(525) or SpaceJump and heat(300)
  floor-1: SpaceJump and heat(480) or heat(1290) and acid(40) and hit(72)
Acid Statue Room:
  1>AcidStatue: SpaceJump and pb and heat(1280)
  AcidStatue>1: heat(300)
  1-drain: AcidStatue and heat(270)
  drain-2: bomb and (ScrewAttack and heat(590) or Gravity and hit(240) and acid(60) and heat(730))
Golden Torizo's Room:
  1>floor: heat(170)
  1-3: (SpaceJump or spring) and heat(140) and net(floor)
  3,4>floor: heat(170)
  2>floor: open
  floor>GoldenTorizo: Varia and Charge and Plasma and hit(1280) or Varia and best_beam and hit(640)
  GoldenTorizo>2: open
  floor>2: GoldenTorizo
  floor>4: GoldenTorizo and (SpaceJump and ScrewAttack or pb and (SpaceJump or HiJump or wall_jump_chains)) and heat(310)
  lock 2: open
Screw Attack Room:
  1-4: heat(60)
  arrive 2: landing
  landing>middle: heat(50)
  middle>2: heat(50)
  middle-4: wall and heat(200)
  3>middle: wall and heat(195)
  middle>3: SpaceJump and wall and heat(640) or long_ibj and heat(2000)
Golden Torizo Energy Recharge: open
Fast Ripper Room:
  1>2: gate and heat(570) and (ScrewAttack or hit(30))
  2>1: gates_open and heat(480) and hit(30) or glitch_green and heat(1300) and hit(30)
Fast Pillars Setup Room:
  2-3: heat(60)
  arrive 4: shaft
  shaft>1: heat(115) and (careful_jumps or dodging or hit(200))
  1>4: ScrewAttack and heat(155) or HiJump and hit(200) and heat(120) or hit(200) and heat(420)
  1>2: pb and heat(280)
  2>1: pb and (HiJump or SpaceJump or spring_jump) and heat(300)
Pillar Room:
  1-2: ScrewAttack and SpaceJump and heat(360)
  1>2: careful_jumps and ScrewAttack and heat(480)
The Worst Room In The Game:
  1>3: heat(175)
  3>1: heat(300) and (ScrewAttack or dodging or hit(200))
  1,3>2: wall and heat(800) and (ScrewAttack or hit(400))
  2>3: SpaceJump and ScrewAttack and heat(720)
Mickey Mouse Room:
  arrive 1: hall
  hall>1: ScrewAttack and heat(320) and hit(60) or heat(450) and hit(640)
  2>3: Morph and wall and heat(300)
  3>2: Morph and ScrewAttack and heat(270)
  2,3>1: Morph and wall and (ScrewAttack and heat(1100) and hit(100) or heat(1000) and hit(630))
  lock 1: ScrewAttack
Amphitheatre:
  arrive 1: top
  top>1: SpaceJump and heat(780) or wall_jump_chains and heat(480)
  top>2: heat(1200) and (ScrewAttack or SpaceJump or hit(600))
Red Kihunter Shaft:
  1-4: heat(65)
  1,4-3: ScrewAttack and heat(550) or heat(1200) and hit(600)
  3-2: (bombs or pbs(3)) and heat(720) and (ScrewAttack or hit(400))
Red Kihunter Shaft Save Room: open
Wasteland:
  2-hall: (bombs or pbs(2)) and heat(560) and hit(30) and (ScrewAttack or hit(160))
  hall-3: Morph and wall and heat(480) and (ScrewAttack or hit(320))
  hall-1: pb and heat(690) and (ScrewAttack or hit(320))
Metal Pirates Room:
  1-2: heat(250)
  lock 1: Varia and Charge and Plasma and hit(200)
Plowerhouse Room:
  1-2: SpaceJump and ScrewAttack and heat(320) or heat(500) and hit(260)
  1,2-farm: Varia and ScrewAttack
Lower Norfair Farming Room:
  1-2: heat(420)
  1-farm: Varia and (beam or Grapple)
Ridley's Room:
  arrive 2: floor
  floor>Ridley: Varia and Morph and Charge and (Plasma and hit(1400) or best_beam and hit(1000))
  Ridley>2: heat(230)
  1>floor: heat(45)
  floor>1,2: Ridley and heat(230)
  lock 1: open
  lock 2: open
Ridley Tank Room:
  1>2: Morph and heat(50)
  2>1: heat(50)
Lower Norfair Fireflea Room:
  1-3: open
  2>3: Ice or ScrewAttack and SpaceJump or Super and hit(40)
  3>2: hit(80)
  2>4: (spring or Super) and (SpaceJump or hit(60))
  4>2: (SpaceJump or (HiJump or Ice) and hit(60))
Lower Norfair Spring Ball Maze:
  1-3: heat(350) and (ScrewAttack and careful_jumps or beam and Plasma or dodging or hit(50))
  1-4: heat(310) and (Morph or hit(50))
  4>2: bomb and heat(860)
The Jail:
  2>1: heat(135)
  2>3: heat(120)
  3>2: heat(50)
Three Musketeers' Room:
  1>floor: ScrewAttack and heat(580) or heat(480) and hit(400)
  floor>1: ScrewAttack and (HiJump or SpaceJump) and heat(480) or best_beam and heat(550) or HiJump and heat(630) and hit(800)
  floor>3: Morph and wall and heat(250)
  3>floor: Morph and heat(150)
  2>1: >-
    Morph and heat(660) and acid(20)
    and (ScrewAttack and (HiJump or SpaceJump) and heat(480) or best_beam and heat(550) or HiJump and heat(630) and hit(800))
  floor>2: Morph and (SpaceJump and heat(720) or Gravity and acid(30) and heat(370))
