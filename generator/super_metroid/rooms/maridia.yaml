West Maridia Tube Tunnel: open
Maridia Tube:
  1-3: open
  1,2,top>Tube: pb
  Tube>1: open
  1-2: Tube
  arrive 4: top
  1>top: Tube and (Gravity or HiJump) or Tube and suitless_water and tricky_spring
  top>1: Tube
  top>4: Gravity or HiJump or suitless_water and tricky_spring
Maridia Tube Save Room: open
Boyon Gate Hall:
  free: 1 2 farm
  3>1: gate
  1>3: gates_open
Main Street:
  1-2: open
  4>3: open
  3>1: open
  1>3: swim_high
  3>4: swim_high or suitless_water and HiJump and ice_climb
  5-7: spring or Gravity and bomb or careful_jumps and suitless_water and Morph
  # The runway is too short for basic skill, so there nothing that the seed needs lies up here.
  3>6: (medium or Complete) and Gravity and SpeedBooster and spark(80) and net(1)
  6>3: open
  carry 2>6: Gravity and charge(4) and spark(80)
Fish Tank:
  arrive 3: ledge
  arrive 4: 1
  1>west: Gravity
  west>1,middle: open
  west>4: Gravity and (HiJump or SpaceJump or Ice or wall_jump_chains)
  middle>west: Gravity or HiJump
  middle-2: Gravity and (careful_jumps or dodging or hit(160))
  middle-ledge: swim
  ledge>3: Gravity or HiJump
Mt. Everest:
  arrive 5: peak
  2,3>low: swim_high
  low>2,3: open
  low>hill: Gravity or HiJump
  peak>hill: open
  hill>low: open
  hill>6: wade and Morph
  6>2: Morph and (Gravity or beam or dodging or hit(120))
  1,4>low: open
  1>hill: open
  hill>1: swim_high
  low>peak: Gravity and SpaceJump or wade and Grapple or Gravity and long_ibj
  1,4-peak: wade and Grapple and net(low)
  low>4: Gravity and (swing or gravity_jumps) or suitless_water and Grapple
  peak>5: Gravity and (HiJump or SpaceJump or gravity_jumps) or wade and Grapple or Gravity and long_ibj
Crab Gate Room:
  1>2: gate
  2>1: gates_open
Crab Hole:
  1-4: open
  2-3: open
  1>2: Morph
  2>1: >-
    Gravity and Morph and (SpaceJump or HiJump or Ice or gravity_jumps)
    or suitless_water and Morph and HiJump and ice_climb
Maridia Map Room: open
Red Fish Room:
  free: 1 farm
  1>2: Morph
  2>1: Morph and swim and (Gravity or careful_jumps)
Mama Turtle Room:
  1>2: Gravity and (SpaceJump or Grapple and HiJump) or wade and hit(200) and (precise_grapple and Grapple or long_ibj)
  1>3: Gravity
  2,3>1: open

Crab Shaft:
  arrive 3: top
  top>1: open
  1>2: open
  2>1: swim
  1>top: swim_high
  top>3: Gravity or HiJump or suitless_water
The Beach:
  2>3: wade or Plasma or Super
  1,3>2: open
  2>1: swim_high
Maridia Swiss Cheese Room:
  1>2: Morph
  2>1: hop and (ScrewAttack or Plasma or Super or hit(240))
Watering Hole:
  free: 1 farm
  1>2: open
  2-3: open
  2>1: swim
Aqueduct:
  arrive 6: top
  1>2: pb
  2>1: swim and pb or gravity_jumps and Gravity
  2>3: Gravity and (SpaceJump or SpeedBooster or spring or careful_jumps) or suitless_water and sand_jumps
  2>4: open
  2>5: Gravity or suitless_water and snail_climb and spring_jump and HiJump
  5,top>2: open
  2>7: Gravity and SpeedBooster and spark(40)
  7-8: open
  8>5: open
  2>top: >-
    Gravity and (swing or wall_jump_chains or SpeedBooster and spark(40))
    or suitless_water and snail_climb and spring_jump and HiJump
  top>6: Gravity or HiJump or suitless_water
  top>1: bomb or Gravity and ScrewAttack
Aqueduct Save Room: open
Botwoon Hallway:
  1-2: Gravity and SpeedBooster
Botwoon's Room:
  1>Botwoon: Gravity and Charge and hit(400)
  Botwoon>1: open
  1-2: Botwoon
  lock 1: open
Botwoon Energy Tank Room:
  free: 4 farm
  1>2: wade or beam or Grapple or hit(120)
  1>3: wade
  1>4: Gravity and SpeedBooster
  1>5: swim and Morph or suitless_water and (tricky_spring or ice_climb and Morph)
  5>1: Morph
  5>4: wet_hop
  4>5: Gravity and wet_hop
  carry 4>1: Gravity and charge(22)
Botwoon Quicksand Room:
  1>2: open
  3>4: open
Below Botwoon Energy Tank:
  2>1: wade
  3>1: Gravity or suitless_water and sand_jumps and HiJump
  1-farm: wade
Halfie Climb Room:
  4>1: open
  1>2: open
  2>1: Gravity or suitless_water and Grapple or suitless_water and ice_climb and hit(180)
  1>4: Gravity and (SpaceJump or HiJump or wall_jump_chains) or wade and Grapple or suitless_water and ice_climb
  2-3: Morph and swim
  lock 1: Draygon
Maridia Missile Refill Room: open
Colosseum:
  1-3: (SpaceJump or Gravity and HiJump and hit(120)) and (beam or ScrewAttack or Grapple or hit(180))
  3>2: open
  2>3: Gravity or suitless_water and Grapple or suitless_water and ice_climb
Draygon Save Room: open
Maridia Health Refill Room: open
The Precious Room:
  1>2: open
  1-3: wade or swing
  2>1: Gravity and (SpaceJump or HiJump or gravity_jumps) or suitless_water and spring_jump and HiJump
Draygon's Room:
  2>Draygon: Gravity and Charge and ammo and hit(800) and (SpaceJump or gravity_jumps)
  Draygon>2: open
  2>1: Draygon
  1>2: Gravity and (SpaceJump or gravity_jumps)
  lock 1: open
  lock 2: open
Space Jump Room: open
West Cactus Alley:
  1>2: swim_high
  2>1: open
East Cactus Alley:
  1>west: open
  west>1: Gravity and (SpaceJump or HiJump or wall_jump_chains)
  west>east: spring or Gravity and bomb
  east>west: Morph
  east-2: Gravity and (SpaceJump or hit(60))

Plasma Spark Room:
  1>2,3: open
  3,4>2: open
  4>3: open
  2>1: swim_high
  2>3: swim
  3>4: climb
  lock 4: Draygon
Toilet Bowl:
  arrive 1: 2
  arrive 2: 1
Oasis:
  1-2: open
  arrive 3: top
  top>3: Gravity or HiJump
  top>1: bomb or Gravity and ScrewAttack
  1>top: Gravity and (pb or ScrewAttack or ibj or bombs and spring)
Butterfly Room:
  1-2: Gravity or HiJump
  3>1,2: wade or HiJump
  1-farm: beam or Grapple
  lock 2: Draygon
Yoink Room:
  arrive 1: west
  arrive 3: east
  west>1: Gravity or suitless_water and careful_jumps
  east>3: Gravity or suitless_water and careful_jumps
  west-east: Gravity or suitless_water and sand_jumps and HiJump
  west>2: open
Plasma Beach Quicksand Room:
  1>2: open
Thread The Needle Room:
  1-2: (beam or Grapple) and (wade or hit(60)) or (Ice or ScrewAttack) and hit(120) or hit(320)
Maridia Elevator Room:
  1-2: open
  2>3: Ice or (HiJump or climb) and (Super or ScrewAttack) or tricky_wall_jumps and hit(10)
  3>2: hit(5)
Forgotten Highway Save Room: open
Kassiuz Room: open
Plasma Tutorial Room: open
Plasma Room:
  1>2: open
  2>1: SpaceJump or wall_jump_chains and HiJump and (Plasma or ScrewAttack)
  lock 1: Plasma or ScrewAttack

Lonely Crab Room: open
West Sand Hall:
  3>middle: hit(100)
  1-middle: Gravity and (SpaceJump or HiJump and hit(100))
  2>middle: Gravity and (SpaceJump or careful_jumps or dodging or hit(100))
  middle>2: Gravity and (SpaceJump or careful_jumps or Ice and hit(100))
East Sand Hall:
  3>middle: hit(100)
  1-middle: Gravity and (SpaceJump or hit(100))
  middle>2: Gravity and SpaceJump or sand_jumps and Gravity and hit(200)
  2>middle: Gravity
West Aqueduct Quicksand Room:
  1>2: open
East Aqueduct Quicksand Room:
  1>2: open
West Sand Pit:
  1>2: open
  1>3: Gravity and SpaceJump and (spring and (HiJump or careful_jumps) or ibj)
  3-4: hop
  4>2: Morph and Gravity
East Sand Pit:
  1,3>2: open
  1>3: Gravity or suitless_water and sand_jumps and HiJump
  1>4: Gravity and SpaceJump and Morph or sand_jumps and Gravity and Morph
  4>2: Morph
Pants Room:
  1-3: Gravity or suitless_water
  1>2: Gravity and Grapple and SpaceJump and (ScrewAttack or hit(60))
East Pants Room:
  2>1: wade or hit(60)
Shaktool Room:
  1>Shaktool: pb
  Shaktool>1: open
  1-2: Shaktool
Spring Ball Room:
  1>2: wet_hop
  2>1: Gravity and Morph
