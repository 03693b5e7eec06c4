"""Changes to the game's code and to the standalone engine's, by bus address.

The places of the original game's faults, and their cures, are known from VARIA and MapRandomizer (both MIT).
"""

from collections.abc import Mapping

from moonpearl.rom_layouts.super_metroid import ram, tables
from moonpearl.rom_layouts.super_metroid.assembly import NOP, Hook, assemble

ROUTINES = 0x83C000
"""Neither the game nor either engine uses the 4 KiB from here."""

_BCS, _BPL, _BRA = b"\xb0", b"\x10", b"\x80"

CRASH_FIXES = {
    # An eye door that dies while its shot is in the air indexes the shot by the wrong register: BEQ to the end, TYX.
    0x86B704: b"\xf0\x0d\xbb",
    # The loop that clears sprite objects between rooms misses the last of the 32.
    0xB4BDA3: _BPL,
}

SHUFFLED_DOORS = {
    # Crocomire and Spore Spawn hold the camera where their usual doors are.
    0xA48A92: NOP * 4,
    0xA5EADA: NOP * 3,
    # The title screen's demos load their rooms by door record, so they would play inside walls.
    0x8B9F2C: _BRA + b"\x0a",
    # Scroll first and draw the PLMs after, or a cap behind a vertical door is drawn blue.
    0x82E53C: assemble("JSL $808338\nJSL $8485B4"),
}
SHUFFLED_DOOR_HOOKS = (
    Hook(
        0x82E659,
        """
        STZ $0A9C  ; Water's slow animation would carry into a dry room.
        JML $878064
        """,
    ),
    Hook(
        0x80AE29,
        """
        SEP #$20  ; Line the layers up with the camera, which may have left the last room between two screens.
        LDA $0911
        STA $B1
        STA $B5
        LDA $0915
        STA $B3
        STA $B7
        REP #$20
        LDA $B1
        SEC
        SBC $0911
        RTL
        """,
        size=6,
    ),
    Hook(
        0x82E75A,
        f"""
        LDA $0793  ; The player cannot know which enemy waits behind a moved door.
        BIT #${tables.MOVED:04X}
        BEQ done
        LDA #${ram.SAFE_FRAMES_ON_ARRIVAL:04X}
        STA ${ram.INVINCIBLE:04X}
        done:
        JML $848270
        """,
    ),
)

FORGET_BOSS_BACKGROUND = Hook(
    0x82E4B1,
    f"""
    STZ ${ram.BOSS_BACKGROUND_PENDING:04X}  ; A living Crocomire's would be drawn over the next room.
    JML $868016
    """,
)

_GO_TO_SHIP = f"""
    JSL $888293  ; Stop the screen's effects, as Continue does.
    JSL $88829E
    LDA $7E{ram.EVENTS:04X}
    BIT #${ram.ESCAPING:04X}
    BEQ keep
    LDA $0952  ; The ship is the escape's goal, so from the escape only the last save goes there.
    JSL $818085
    JSL $80858C
    keep:
    JSL $809E93  ; Clear the timer.
    LDA $09A6  ; The Hyper Beam wears beams that Samus may not own.
    AND $09A8
    STA $09A6
    LDA $09C4  ; Full energy, as she may have died.
    STA $09C2
    JSL $8085C6  ; Put this area's explored map away, and take out Crateria's.
    STZ $079F
    STZ $078B
    JSL $80858C
    LDA $0952  ; Save at Crateria's first station, and load there.
    JSL $818000
    STZ $0727
    STZ ${ram.ELEVATOR:04X}
    LDA #$0006
    STA ${ram.GAME_STATE:04X}
"""
WAY_BACK_HOOKS = (
    Hook(
        0x8290F2,
        f"""
        LDA $8B  ; Select and X on the pause screen.
        AND #$2040
        CMP #$2040
        BEQ ship
        JML $8290FF
        ship:
        {_GO_TO_SHIP}
        RTL
        """,
    ),
    # The game-over screen's second choice, which led to the title.
    Hook(0x819112, f"{_GO_TO_SHIP}\nJML $819111", "JML"),
)
_MENU_TILES = {" ": 0x0F, "(": 0x8A, ")": 0x8B, "\n": 0xFFFE, "\0": 0xFFFF}
_MENU_TILES |= {letter: tile for tile, letter in enumerate("ABCDEFGHIJKLMNOPQRSTUVWXYZ", 0x6A)}
WAY_BACK_TEXT = {
    0x8193A0: b"".join(_MENU_TILES[char].to_bytes(2, "little") for char in "\nGO TO SHIP (KEEP ITEMS)\0"),
}


def mark_won(queues: int) -> Hook:
    """Note in cartridge RAM that the ship has left Zebes, so that a client can learn of it later."""
    return Hook(0x8284C3, f"LDA #${ram.HAS_WON:04X}\nSTA ${queues + ram.WON:06X}\nJML $808924")


def new_file(words: Mapping[int, int]) -> Hook:
    """Set these words of work RAM in a new file, after the game has set its own."""
    stores = "".join(f"LDA #${value:04X}\nSTA $7E{offset:04X}\n" for offset, value in words.items())
    return Hook(0x81B3B3, f"{stores}LDX #$0000\nLDA #$0000\nRTL", size=6)


def open_tourian(bosses: int) -> Hook:
    """Replace the standalone engine's code for the door of the Statues Hallway, which asks for all four."""
    count = "".join(
        f"LDA $7E{flag:04X}\nLSR\nBCC after_{boss}\nINX\nafter_{boss}:\n" for boss, flag in ram.BOSS_FLAGS.items()
    )
    return Hook(
        0x8FFE00,
        f"""
        LDX #$0000
        {count}
        CPX #${bosses:04X}
        BCC shut
        LDA $7E{ram.EVENTS:04X}
        ORA #${ram.STATUES_GREY | ram.TOURIAN_OPEN:04X}
        STA $7E{ram.EVENTS:04X}
        shut:
        JML $8FFE29  ; The engine's own RTS.
        """,
        "JML",
    )


COPY_NAME = Hook(
    0xB8800A,
    f"""
    JSL $B880E3  ; The engine's own start.
    PHA
    PHX
    PHP
    REP #$30
    LDX #$0014
    next:
    LDA $80FFC0,X  ; Some emulator cores show cartridge RAM and no ROM, so the ROM's name is copied there.
    STA ${0x700000 + ram.STANDALONE_QUEUES + ram.NAME:06X},X
    DEX
    DEX
    BPL next
    PLP
    PLX
    PLA
    RTL
    """,
)
STANDALONE = {
    # The Pit Room and the elevator beyond it are always as they are once Zebes is awake.
    0x8FE656: NOP * 2,
    # The engine has one count of items taken for all three files, and a new game inherits it. Ours is in the file.
    **dict.fromkeys((0xB88191, 0xB881AD, 0xB881B2), (0x7E0000 + ram.TAKEN_IN_SAVE).to_bytes(3, "little")),
    # A file that is ahead of the queue waits for it.
    0xB88198: _BCS,
}
QUEUE_STAMPS = (0xB880EE, 0xB88110)
"""The engine clears its queues unless they bear this word. Each seed has its own, so no other seed's items stay."""
