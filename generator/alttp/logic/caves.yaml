# Houses and caves. A way in is named after its region, or after the door by which one leaves. Rooms with nothing
# to find and no other way out are left out.

Links House:
  area: &light Light World caves
  locations: {Link's House: link}
  doors: {Links House Exit: open, Inverted Links House Exit: open}

Dark Sanctuary:
  doors: {Leave the Dark Sanctuary: open}

Hyrule Castle Secret Entrance:
  area: *light
  locations: {Link's Uncle: open, Secret Passage: superbunny}
  doors: {Hyrule Castle Secret Entrance Exit: open}

Blinds Hideout:
  area: *light
  locations:
    Blind's Hideout - Top: link
    Blind's Hideout - Far Left: superbunny
    Blind's Hideout - Left: superbunny
    Blind's Hideout - Right: superbunny
    Blind's Hideout - Far Right: superbunny

Kakariko Well (top):
  area: *light
  locations:
    Kakariko Well - Top: link
    Kakariko Well - Left: link or minor_glitches
    Kakariko Well - Middle: link or minor_glitches
    Kakariko Well - Right: link or minor_glitches
    Kakariko Well - Bottom: link or minor_glitches
  exits: {Kakariko Well (bottom): open}
Kakariko Well (bottom):
  doors: {Kakariko Well Exit: open}

Bat Cave (right):
  area: *light
  locations: {Magic Bat: link and MagicPowder and (MoonPearl or not inverted)}
  exits: {Bat Cave (left): open}
Bat Cave (left):
  doors: {Bat Cave Exit: open}

Lost Woods Hideout (top):
  area: *light
  locations: {Lost Woods Hideout: open}
  exits: {Lost Woods Hideout (bottom): open}
Lost Woods Hideout (bottom):
  doors: {Lost Woods Hideout Exit: open}

Lumberjack Tree (top):
  area: *light
  locations: {Lumberjack Tree: open}
  exits: {Lumberjack Tree (bottom): open}
Lumberjack Tree (bottom):
  doors: {Lumberjack Tree Exit: open}

North Fairy Cave:
  doors: {North Fairy Cave Exit: open}

Elder House:
  doors: {Elder House Exit (East): open, Elder House Exit (West): open}

Two Brothers House:
  doors: {Two Brothers House Exit (East): link, Two Brothers House Exit (West): link}

Blacksmiths Hut:
  area: *light
  locations: {Blacksmith: MissingSmith}
  events: {Missing Smith: Frog}

Sahasrahlas Hut:
  area: *light
  locations:
    Sahasrahla's Hut - Left: link or (superbunny and PegasusBoots)
    Sahasrahla's Hut - Middle: link or (superbunny and PegasusBoots)
    Sahasrahla's Hut - Right: link or (superbunny and PegasusBoots)
    Sahasrahla: GreenPendant

Dam:
  area: *light
  locations: {Floodgate Chest: superbunny}
  events: {Floodgate: superbunny}

Mini Moldorm Cave:
  area: *light
  locations:
    Mini Moldorm Cave - Far Left: link and clear_room
    Mini Moldorm Cave - Left: link and clear_room
    Mini Moldorm Cave - Generous Guy: link and clear_room
    Mini Moldorm Cave - Right: link and clear_room
    Mini Moldorm Cave - Far Right: link and clear_room

Potion Shop:
  area: *light
  locations:
    Potion Shop: Mushroom and at('Potion Shop Area')
  events: {Potion Shop: open}

Tavern: {area: *light, locations: {Kakariko Tavern: superbunny}}
Chicken House: {area: *light, locations: {Chicken House: link}}
Sick Kids House: {area: *light, locations: {Sick Kid: bottles(1)}}
Library: {area: *light, locations: {Library: superbunny and PegasusBoots}}
Bonk Rock Cave: {area: *light, locations: {Bonk Rock Cave: link}}
Graveyard Cave: {area: *light, locations: {Graveyard Cave: link}}
Kings Grave: {area: *light, locations: {King's Tomb: link}}
Waterfall of Wishing: {area: *light, locations: {Waterfall Fairy - Left: link, Waterfall Fairy - Right: link}}
Aginahs Cave: {area: *light, locations: {Aginah's Cave: link}}
Checkerboard Cave: {area: *light, locations: {Checkerboard Cave: open}}
Cave 45: {area: *light, locations: {Cave 45: superbunny}}
Ice Rod Cave: {area: *light, locations: {Ice Rod Cave: link}}
Good Bee Cave: {}

Old Man Cave:
  area: &mountain Death Mountain caves
  locations: {Old Man: link and light}
  events: {Old Man Rescued: link and light}
  doors: {Old Man Cave Exit (East): light, Old Man Cave Exit (West): never}

Old Man House:
  exits: {Old Man House Back: light}
  doors: {Old Man House Exit (Bottom): open}
Old Man House Back:
  exits: {Old Man House: light}
  doors: {Old Man House Exit (Top): open}

Death Mountain Return Cave:
  doors: {Death Mountain Return Cave Exit (West): light, Death Mountain Return Cave Exit (East): light}

Spectacle Rock Cave (Top):
  area: *mountain
  locations: {Spectacle Rock Cave: open}
  exits: {Spectacle Rock Cave (Bottom): open}
  doors: {Spectacle Rock Cave Exit (Top): open}
Spectacle Rock Cave (Peak):
  exits: {Spectacle Rock Cave (Bottom): open}
  doors: {Spectacle Rock Cave Exit (Peak): open}
Spectacle Rock Cave (Bottom):
  doors: {Spectacle Rock Cave Exit: open}

Paradox Cave Front:
  exits: {Light World Death Mountain Shop: link}
  doors: {Paradox Cave Exit (Bottom): open, Paradox Cave Front > Paradox Cave Chests: never}
Paradox Cave Stairs:
  doors:
    Paradox Cave Stairs > Paradox Cave Chests: open
    Paradox Cave Exit (Top): open
    Paradox Cave Exit (Middle): open
Paradox Cave Chests:
  area: *mountain
  locations:
    Paradox Cave Lower - Far Left: link
    Paradox Cave Lower - Left: link
    Paradox Cave Lower - Middle: link
    Paradox Cave Lower - Right: link
    Paradox Cave Lower - Far Right: link
    Paradox Cave Upper - Left: link
    Paradox Cave Upper - Right: link
  doors: {Paradox Cave Chests > Paradox Cave Front: open, Paradox Cave Chests > Paradox Cave Stairs: never}

Spiral Cave (Top):
  area: *mountain
  locations: {Spiral Cave: link or (superbunny and sword)}
  exits: {Spiral Cave (Bottom): link}
  doors: {Spiral Cave Exit (Top): link}
Spiral Cave (Bottom):
  doors: {Spiral Cave Exit: open}

Fairy Ascension Cave (Top):
  exits: {Fairy Ascension Cave (Bottom): link}
  doors: {Fairy Ascension Cave Exit (Top): open}
Fairy Ascension Cave (Bottom):
  exits: {Fairy Ascension Cave (Top): open}
  doors: {Fairy Ascension Cave Exit (Bottom): open}

Mimic Cave: {area: *mountain, locations: {Mimic Cave: pound}}

Spike Cave:
  area: *mountain
  locations:
    # Potions count in full here, as there is time to drink them all.
    Spike Cave: >
      pound and lift and ((Cape and magic_with(16, 1))
      or (CaneOfByrna and (magic_with(12, 1) or (can_take_a_hit and not basic and (PegasusBoots or fourth_heart)))))

Superbunny Cave (Bottom):
  exits: {Superbunny Cave (Top): open}
  doors: {Superbunny Cave Exit (Bottom): inverted}
Superbunny Cave (Top):
  area: *mountain
  locations: {Superbunny Cave - Top: &fall link or minor_glitches, Superbunny Cave - Bottom: *fall}
  doors: {Superbunny Cave Exit (Top): open}

Hookshot Cave:
  area: *mountain
  locations:
    Hookshot Cave - Top Right: hook
    Hookshot Cave - Top Left: hook
    Hookshot Cave - Bottom Left: hook
    Hookshot Cave - Bottom Right: hook or (dash and not basic)
  doors: {Hookshot Cave Exit (South): link, Hookshot Cave Exit (North): link}

Bumper Cave:
  doors: {Bumper Cave Exit (Top): link and Cape, Bumper Cave Exit (Bottom): link and (Cape or Hookshot)}

Hype Cave:
  area: &dark Dark World caves
  locations:
    Hype Cave - Top: link
    Hype Cave - Middle Right: link
    Hype Cave - Middle Left: link
    Hype Cave - Bottom: link
    Hype Cave - Generous Guy: open

Brewery: {area: *dark, locations: {Brewery: link}}
C-Shaped House: {area: *dark, locations: {C-Shaped House: superbunny}}
Chest Game: {area: *dark, locations: {Chest Game: superbunny}}
Dark World Hammer Peg Cave: {area: *dark, locations: {Peg Cave: open}}
Mire Shed: {area: *dark, locations: {Mire Shed - Left: superbunny, Mire Shed - Right: superbunny}}
Pyramid Fairy: {area: *dark, locations: {Pyramid Fairy - Left: superbunny, Pyramid Fairy - Right: superbunny}}

Pyramid:
  events:
    Ganon: >
      link and beat_ganon and crystals(ganon_crystals) and (Agahnim2 if goal == 'ganon'
      else PedestalPulled and Agahnim1 and Agahnim2 if goal == 'all_dungeons' else open)
  exits: {Bottom of Pyramid: link and hurt_ganon}
Bottom of Pyramid:
  doors: {Pyramid Exit: open}

# In Retro, a shop's door to the keys or the arrows is joined only if the shop stocks them.
Kakariko Shop:
  doors: {Keys at Kakariko Shop: open, Arrows at Kakariko Shop: open}
Cave Shop (Lake Hylia):
  doors: {Keys at Cave Shop (Lake Hylia): open, Arrows at Cave Shop (Lake Hylia): open}
Light World Death Mountain Shop:
  doors: {Keys at Light World Death Mountain Shop: open, Arrows at Light World Death Mountain Shop: open}
Cave Shop (Dark Death Mountain):
  doors: {Keys at Cave Shop (Dark Death Mountain): open, Arrows at Cave Shop (Dark Death Mountain): open}
Village of Outcasts Shop:
  doors: {Keys at Village of Outcasts Shop: open, Arrows at Village of Outcasts Shop: open}
Dark World Lumberjack Shop:
  doors: {Keys at Dark World Lumberjack Shop: open, Arrows at Dark World Lumberjack Shop: open}
Dark World Potion Shop:
  doors: {Keys at Dark World Potion Shop: open, Arrows at Dark World Potion Shop: open}
Dark Lake Hylia Shop:
  events: {Potion Shop: inverted}
  doors: {Keys at Dark Lake Hylia Shop: open, Arrows at Dark Lake Hylia Shop: open}
Red Shield Shop:
  doors: {Keys at Red Shield Shop: open, Arrows at Red Shield Shop: open}
Keys: {events: {Key Shop: open}}
Arrows: {events: {Arrow Shop: open}}
