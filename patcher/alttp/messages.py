"""Replaces single messages of the engine's table, and reads them back."""

from collections.abc import Iterable

from moonpearl.model.seed import World
from moonpearl.patcher.alttp.world import Settings
from moonpearl.patcher.game import ReadHint
from moonpearl.patcher.worlds import look_up
from moonpearl.rom_layouts.alttp import text

WORLD_TEXTS = (
    "sign_north_of_links_house",
    "sign_east_of_links_house",
    "sign_ganons_tower",
    "sign_ganon",
    "ganon_fall_in_alt",
    "ganon_phase_3_alt",
    "ganon_phase_3_no_silvers",
    "ganon_phase_3_no_silvers_alt",
    "murahdahla",
    "mastersword_pedestal_translated",
    "tablet_ether_book",
    "tablet_bombos_book",
    "sahasrahla_bring_courage",
    "bomb_shop",
)
"""The messages outside the hint slots that say something about the seed."""

# The MIT licence asks that its notice go with every copy. The ball on Dark Death Mountain recites it.
_LICENCE = {
    "death_mountain_bullied_no_pearl": "\n{PAGEBREAK}\n".join(
        (
            "This game's randomizer engine is under the MIT licence.",
            "Copyright 2016, 2017 Equilateral IT.\nCopyright 2017 LLCoolDave.\n"
            "Copyright 2020 Berserker66, CaitSith2, Legendary Linux.",
            "Permission is hereby granted, free of charge, to any person obtaining a copy of this software and "
            "associated documentation files, the 'Software', to deal in the Software without restriction, including "
            "without limitation the rights to use, copy, modify, merge, publish, distribute, sublicense, and-or sell "
            "copies of the Software, and to permit persons to whom the Software is furnished to do so, subject to the "
            "following conditions.",
            "The above copyright notice and this permission notice shall be included in all copies or substantial "
            "portions of the Software.",
        )
    ),
    "death_mountain_bullied_with_pearl": (
        "The Software is provided 'as is', without warranty of any kind, express or implied, including but not limited "
        "to the warranties of merchant- ability, fitness for a particular purpose and non- infringement. In no event "
        "shall the authors or copyright holders be liable for any claim, damages or other liability, whether in an "
        "action of contract, tort or otherwise, arising from, out of or in connection with the Software or the use or "
        "other dealings in the Software."
    ),
}
_INVERTED_MENUS = {
    "menu_start_2": "{BOTTOM}\n{INSTANT}\n>@'s house\n Dark Chapel\n{CHOOSE_OF_2}",
    "menu_start_3": "{BOTTOM}\n{INSTANT}\n>@'s house\n Dark Chapel\n Mountain Cave\n{CHOOSE_OF_3}",
}


def with_world_messages(messages: list[bytes], world: World, settings: Settings) -> list[bytes]:
    scripts = {line.spot: text.plain(line.text) or "{NOTEXT}" for line in (*world.hints, *world.texts)}
    scripts |= _LICENCE | (_INVERTED_MENUS if settings.inverted else {})
    replaced = list(messages)
    for spot, script in scripts.items():
        replaced[look_up(text.MESSAGE_IDS, spot, "message") - 1] = text.encode_script(script)
    return replaced


def read_messages(messages: list[bytes], spots: Iterable[str]) -> list[ReadHint]:
    words = {spot: text.decode_message(messages[text.MESSAGE_IDS[spot] - 1]) for spot in spots}
    return [ReadHint(spot, said) for spot, said in words.items() if said]
