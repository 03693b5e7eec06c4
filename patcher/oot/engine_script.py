"""Runs inside the engine's folder, in its process: it hands the engine a finished world, and has it patch the ROM.

The engine's own way in is a plando, which it counts against a pool that it draws again, and so often refuses.
`base.py` writes the description that this reads. Moonpearl itself never imports this file.
"""

# mypy: disable-error-code="import-not-found"

import copy
import json
import random
import re
import sys
from pathlib import Path
from typing import Any

import Cosmetics
import EntranceShuffle
import ItemPool
import Messages
import Patches
import SceneFlags
from Item import ItemFactory
from Location import Location
from ntype import BigStream
from OcarinaSongs import Song
from Plandomizer import StarterRecord
from Rom import Rom
from Settings import Settings
from SettingsList import SettingInfos, validate_settings
from Spoiler import Spoiler
from Utils import data_path
from World import World

Json = dict[str, Any]

# The pool is ours, so the engine's must not fail for want of room.
_PLAIN_POOL = {"item_pool_value": "balanced", "junk_ice_traps": "normal", "triforce_hunt": False}


class _Forgetful(dict[int, int]):
    """The engine notes each of the millions of bytes that it writes, for a patch file that we do not make."""

    def update(self, *arguments: Any, **named: Any) -> None:
        pass


def _choice(setting: str, value: str | bool) -> object:
    """Return the engine's own spelling of a cosmetic value."""
    choices = SettingInfos.setting_infos[setting].choice_list
    return next(each for each in choices if each is value or "_".join(re.findall(r"\w+", str(each).lower())) == value)


def _settings(given: Json) -> Any:
    """A world comes from someone else, and only the settings that the engine calls shared name no file."""
    shared = {name for name, info in SettingInfos.setting_infos.items() if info.shared}
    values = {name: value for name, value in given["settings"].items() if name in shared}
    validate_settings(values, check_conflicts=False)
    settings = Settings(values | {name: _choice(name, value) for name, value in given["cosmetics"].items()})
    settings.remove_disabled()
    settings.numeric_seed = random.getrandbits(32)
    settings.generating_patch_file = False
    settings.starting_items = _records(given["starting_items"])
    return settings


def _records(counts: dict[str, int]) -> Json:
    return {item: StarterRecord(count) for item, count in counts.items()}


def _connect(world: Any, savewarps: list[tuple[Any, str]], moved: dict[str, str], blue_warps: dict[str, str]) -> None:
    world.entrance_shuffle = False
    EntranceShuffle.set_entrances_based_rules = lambda worlds: None
    EntranceShuffle.set_entrances([world], savewarps)
    links = [(world.get_entrance(name), world.get_entrance(target)) for name, target in (blue_warps | moved).items()]
    for (entrance, target), region in zip(links, [target.connected_region for _, target in links], strict=True):
        entrance.disconnect()
        entrance.connect(region)
        entrance.replaces, entrance.shuffled = target, entrance.name in moved


def _load_map(settings: Any, given: Json) -> Any:
    world = World(given["player"] - 1, settings)
    world.skipped_trials = {trial: trial not in given["trials"] for trial in world.skipped_trials}
    world.song_notes |= {name: Song.from_str(melody) for name, melody in given["songs"].items()}
    world.selected_adult_trade_item = given["trade_item"]
    # No rule is parsed while there is no logic.
    logic, world.settings.logic_rules = world.settings.logic_rules, "none"
    files = (data_path(f"World/{name}.json") for name in ("Overworld", "Bosses"))
    savewarps = [savewarp for file in files for savewarp in world.load_regions_from_json(file)]
    savewarps += world.create_dungeons()
    world.settings.logic_rules = logic
    # The pause menu shows a dungeon's form unless the settings tell it.
    world.settings.mq_dungeons_mode = given["mq_dungeons_mode"]
    _connect(world, savewarps, given["entrances"], given["blue_warps"])
    return world


def _place_unshuffled(world: Any, shuffled: Json) -> None:
    settings, world.settings = world.settings, world.settings.copy()
    world.settings.update(_PLAIN_POOL)
    world.distribution.alter_pool = world.distribution.collect_starters = lambda *arguments: None
    ItemPool.junk_pool[:] = ItemPool.junk_pool_base
    _, unshuffled = ItemPool.get_pool_core(world)
    world.settings = settings
    for location in world.get_locations():
        item = unshuffled.get(location.name)
        if item and location.name not in shuffled:
            world.push_item(location, item)
            location.locked = True
        elif item and item.name != shuffled[location.name]["item"]:
            raise ValueError(f"{location.name} is not shuffled under these settings")


def _place_items(world: Any, given: Json) -> None:
    placements = given["placements"]
    world.set_scrub_prices()
    world.scrub_prices |= {int(kind): price for kind, price in given["scrub_prices"].items()}
    world.shop_prices = given["deals"]
    _place_unshuffled(world, placements)
    owners = {placed["player"]: copy.copy(world) for placed in placements.values()}
    for player, owner in owners.items():
        owner.id = player - 1
    for name, placed in placements.items():
        item = ItemFactory(placed["item"], owners[placed["player"]])
        item.looks_like_item = placed["model"] and ItemFactory(placed["model"], world)
        world.get_location(name).price = given["deals"].get(name)
        world.push_item(name, item)
    if empty := [location.name for location in world.get_unfilled_locations() if location.vanilla_item]:
        raise ValueError(f"nothing is placed at {empty[0]}")
    world.available_tokens = given["tokens"]
    world.distribution.songs_as_items = given["songs_as_items"]
    world.distribution.rewards_as_items = given["rewards_as_items"]
    world.distribution.effective_starting_items = _records(given["new_save_items"])
    world.adult_trade_starting_inventory = given["trade_item"] if given["trade_item"] in given["new_save_items"] else ""


def _name_hinted_places(world: Any) -> None:
    """For the pause menu, and for the lines of a world that was stored without them."""
    own = {each.item.name: each for each in world.get_filled_locations() if each.item.world.id == world.id}
    pocket = Location(parent=world.get_region("Root"))
    pocket.world = world
    world.hinted_dungeon_reward_locations = {reward: own.get(reward, pocket) for reward in ItemPool.reward_list}
    world.misc_hint_item_locations = {kind: own[item] for kind, item in world.misc_hint_items.items() if item in own}
    world.misc_hint_location_items = {
        kind: world.get_location(name).item for kind, name in world.misc_hint_locations.items()
    }


def _reserve_messages(reserved: dict[str, tuple[int, int | None]]) -> None:
    """Keep room for the lines that we write afterwards, and keep a text shuffle from moving them."""
    shuffle, repack = Patches.shuffle_messages, Patches.repack_messages

    def reserve(messages: list[Any]) -> None:
        for number, (size, box) in reserved.items():
            Messages.update_message_by_id(messages, int(number), "x" * size, box, allow_duplicates=True)
            # The engine refuses to write a message twice, and has yet to write some of these.
            Messages.new_messages.pop()

    def shuffle_the_others(messages: list[Any], except_hints: bool) -> list[int]:
        reserve(messages)
        # The engine keeps its lists of exceptions on the function.
        vars(shuffle).update(vars(shuffle_the_others))
        order: list[int] = shuffle(messages, except_hints)
        for kept in (message.index for message in messages if str(message.id) in reserved):
            order[order.index(kept)], order[kept] = order[kept], kept
        return order

    def repack_with_room(rom: Any, messages: list[Any], order: list[int] | None) -> None:
        reserve(messages)
        repack(rom, messages, order)

    Patches.shuffle_messages, Patches.repack_messages = shuffle_the_others, repack_with_room


def _list_flags_in_order(world: Any) -> tuple[Json, Any]:
    """With the rooms in order, the client can tell each pot's flag from the list of locations."""
    scenes, alternatives = SceneFlags.build_xflags_from_world(world)
    return {scene: dict(sorted(rooms.items())) for scene, rooms in scenes.items()}, alternatives


def _add_cosmetics(settings: Any, rom: Any, seed: str) -> None:
    random.seed(seed)
    # The engine would draw from the system, and the same request must give the same ROM.
    random.seed = lambda *arguments, **named: None
    if errors := Cosmetics.patch_cosmetics(settings, rom).errors:
        raise ValueError(errors[0])


def build(given: Json, original: str, out: str) -> None:
    random.seed(given["seed"])
    settings = _settings(given)
    world = _load_map(settings, given)
    _place_items(world, given)
    _name_hinted_places(world)
    spoiler = Spoiler([world])
    spoiler.file_hash, spoiler.password = given["icons"], given["password"]
    _reserve_messages(given["reserved_messages"])
    Patches.build_xflags_from_world = _list_flags_in_order
    # It compares every pair of locations, to find a mistake in the engine's own tables.
    Patches.check_location_dupes = lambda world: None
    # The engine notes each byte that it changes, for a kind of patch file that we do not ask for.
    Rom.write_bytes = BigStream.write_bytes
    rom = Rom(original)
    rom.changed_address = _Forgetful()
    Patches.patch_rom(spoiler, world, rom)
    _add_cosmetics(settings, rom, f"{given['seed']} {given['player']}")
    rom.verify_dmadata()
    Path(out).write_bytes(rom.buffer)


if __name__ == "__main__":
    build(json.loads(Path(sys.argv[1]).read_bytes()), *sys.argv[2:])
