# How a hint words each door, and each place behind one.

doors:
  Eastern Palace: the Eastern Palace's door
  Tower of Hera: the Tower of Hera's door
  Palace of Darkness: the door of the Palace of Darkness
  Swamp Palace: the Swamp Palace's door
  Skull Woods Final Section: the great skull in Skull Woods
  Thieves Town: the gargoyle's gate in the Village of Outcasts
  Ice Palace: the Ice Palace's door
  Misery Mire: the sealed door in the mire
  Ganons Tower: the tower on Dark Death Mountain
  Inverted Agahnims Tower: the tower on Dark Death Mountain
  Agahnims Tower: the middle door on the castle's roof
  Inverted Ganons Tower: the middle door on the castle's roof
  Hyrule Castle Entrance (South): the castle's front door
  Hyrule Castle Entrance (West): the west door on the castle's roof
  Hyrule Castle Entrance (East): the east door on the castle's roof
  Desert Palace Entrance (South): the desert door that the book opens
  Desert Palace Entrance (West): the west door above the desert
  Desert Palace Entrance (East): the east door above the desert
  Desert Palace Entrance (North): the door behind the desert's rocks
  Turtle Rock: the turtle's mouth
  Dark Death Mountain Ledge (West): the west door on Turtle Rock's ledge
  Dark Death Mountain Ledge (East): the east door on Turtle Rock's ledge
  Turtle Rock Isolated Ledge Entrance: the door on Turtle Rock's lone balcony
  Skull Woods First Section Door: the east skull in Skull Woods
  Skull Woods Second Section Door (East): the middle skull in Skull Woods
  Skull Woods Second Section Door (West): the west skull in Skull Woods
  Hyrule Castle Secret Entrance Stairs: the stairs in the castle's garden
  Kakariko Well Cave: the cave beside Kakariko's well
  Bat Cave Cave: the cave beside the smithy
  North Fairy Cave: the cave east of the graveyard
  Lost Woods Hideout Stump: the stump in the Lost Woods
  Lumberjack Tree Cave: the cave behind the lumberjacks' house
  Sanctuary: the Sanctuary's door
  Pyramid Entrance: the door low on the pyramid
  Inverted Pyramid Entrance: the low door on the castle's west side
  Elder House (East): the east door of the elder's house
  Elder House (West): the west door of the elder's house
  Two Brothers House (East): the east door of the brothers' house
  Two Brothers House (West): the door by the maze race
  Superbunny Cave (Bottom): the left cave at the foot of east Dark Death Mountain
  Superbunny Cave (Top): the open cave on top of Dark Death Mountain
  Hookshot Cave: the cave under a rock on Dark Death Mountain
  Hookshot Cave Back Entrance: the door on the dark floating island
  Bumper Cave (Bottom): the cave at the foot of Dark Death Mountain
  Bumper Cave (Top): the cave on the bumper ledge
  Old Man Cave (West): the cave at the foot of Death Mountain
  Old Man Cave (East): the westernmost cave on Death Mountain
  Old Man House (Bottom): the old man's front door
  Old Man House (Top): the old man's back door
  Death Mountain Return Cave (West): the cave on the ledge north of Kakariko
  Death Mountain Return Cave (East): the high west cave on Death Mountain
  Spectacle Rock Cave Peak: the highest cave under Spectacle Rock
  Spectacle Rock Cave: the middle cave under Spectacle Rock
  Spectacle Rock Cave (Bottom): the lowest cave under Spectacle Rock
  Paradox Cave (Top): the cave on top of east Death Mountain
  Paradox Cave (Middle): the right of the twin caves on east Death Mountain
  Paradox Cave (Bottom): the lowest cave on east Death Mountain
  Hookshot Fairy: the left of the twin caves on east Death Mountain
  Fairy Ascension Cave (Top): the cave on the small ledge of east Death Mountain
  Fairy Ascension Cave (Bottom): the cave behind dark rocks on east Death Mountain
  Spiral Cave: the cave on the west ledge of east Death Mountain
  Spiral Cave (Bottom): the cave nearest the broken bridge
  Mimic Cave: the cave on the east ledge of east Death Mountain
  Lake Hylia Fairy: the cave south of the Eastern Palace
  Light Hype Fairy: the cracked wall in the swamp
  Desert Fairy: the cave on the way to the desert
  Dark Lake Hylia Fairy: the cave south of the Palace of Darkness
  Dark Lake Hylia Ledge Fairy: the cracked wall by the dark lake
  Dark Lake Hylia Ledge Hint: the open cave on the dark lake's far shore
  Dark Lake Hylia Ledge Spike Cave: the cave under a rock by the dark lake
  Dark Desert Fairy: the east hut in the mire
  Mire Shed: the west hut in the mire
  Dark Desert Hint: the cave in the mire's east cliff
  Dark Death Mountain Fairy: the west cave on Dark Death Mountain
  Spike Cave: the cave below the portal on Dark Death Mountain
  Cave Shop (Dark Death Mountain): the right cave at the foot of east Dark Death Mountain
  Dark World Shop: the shop behind pegs in the Village of Outcasts
  Lost Woods Gamble: the hollow log in the north of the Lost Woods
  Lumberjack House: the lumberjacks' door
  Fortune Teller (Light): the fortune teller's door north of Kakariko
  Lake Hylia Fortune Teller: the fortune teller's door by Lake Hylia
  Fortune Teller (Dark): the fortune teller's door in the Dark World
  Blinds Hideout: the hut at the top of Kakariko
  Snitch Lady (East): the east snitch's door
  Snitch Lady (West): the west snitch's door
  Chicken House: the door of the chicken house
  Sick Kids House: the sick kid's door
  Bush Covered House: the house behind bushes in Kakariko
  Light World Bomb Hut: the doorless hut in Kakariko
  Kakariko Shop: the shop's door in Kakariko
  Tavern (Front): the tavern's front door
  Blacksmiths Hut: the smithy's door
  Library: the library's door
  Kakariko Gamble Game: the hut south of the library
  Bonk Rock Cave: the cave under the bonk rocks
  Graveyard Cave: the cave above the graveyard
  Kings Grave: the king's grave
  Potion Shop: the witch's door
  Waterfall of Wishing: the cave behind the waterfall
  Bonk Fairy (Light): the rock pile west of Link's House
  Bonk Fairy (Dark): the rock pile in the Dark World
  Sahasrahlas Hut: Sahasrahla's door
  Long Fairy Cave: the cave by the eastern portal
  Aginahs Cave: the cave in the desert's east cliff
  Checkerboard Cave: the cave under a rock above the desert
  Cave 45: the cave south of the haunted grove
  50 Rupee Cave: the cave under a rock on the way to the desert
  20 Rupee Cave: the cave under a rock by Lake Hylia
  Dam: the dam's door
  Mini Moldorm Cave: the cracked wall southwest of Lake Hylia
  Ice Rod Cave: the cracked wall east of Lake Hylia
  Good Bee Cave: the open cave east of Lake Hylia
  Cave Shop (Lake Hylia): the cave on Lake Hylia's north shore
  Capacity Upgrade: the cave on Lake Hylia's island
  Dark World Lumberjack Shop: the shop east of Skull Woods
  Dark Sanctuary Hint: the dark chapel's door
  Inverted Dark Sanctuary: the dark chapel's door
  Chest Game: the west house in the Village of Outcasts
  C-Shaped House: the northeast house in the Village of Outcasts
  Brewery: the doorless hut in the Village of Outcasts
  Red Shield Shop: the fenced shop in the Dark World
  Dark World Hammer Peg Cave: the cave under the hammer pegs
  Dark World Potion Shop: the shop on the way to the catfish
  Pyramid Fairy: the crack in the pyramid
  Palace of Darkness Hint: the hut near the Palace of Darkness
  East Dark World Hint: the cave in the Dark World's far east
  Archery Game: the archery hut's door
  Big Bomb Shop: the bomb shop's door
  Inverted Links House: the hut south of the pyramid
  Inverted Big Bomb Shop: the hut south of the castle
  Hype Cave: the cracked wall in the dark swamp
  Dark Lake Hylia Shop: the shop by the dark lake
  Links House: the door of Link's House
  Tavern North: the tavern's back door
  Skull Woods First Section Hole (West): the west hole at the front of Skull Woods
  Skull Woods First Section Hole (East): the east hole at the front of Skull Woods
  Skull Woods First Section Hole (North): the hole under a bush in Skull Woods
  Skull Woods Second Section Hole: the hole at the back of Skull Woods
  Hyrule Castle Secret Entrance Drop: the hole beside the castle
  Kakariko Well Drop: the well in Kakariko
  Bat Cave Drop: the well by the smithy
  North Fairy Cave Drop: the hole east of the graveyard
  Lost Woods Hideout Drop: the hole in the Lost Woods
  Lumberjack Tree Tree: the lumberjacks' tree
  Sanctuary Grave: the grave behind the Sanctuary
  Pyramid Hole: the hole in the pyramid
  Inverted Pyramid Hole: the hole in the castle's roof

interiors:
  Eastern Palace Exit: the Eastern Palace
  Tower of Hera Exit: the Tower of Hera
  Palace of Darkness Exit: the Palace of Darkness
  Swamp Palace Exit: the Swamp Palace
  Skull Woods Final Section Exit: the back of Skull Woods
  Skull Woods First Section Exit: the big chest's part of Skull Woods
  Skull Woods Second Section Exit (East): the east end of middle Skull Woods
  Skull Woods Second Section Exit (West): the west end of middle Skull Woods
  Thieves Town Exit: Thieves' Town
  Ice Palace Exit: the Ice Palace
  Misery Mire Exit: Misery Mire
  Ganons Tower Exit: Ganon's Tower
  Inverted Ganons Tower Exit: Ganon's Tower
  Agahnims Tower Exit: Agahnim's Tower
  Inverted Agahnims Tower Exit: Agahnim's Tower
  Hyrule Castle Exit (South): the castle's main hall
  Hyrule Castle Exit (West): the castle's west wing
  Hyrule Castle Exit (East): the castle's east wing
  Desert Palace Exit (South): the Desert Palace's main hall
  Desert Palace Exit (West): the Desert Palace's west wing
  Desert Palace Exit (East): the Desert Palace's east wing
  Desert Palace Exit (North): the back of the Desert Palace
  Turtle Rock Exit (Front): the front of Turtle Rock
  Turtle Rock Ledge Exit (West): the middle of Turtle Rock
  Turtle Rock Ledge Exit (East): Turtle Rock's big chest
  Turtle Rock Isolated Ledge Exit: Turtle Rock's laser bridge
  Hyrule Castle Secret Entrance Exit: the castle's secret passage
  Kakariko Well Exit: the bottom of Kakariko's well
  Bat Cave Exit: the way out of the bat's cave
  North Fairy Cave Exit: the way out of a fairy cave
  Lost Woods Hideout Exit: the way out of the thief's hideout
  Lumberjack Tree Exit: the way out of the lumberjacks' cave
  Sanctuary Exit: the Sanctuary
  Pyramid Exit: the room below Ganon
  Inverted Links House Exit: Link's House
  Elder House Exit (East): the east side of the elder's house
  Elder House Exit (West): the west side of the elder's house
  Two Brothers House Exit (East): the east brother's room
  Two Brothers House Exit (West): the west brother's room
  Superbunny Cave Exit (Bottom): the bottom of the Superbunny Cave
  Superbunny Cave Exit (Top): the top of the Superbunny Cave
  Hookshot Cave Exit (South): the front of the Hookshot Cave
  Hookshot Cave Exit (North): the back of the Hookshot Cave
  Bumper Cave Exit (Bottom): the bottom of the Bumper Cave
  Bumper Cave Exit (Top): the top of the Bumper Cave
  Old Man Cave Exit (West): the start of the lost old man's cave
  Old Man Cave Exit (East): the end of the lost old man's cave
  Old Man House Exit (Bottom): the old man's home
  Old Man House Exit (Top): the back of the old man's home
  Death Mountain Return Cave Exit (West): the west end of the dark tunnel
  Death Mountain Return Cave Exit (East): the east end of the dark tunnel
  Spectacle Rock Cave Exit (Peak): the top of the Spectacle Rock Cave
  Spectacle Rock Cave Exit (Top): the item in the Spectacle Rock Cave
  Spectacle Rock Cave Exit: the bottom of the Spectacle Rock Cave
  Paradox Cave Exit (Top): the top of the Paradox Cave
  Paradox Cave Exit (Middle): the middle of the Paradox Cave
  Paradox Cave Exit (Bottom): the shop's end of the Paradox Cave
  Fairy Ascension Cave Exit (Top): the top of the cave of many holes
  Fairy Ascension Cave Exit (Bottom): the bottom of the cave of many holes
  Spiral Cave Exit (Top): the top of the Spiral Cave
  Spiral Cave Exit: the bottom of the Spiral Cave
  Lake Hylia Healer Fairy: &healer a healing fairy
  Swamp Healer Fairy: *healer
  Desert Healer Fairy: *healer
  Dark Lake Hylia Healer Fairy: *healer
  Dark Lake Hylia Ledge Healer Fairy: *healer
  Dark Desert Healer Fairy: *healer
  Dark Death Mountain Healer Fairy: *healer
  Bonk Fairy (Light): &fairies a pond of fairies
  Bonk Fairy (Dark): *fairies
  Long Fairy Cave: *fairies
  Hookshot Fairy: *fairies
  Fortune Teller (Light): &teller a fortune teller
  Fortune Teller (Dark): *teller
  Lake Hylia Fortune Teller: *teller
  Dark Sanctuary Hint: &storyteller a storyteller
  Palace of Darkness Hint: *storyteller
  East Dark World Hint: *storyteller
  Dark Lake Hylia Ledge Hint: *storyteller
  Dark Desert Hint: *storyteller
  Inverted Dark Sanctuary: the dark chapel
  Kakariko Shop: &shop a shop
  Village of Outcasts Shop: *shop
  Cave Shop (Lake Hylia): *shop
  Cave Shop (Dark Death Mountain): *shop
  Dark World Lumberjack Shop: *shop
  Dark World Potion Shop: *shop
  Dark Lake Hylia Shop: *shop
  Red Shield Shop: the shield shop
  Lost Woods Gamble: &gamble a game of chance
  Kakariko Gamble Game: *gamble
  Lumberjack House: &home a house with nothing to find
  Snitch Lady (East): *home
  Snitch Lady (West): *home
  Bush Covered House: *home
  Tavern (Front): the tavern's bar
  Light World Bomb Hut: a hut with a few supplies
  50 Rupee Cave: &rupees a cave of rupees
  20 Rupee Cave: *rupees
  Dark Lake Hylia Ledge Spike Cave: a tile among spikes
  Blinds Hideout: Blind's hideout
  Chicken House: the chicken house
  Sick Kids House: the sick kid
  Blacksmiths Hut: the smithy
  Library: the library
  Bonk Rock Cave: the bonk rocks' chest
  Graveyard Cave: the Graveyard Cave
  Kings Grave: the king's tomb
  Potion Shop: the witch's shop
  Waterfall of Wishing: the waterfall's fairy pond
  Sahasrahlas Hut: Sahasrahla
  Aginahs Cave: Aginah
  Checkerboard Cave: the Checkerboard Cave
  Cave 45: the cave with a ring of pots
  Dam: the floodgate
  Mini Moldorm Cave: the Mini Moldorm Cave
  Capacity Upgrade: the fairy who sells upgrades
  Ice Rod Cave: the Ice Rod Cave
  Good Bee Cave: the golden bee
  Mimic Cave: the Mimic Cave
  Chest Game: the game of sixteen chests
  C-Shaped House: the C-shaped house
  Brewery: the outcasts' storehouse
  Dark World Hammer Peg Cave: the Peg Cave
  Pyramid Fairy: the pyramid's fairy pond
  Archery Game: the archery game
  Big Bomb Shop: the bomb shop
  Inverted Big Bomb Shop: the bomb shop
  Hype Cave: the Hype Cave
  Mire Shed: the mire's two chests
  Spike Cave: the Spike Cave
  Links House Exit: Link's House
  Tavern: the back of the tavern
  Skull Woods First Section (Left): the pot prison in Skull Woods
  Skull Woods First Section (Right): the pinball room in Skull Woods
  Skull Woods First Section (Top): the big chest in Skull Woods
  Skull Woods Second Section (Drop): the back of middle Skull Woods
  Hyrule Castle Secret Entrance: Link's uncle
  Kakariko Well (top): the chests in Kakariko's well
  Bat Cave (right): the magic bat
  North Fairy Cave: *fairies
  Lost Woods Hideout (top): the item in the thief's hideout
  Lumberjack Tree (top): the item under the lumberjacks' tree
  Sewer Drop: the back of the sewers
  Pyramid: Ganon
  Old Man Sword Cave: an old man with a gift
  "Take-Any #1": &choice an old man with a choice of gifts
  "Take-Any #2": *choice
  "Take-Any #3": *choice
  "Take-Any #4": *choice
