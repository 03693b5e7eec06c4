Landing Site:
  free: 2 4 ship
  3>4: open
  4>3: SpaceJump or SpeedBooster and spark(80) or long_ibj
  ship>ledge: >-
    SpaceJump or speed_jump or SpeedBooster and spark(40) or spring_jump and HiJump
    or tricky_wall_jumps or long_ibj
  ledge>ship: open
  ledge-1: low_wall
Crateria Tube: open
Parlor and Alcatraz:
  free: 3 4 6 7
  1-4: wall
  2-4: Morph
  4>5: Morph
  5>4: bomb
  carry 1>4: charge(13)
Climb:
  free: 1 5
  2>5: wall
  3,4-5: bomb
  lock 2: never
  lock 3: never
Pit Room:
  free: 1 2
  1>3: wall
  3>1: open
  lock 1: open # the patch keeps its pirates awake
  lock 2: open
Flyway: open
Pre-Map Flyway: open
Crateria Map Room: open
Crateria Save Room: open
230 Missile Room: open
Final Missile Bombway:
  1>2: Morph
  2>1: bomb
Bomb Torizo Room:
  1>2: Super or hit(30)
  2>1: open
  lock 1: open
Crateria Power Bomb Room:
  1>2: beam or ScrewAttack or Super or dodging or hit(150)
  2>1: open
Climb Supers Room:
  1-top: swing or hit(180)
  top-3: Morph
  2>3: SpeedBooster and Ice and spark(130) and net(top)
Blue Brinstar Elevator Room: open

Terminator Room: open
Green Pirates Shaft:
  free: 3 4
  2-4: pirates or hit(100)
  1>5,6: open
  5-6: open
  5>2: Morph
Lower Mushrooms: open
Green Brinstar Elevator Room: open
Statues Hallway: open
Statues Room:
  1>Statues: >-
    tourian_at_0
    or tourian_at_1 and (Kraid or Phantoon or Draygon or Ridley)
    or tourian_at_2 and ((Kraid or Phantoon) and (Draygon or Ridley) or Kraid and Phantoon or Draygon and Ridley)
    or tourian_at_3 and (Kraid and Phantoon and (Draygon or Ridley) or (Kraid or Phantoon) and Draygon and Ridley)
    or Kraid and Phantoon and Draygon and Ridley
  Statues>1: open
  1>2: Statues
  2>1: Statues and Gravity
  lock 1: open
Gauntlet Entrance:
  1-2: >-
    screw and (careful_jumps or (Ice or Super) and acid(15) or acid(115))
    or bombs and hit(20) and acid(60) and (Ice or Super or acid(100))
    or pbs(4) and hit(10) and acid(20) and (Ice or Super or acid(100))
Gauntlet Energy Tank Room:
  free: 1 farm
  2-3: open
  1>middle: (careful_jumps or acid(35)) and (screw or bombs or pbs(3))
  middle>1: (careful_jumps or acid(35)) and (screw or pbs(3) or bombs and acid(200))
  3>middle: pb or bombs and acid(40)
  middle>3: pb and acid(5) or bombs and acid(210)

The Moat:
  1-2: swing
  1,2>3: swing or Gravity
  1>3: careful_jumps
  3>1: open
  2>1: bomb
  3>2: swing or Gravity and (HiJump or gravity_jumps)
  carry 1>3: run(4)
  carry 1>2: spark_control and charge(0) and spark(45)
Crateria Kihunter Room:
  free: 1 2
  2>3: pb or hit(120)
  3>2: open
Red Brinstar Elevator Room: open
West Ocean:
  1-shore: open
  5>shore: open
  shore>5: swing or Gravity or careful_jumps
  4-5: open
  shore>11: Morph
  11>shore: bomb
  seen 11: shore
  2-3: open
  2-6: hop
  6-farm: open
  2>9: SpaceJump or HiJump or tricky_wall_jumps or long_ibj
  9>2: open
  2-maze: Super
  maze-10: Morph
  maze>shore: Morph
  lock 4: never
Pancakes and Wavers Room: open
Homing Geemer Room: open
East Ocean:
  1>left: open
  left>1: Gravity or HiJump
  left-right: Gravity or HiJump
  2>right: open
  right>2: Gravity or suitless_water and HiJump and SpaceJump or suitless_water and tricky_spring and HiJump
Forgotten Highway Kago Room: open
Crab Maze:
  1-middle: Morph
  middle>2: open
  2>middle: Ice or SpaceJump or Gravity or careful_jumps
Forgotten Highway Elbow: open
Forgotten Highway Elevator: open
