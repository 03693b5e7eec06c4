game: super_metroid
name: Ann
homing_saves: always
local_items: [Morph, ETank]
plando_items: {Charge Beam: Super}
