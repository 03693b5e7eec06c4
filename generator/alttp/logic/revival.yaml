# With minor glitches, a bunny who dies in a dungeon is revived in Link's own shape, and keeps it until he leaves.
# Each of these regions is the way back into its dungeon in that shape.

Revived in Hyrule Castle:
  becomes: &revived {link: open}
  exits: {Hyrule Castle: open}
Revived in Eastern Palace:
  becomes: *revived
  exits: {Eastern Palace: open}
Revived in Desert Palace Lobby:
  becomes: *revived
  exits: {Desert Palace Lobby: open}
Revived in Desert Palace Halls:
  becomes: *revived
  exits: {Desert Palace Halls: open}
Revived in Desert Palace North:
  becomes: *revived
  exits: {Desert Palace North: open}
Revived in Tower of Hera:
  becomes: *revived
  exits: {Tower of Hera: open}
Revived in Skull Woods First Section:
  becomes: *revived
  exits: {Skull Woods First Section: open}
Revived in Skull Woods Second Section:
  becomes: *revived
  exits: {Skull Woods Second Section: open}
Revived in Ice Palace:
  becomes: *revived
  exits: {Ice Palace: open}
Revived in Ganons Tower:
  becomes: *revived
  exits: {Ganons Tower: open}
