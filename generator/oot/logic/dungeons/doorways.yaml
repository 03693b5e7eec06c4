# The doorway of each dungeon. The door `Into X` leads to the region `Inside X`, or to `Inside X MQ` in a world that
# rolled its Master Quest form. Time stands still in a dungeon, so the hour that one brings in can be taken out again.
Deku Tree Lobby:
  area: Deku Tree
  exits:
    Farores Wind Point: carries_hour
  doors:
    Into Deku Tree: open
    Deku Tree Lobby -> KF Outside Deku Tree: open

Dodongos Cavern Beginning:
  area: Dodongo's Cavern
  exits:
    Farores Wind Point: carries_hour
  doors:
    Into Dodongos Cavern: open
    Dodongos Cavern Beginning -> Death Mountain: open

Jabu Jabus Belly Beginning:
  area: Jabu Jabu's Belly
  exits:
    Farores Wind Point: carries_hour
  doors:
    Into Jabu Jabus Belly: open
    Jabu Jabus Belly Beginning -> Zoras Fountain: open

Forest Temple Lobby:
  area: Forest Temple
  exits:
    Farores Wind Point: carries_hour
  doors:
    Into Forest Temple: open
    Forest Temple Lobby -> SFM Forest Temple Entrance Ledge: open

Fire Temple Lower:
  area: Fire Temple
  exits:
    Farores Wind Point: carries_hour
  doors:
    Into Fire Temple: open
    Fire Temple Lower -> DMC Fire Temple Entrance: open

Water Temple Lobby:
  area: Water Temple
  exits:
    Farores Wind Point: carries_hour
  doors:
    Into Water Temple: open
    Water Temple Lobby -> Lake Hylia: open

Shadow Temple Entryway:
  area: Shadow Temple
  exits:
    Farores Wind Point: carries_hour
  doors:
    Into Shadow Temple: open
    Shadow Temple Entryway -> Graveyard Warp Pad Region: open

Spirit Temple Lobby:
  area: Spirit Temple
  exits:
    Farores Wind Point: carries_hour
  doors:
    Into Spirit Temple: open
    Spirit Temple Lobby -> Desert Colossus From Spirit Lobby: open

Bottom of the Well:
  area: Bottom of the Well
  exits:
    Farores Wind Point: carries_hour
  doors:
    Into Bottom of the Well: open
    Bottom of the Well -> Kakariko Village: open

Ice Cavern Beginning:
  area: Ice Cavern
  exits:
    Farores Wind Point: carries_hour
  doors:
    Into Ice Cavern: open
    Ice Cavern Beginning -> ZF Ice Ledge: open

Gerudo Training Ground Lobby:
  area: Gerudo Training Ground
  exits:
    Farores Wind Point: carries_hour
  doors:
    Into Gerudo Training Ground: open
    Gerudo Training Ground Lobby -> Gerudo Fortress: open

Ganons Castle Lobby:
  area: Ganon's Castle
  exits:
    Farores Wind Point: carries_hour
  doors:
    Into Ganons Castle: open
    Ganons Castle Lobby -> Castle Grounds From Ganons Castle: open

# Farore's Wind can carry that hour to a dungeon where the same age has been before.
Farores Wind Point:
  exits:
    Deku Tree Lobby: was_in('Deku Tree Lobby')
    Dodongos Cavern Beginning: was_in('Dodongos Cavern Beginning')
    Jabu Jabus Belly Beginning: was_in('Jabu Jabus Belly Beginning')
    Forest Temple Lobby: was_in('Forest Temple Lobby')
    Fire Temple Lower: was_in('Fire Temple Lower')
    Water Temple Lobby: was_in('Water Temple Lobby')
    Shadow Temple Entryway: was_in('Shadow Temple Entryway')
    Spirit Temple Lobby: was_in('Spirit Temple Lobby')
    Bottom of the Well: was_in('Bottom of the Well')
    Ice Cavern Beginning: was_in('Ice Cavern Beginning')
    Gerudo Training Ground Lobby: was_in('Gerudo Training Ground Lobby')
    Ganons Castle Lobby: was_in('Ganons Castle Lobby')
