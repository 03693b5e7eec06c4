"""Groups of items and locations, the community's other names, and locations as a hint words them."""

from moonpearl.model.golden_sun.tables import CARRIED, CHARACTERS, ITEMS, LOCATIONS, PARTY, TABLET, Location

SUPERBOSS_LOCATIONS = (
    "Treasure Isle - Azul",
    "Islet Cave - Catastrophe",
    "Yampi Desert Cave - Daedalus",
    *(name for name, place in LOCATIONS.items() if place.area == "Anemos Inner Sanctum"),
)
_FORGEABLES = range(0x1AD, 0x1B6)

ITEM_GROUPS = {
    "Psynergy": [name for name, item in ITEMS.items() if item.is_psynergy],
    "Summons": [name for name, item in ITEMS.items() if item.is_summon],
    "Characters": list(CHARACTERS),
    "Key Items": [name for name, item in ITEMS.items() if item.tier == "key" and item.code <= 0x1FF],
    "Prongs": ["Left Prong", "Center Prong", "Right Prong"],
    "Equipment": [name for name, item in ITEMS.items() if item.tier == "major" and item.code not in _FORGEABLES],
    "Forgeables": [name for name, item in ITEMS.items() if item.code in _FORGEABLES],
    "Mimics": [name for name, item in ITEMS.items() if item.is_mimic],
    "Coins": [name for name, item in ITEMS.items() if item.is_coins],
}
LOCATION_GROUPS = {
    **{
        area: [name for name, place in LOCATIONS.items() if place.area == area]
        for area in dict.fromkeys(place.area for place in LOCATIONS.values())
    },
    "Superbosses": list(SUPERBOSS_LOCATIONS),
    "Hidden Items": [name for name, place in LOCATIONS.items() if place.hidden],
}
OTHER_NAMES = {
    "Grind": "Grindstone",
    "Force": "Orb of Force",
    "Lift": "Lifting Gem",
    "Coatlique": "Coatlicue",
    "Little Turtle": "Li'l Turtle",
}

_LANDMARKS = {
    "Air's Rock - Reveal": "the heart of Air's Rock",
    "Aqua Rock - Parch": "the heart of Aqua Rock",
    "Gaia Rock - Sand": "Serpent's lair in Gaia Rock",
    "Gaia Rock - Dancing Idol": "the summit of Gaia Rock",
    "Magma Rock - Blaze": "the heart of Magma Rock",
    "Ankohl Ruins - Left Prong": "the top of Ankohl Ruins",
    "Tundaria Tower - Center Prong": "the top of Tundaria Tower",
    "Shrine of the Sea God - Right Prong": "the top of the Shrine of the Sea God",
    "Champa - Trident": "the forge in Champa",
    "Kandorean Temple - Lash Pebble": "the end of the trial in Kandorean Temple",
    "Yampi Desert - Scoop Gem": "the King Scorpion's den in Yampi Desert",
    "Shaman Village - Hover Jade": "the end of Trial Road",
    "Madra - Cyclone Chip": "the mayor's house in Madra",
    "Lemuria - Eclipse": "the spring in Lemuria",
    "Gabomba Statue - Black Crystal": "the heart of the Gabomba Statue",
    "Gabomba Catacombs - Tomegathericon": "the end of the Gabomba Catacombs",
    "Mars Lighthouse - Mars Star": "the dragons' hall in Mars Lighthouse",
    "Treasure Isle - Azul": "the Star Magician's tablet on Treasure Isle",
    "Islet Cave - Catastrophe": "Sentinel's tablet in Islet Cave",
    "Yampi Desert Cave - Daedalus": "Valukar's tablet in Yampi Desert Cave",
    "Anemos Inner Sanctum - Iris": "Dullahan's tablet in Anemos Inner Sanctum",
}


def pack_of(location: str) -> str:
    return f"{PARTY[CARRIED[location]]}'s pack"


def _spoken(name: str, place: Location) -> str:
    if name in CARRIED:
        return pack_of(name)
    if place.area == "Overworld":
        return "the shallows of Weyard's seas"
    if place.hidden:
        kind = "a hiding place"
    elif place.rows[0].is_special:
        kind = "a spot"
    else:
        kind = {0x80: "a chest", 0x81: "a chest", TABLET: "a tablet"}.get(place.rows[0].type, "a spot")
    return _LANDMARKS.get(name) or f"{kind} {'on' if place.area.endswith(('Isle', 'Islet')) else 'in'} {place.area}"


SPOKEN_NAMES = {name: _spoken(name, place) for name, place in LOCATIONS.items()}
