# Names that the room files share. docs/super-metroid-rules.md describes the language.
bombs: Morph and Bombs
pb: pbs(1)
bomb: bombs or pb
spring: Morph and SpringBall
hop: bomb or spring # over a ledge in a morph tunnel
wet_hop: spring or Gravity and (bombs or pbs(3))
wall: bomb or ScrewAttack
screw: ScrewAttack and (Morph or careful_jumps) # into a narrow gap, where Samus can stick
low_wall: bomb or screw

climb: SpaceJump or wall_jump_chains # a shaft that takes chained wall jumps
ibj: bomb_jumps and bombs
spring_jump: spring_ball_jumps and spring
speed_jump: speedy_jumps and SpeedBooster
long_ibj: long_bomb_jumps and bombs
tricky_spring: tricky_spring_ball_jumps and spring
ice_climb: frozen_enemy_climbs and Ice
swing: Grapple or SpaceJump
wade: Gravity or suitless_water
swim: Gravity or suitless_water and HiJump
swim_high: Gravity or suitless_water and spring_jump and HiJump

beam: Wave or Spazer or Plasma
good_beam: Plasma or Ice and Wave and Spazer
best_beam: Charge and Ice and Wave and Plasma
ammo: Missile or Super
pirates: beam or Charge or ammo or ScrewAttack
gate: Super or gates_open # a green gate, from its button's side
# A gate from its wrong side. The ammunition, and in heat the time, allow for 15 tries.
glitch_blue: gate_glitch and (missiles(15) or supers(15))
glitch_green: gate_glitch and supers(15)
hoppers: ScrewAttack or Plasma or supers(10) or Wave and Spazer and hit(80) or hit(480)
kill_beetoms: ScrewAttack or Missile or Super
beetoms: kill_beetoms or Ice
boyons: Ice or SpaceJump and ScrewAttack or hit(30)
metroids: Ice and (missiles(20) or supers(5))
