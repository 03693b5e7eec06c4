"""Puts the boss and enemy settings together, as they change the same tables."""

from moonpearl.model.alttp.rolls import Rolls
from moonpearl.model.seed import Pearl
from moonpearl.patcher.alttp.bosses import move_bosses
from moonpearl.patcher.alttp.enemies import damage_writes, health_writes, shuffle_enemies
from moonpearl.patcher.alttp.world import Settings
from moonpearl.rom_layouts.alttp.rooms import header_writes, read_headers
from moonpearl.rom_layouts.alttp.sprites import read_rooms, room_writes
from moonpearl.rom_layouts.table import Image, Writes


def monster_writes(image: Image, pearl: Pearl, settings: Settings, rolls: Rolls) -> Writes:
    """`image` must hold the game's own enemies."""
    writes: Writes = {}
    escape = settings.world == "standard"
    if settings.enemy_health != "default":
        writes |= health_writes(image, settings.enemy_health, pearl.stream("enemy health 1"))
    if settings.enemy_damage != "default":
        writes |= damage_writes(image, settings.enemy_damage, escape, pearl.stream("enemy damage 1"))
    if not rolls.bosses and settings.enemy_shuffle == "none":
        return writes
    rooms, headers = read_rooms(image), read_headers(image)
    if settings.enemy_shuffle != "none":
        writes |= shuffle_enemies(image, settings.enemy_shuffle, escape, rooms, headers, pearl.stream("enemies 1"))
    if rolls.bosses:
        writes |= move_bosses(image, rolls.bosses, rooms, headers)
    return writes | room_writes(image, rooms) | header_writes(headers)
