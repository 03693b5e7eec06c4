"""The bosses' rooms, what each boss is made of, and the routines that let them stand elsewhere.

Ids, positions and addresses are from spannerisms/jpdasm.
"""

from typing import NamedTuple

from moonpearl.rom_layouts.alttp.common import block, byte
from moonpearl.rom_layouts.alttp.rooms import FREE_CODE, bus_address
from moonpearl.rom_layouts.alttp.sprites import Sprite
from moonpearl.rom_layouts.table import Writes


class ArenaRoom(NamedTuple):
    room: int
    x: int
    y: int
    """The corner of the screen on which the fight takes place, in pixels from the room's."""


ARENA_ROOMS = {
    "Eastern Palace": ArenaRoom(0xC8, 0x100, 0x100),
    "Desert Palace": ArenaRoom(0x33, 0, 0x100),
    "Tower of Hera": ArenaRoom(0x07, 0x70, 0x60),
    "Palace of Darkness": ArenaRoom(0x5A, 0x100, 0x100),
    "Swamp Palace": ArenaRoom(0x06, 0, 0x100),
    "Skull Woods": ArenaRoom(0x29, 0x100, 0x100),
    "Thieves Town": ArenaRoom(0xAC, 0x100, 0x100),
    "Ice Palace": ArenaRoom(0xDE, 0x100, 0),
    "Misery Mire": ArenaRoom(0x90, 0, 0x100),
    "Turtle Rock": ArenaRoom(0xA4, 0, 0x100),
    "Ganons Tower Bottom": ArenaRoom(0x1C, 0x100, 0x100),
    "Ganons Tower Middle": ArenaRoom(0x6C, 0, 0x100),
    "Ganons Tower Top": ArenaRoom(0x4D, 0x60, 0x60),
}


_BLOCK = 0x5E
_SHELL_ROWS = (range(13, 19, 2), range(11, 21, 2), range(11, 21, 2), range(13, 19, 2))
"""Where each row's blocks stand, in steps of 8 pixels."""


class Shell(NamedTuple):
    """A body that is too large for sprites. It is drawn on the room's lower layer, which the boss scrolls.

    Its own tiles are loaded only in its own dungeon, so elsewhere it is built of the blocks that every dungeon has.
    """

    top: int
    """In steps of 8 pixels."""
    layers: int
    effect: int
    """What the room's header must say."""

    def objects(self, arena: ArenaRoom) -> tuple[bytes, ...]:
        left, top = arena.x // 8, arena.y // 8 + self.top
        return tuple(
            bytes([(left + x) << 2, (top + 2 * row) << 2, _BLOCK]) for row, xs in enumerate(_SHELL_ROWS) for x in xs
        )


class Body(NamedTuple):
    sprite_set: int
    sprites: tuple[Sprite, ...]
    """In steps of 16 pixels from the screen's corner. The first is the boss's own."""
    shell: Shell | None = None


_ARMOS_LEADER = Sprite(8, 0xE7, 0x19)
BODIES = {
    "Armos Knights": Body(
        0x09, (*(Sprite(5, x, 0x53) for x in (4, 7, 10)), *(Sprite(8, x, 0x53) for x in (10, 7, 4)), _ARMOS_LEADER)
    ),
    "Lanmolas": Body(0x0B, (Sprite(7, 6, 0x54), Sprite(7, 9, 0x54), Sprite(9, 7, 0x54))),
    "Moldorm": Body(0x0C, (Sprite(8, 8, 0x09),)),
    "Helmasaur King": Body(0x15, (Sprite(6, 7, 0x92),)),
    "Arrghus": Body(0x14, (Sprite(7, 7, 0x8C), *[Sprite(7, 7, 0x8D)] * 13)),
    "Mothula": Body(0x1A, (Sprite(6, 8, 0x88),)),
    "Blind": Body(0x20, (Sprite(5, 9, 0xCE),)),
    "Kholdstare": Body(0x16, (Sprite(5, 7, 0xA3), Sprite(5, 7, 0xA4), Sprite(5, 7, 0xA2)), Shell(8, 0xE0, 0x00)),
    "Vitreous": Body(0x16, (Sprite(5, 7, 0xBD),)),
    "Trinexx": Body(0x17, (Sprite(5, 7, 0xCB), Sprite(5, 7, 0xCC), Sprite(5, 7, 0xCD)), Shell(6, 0x60, 0x04)),
}
BYSTANDERS = (0xE3, 0xD1, 0xC5)
"""The fairies and traps that share the tower's rooms with a boss."""
VITREOUS_GOO = bytes.fromhex("1ba2ff")
MOVING_FLOOR_WINDOW = 0xC6
"""The kind of object through which Mothula's floor, on the lower layer, is seen."""
SAND = 0xE8
"""It has the colours of Kholdstare's shell, and would fade to black with it."""
SEE_THROUGH_FLOOR = 0xE0
MAIDENS_CELL, MAIDEN = 0x45, 0xB7

_BLIND_MAY_APPEAR = bytes.fromhex(
    "a5a0"  # LDA $A0         the room
    "c9ac"  # CMP #$AC
    "d005"  # BNE .return     anywhere but in Thieves' Town, at once
    "ad0304"  # LDA $0403
    "2920"  # AND #$20        there, once the maiden has stood in the light
    "6b"  # .return: RTL
)
# A boss that flies can die over a wall or a drop, so his item falls in the middle of the floor.
_PLACE_BOSS_ITEM = bytes.fromhex(
    "a978 8500 8502"  # LDA #$78 : STA $00 : STA $02    X in $00 and Y in $02
    "a523 8501"  # LDA $23 : STA $01                    are the middle of Link's screen,
    "a521 8503"  # LDA $21 : STA $03
    "a5a0 c907 d00e"  # LDA $A0 : CMP #$07 : BNE .place
    "a910 8500 a90f 8501"  # or in Hera $0F10
    "6402 a901 8503"  # and $0100
    "5c64ae09"  # .place: JML SetSpawnedSpriteCoordinates
)
# Arrghus asks whether the screen is clear to learn that his puffs are dead, so he never counted as an enemy. In the
# tower that would open the room too soon, and leave the menu locked after his death. Now he counts, except as he asks.
_ARRGHUS_IS_ALONE = bytes.fromhex(
    "bd600f 48"  # LDA $0F60,X : PHA
    "0940 9d600f"  # ORA #$40 : STA $0F60,X
    "2232af09"  # JSL CheckIfScreenIsClear
    "68 9d600f"  # PLA : STA $0F60,X
    "6b"  # RTL
)


def _call(name: str, hook: int, replaced: int, offset: int, code: bytes) -> Writes:
    jsl = b"\x22" + bus_address(offset).to_bytes(3, "little")
    return {
        block(f"call to {name}", hook, replaced): jsl.ljust(replaced, b"\xea"),
        block(name, offset, len(code)): code,
    }


ROUTINES: Writes = {
    **_call("Blind's entrance", 0xEA089, 5, FREE_CODE, _BLIND_MAY_APPEAR),
    **_call("the boss item's place", 0x4EE57, 4, FREE_CODE + 0x20, _PLACE_BOSS_ITEM),
    **_call("Arrghus's look at his puffs", 0xF35CA, 4, FREE_CODE + 0x60, _ARRGHUS_IS_ALONE),
    byte("whether Arrghus counts as an enemy", 0x6B4D8): 0,
    byte("Arrghus's need of water", 0x6B6BE): 0,
}
