"""Beats a boss with the weapon that a player would use. Health is lowered first, so that few blows are needed."""

from collections.abc import Callable
from typing import NamedTuple

from moonpearl.playtest.alttp import memory as at
from moonpearl.playtest.alttp.driver import Driver, Sprite
from moonpearl.playtest.alttp.gear import lend, refill
from moonpearl.playtest.alttp.memory import Mode
from moonpearl.playtest.emulator import Button
from moonpearl.playtest.steps import require

_ACTIVE = 9
_FRAMES_TO_A_BLOW = 16
_FRAMES_TO_A_SIDE = 21
"""Enemies turn every 16 frames, and must not keep step with this."""
_TRAIL = 0x1FC00
"""Where a serpent has been: four rows of 128, for X, its high byte, Y and its high byte."""


class Part(NamedTuple):
    kind: int
    weapons: tuple[str, ...] = ("blade",)
    """Used in turn. A blade is the sword, or the hammer in a world without swords. With none, the part is removed."""
    behind: int = 0
    """The weak spot is where the head was so many frames ago."""


FIGHTS = {
    "Armos Knights": [Part(0x53)],
    "Lanmolas": [Part(0x54)],
    "Moldorm": [Part(0x09, behind=0x30)],
    "Helmasaur King": [Part(0x92, ("Hammer", "blade", "Bow"))],
    "Arrghus": [Part(0x8D, ()), Part(0x8C)],
    "Mothula": [Part(0x88)],
    "Blind": [Part(0xCE)],
    "Kholdstare": [Part(0xA3, ("Fire Rod",)), Part(0xA2)],
    "Vitreous": [Part(0xBE, ()), Part(0xBD)],
    "Trinexx": [Part(0xCC, ("Ice Rod", "blade")), Part(0xCD, ("Fire Rod", "blade")), Part(0xCB, behind=0x20)],
}
"""Each boss's parts, in the order in which they are beaten."""


def _weak_spot(driver: Driver, part: Part, sprite: Sprite) -> tuple[int, int]:
    ram = driver.ram
    if not part.behind:
        return sprite.x, sprite.y - ram[at.SPRITE_HEIGHT + sprite.slot]
    then = _TRAIL + (ram[at.SPRITE_VARIANT + sprite.slot] - part.behind & 0x7F)
    return ram[then] | ram[then + 0x80] << 8, ram[then + 0x100] | ram[then + 0x180] << 8


def strike(driver: Driver, weapon: str, x: int, y: int, frame: int, swordless: bool, both_sides: bool = False) -> None:
    """Play one frame of attacking a point from below. With `both_sides`, Link keeps changing sides."""
    weapon = weapon if weapon != "blade" else "Hammer" if swordless else "Master Sword"
    button: Button = "b" if weapon.endswith("Sword") else "y"
    if frame % _FRAMES_TO_A_BLOW == 0:
        lend(driver, weapon)
        refill(driver)
    # Walls and pits do not count, so that Link can stand anywhere.
    driver.ram[at.THROUGH_WALLS] = 1
    blow = frame // _FRAMES_TO_A_BLOW
    if both_sides and frame // _FRAMES_TO_A_SIDE % 2:
        driver.put(x, y - blow % 5 * 8, at.DOWN)
    else:
        driver.put(x, y + 16 + blow % 5 * 8)
    driver.run(1, *([button] if frame % _FRAMES_TO_A_BLOW < 2 else []))


def fight(driver: Driver, boss: str, beaten: Callable[[], object], swordless: bool) -> None:
    ram, parts = driver.ram, FIGHTS[boss]
    home = driver.position
    for part in parts:
        require(next(driver.sprites(part.kind), None) or part.kind == 0xBE, f"{boss} does not appear")
    for frame in range(6000):
        if beaten():
            break
        targets = [
            (part, sprite)
            for part in parts
            for sprite in driver.sprites(part.kind)
            if ram[at.SPRITE_STATE + sprite.slot] == _ACTIVE and _is_target(driver, sprite)
        ]
        if driver.mode == Mode.TEXT or not targets:
            driver.put(*home)
            driver.run(1, *driver.paging(frame))
            continue
        part, sprite = targets[0]
        if not part.weapons:
            ram[at.SPRITE_STATE + sprite.slot] = 0
            ram[0xFF8] = 0 if part.kind != 0xBE else ram[0xFF8]
            continue
        ram[at.SPRITE_HEALTH + sprite.slot] = min(ram[at.SPRITE_HEALTH + sprite.slot], 1)
        weapon = part.weapons[frame // (3 * _FRAMES_TO_A_BLOW) % len(part.weapons)]
        strike(driver, weapon, *_weak_spot(driver, part, sprite), frame, swordless)
    driver.put(*home)
    ram[at.THROUGH_WALLS] = 0
    require(beaten(), f"{boss} cannot be beaten")


def _is_target(driver: Driver, sprite: Sprite) -> bool:
    """Blind's loose heads and lasers are sprites of his own kind."""
    return sprite.kind != 0xCE or not driver.ram[0xD90 + sprite.slot]
