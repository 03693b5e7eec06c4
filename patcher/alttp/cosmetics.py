"""Options for looks and sounds. None touches the seed, or the ROM name to which a save belongs."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from construct import ConstructError

from moonpearl.model.errors import BadInput
from moonpearl.model.files import MIB, read_limited
from moonpearl.patcher.msu import MSU_PACK
from moonpearl.patcher.options import Option
from moonpearl.rom_layouts.alttp import cosmetics as layout
from moonpearl.rom_layouts.table import Image, Writes

_PLAYER_SPRITE = 1

OPTIONS = (
    Option("heart_beep", "How often the low-health warning sounds.", ("normal", "off", "quarter", "half", "double")),
    Option("heart_color", "The colour of the hearts.", ("red", "blue", "green", "yellow")),
    Option(
        "menu_speed",
        "How fast the item menu opens.",
        ("normal", "half", "double", "triple", "quadruple", "instant"),
        changes_speed=True,
    ),
    Option("quick_swap", "Change items with L and R.", kind="switch", changes_speed=True),
    Option("no_music", "Turn the music off, and keep the sound effects.", kind="switch"),
    Option(
        "flashing", "Whether lightning and spells flash the screen, which can cause seizures.", ("reduced", "original")
    ),
    Option("palettes", "The colours of the overworld and the dungeons.", ("original", "shuffled")),
    Option("sprite", "A player sprite, as a .zspr file.", kind="file"),
    MSU_PACK,
)


def cosmetic_writes(options: Mapping[str, Any], image: Image) -> Writes:
    instant = options["menu_speed"] == "instant"
    return {
        layout.HEART_BEEP: options["heart_beep"],
        **dict.fromkeys(layout.HEART_COLORS, options["heart_color"]),
        layout.MENU_SPEED: options["menu_speed"],
        **(dict.fromkeys(layout.MENU_SOUNDS, layout.INSTANT_MENU_SOUND) if instant else layout.MENU_SOUNDS),
        layout.QUICK_SWAP: int(options["quick_swap"]),
        **(layout.MUSIC_OFF if options["no_music"] else {}),
        **(layout.REDUCED_FLASHING if options["flashing"] == "reduced" else {}),
        **(_sprite_writes(options["sprite"], image) if options["sprite"] else {}),
    }


def _sprite_writes(path: Path, image: Image) -> Writes:
    pixels, colors = _read_zspr(path)
    mail, gloves = layout.MAIL_COLORS[0], layout.GLOVE_COLORS[0]
    return {
        **dict.fromkeys(layout.SPRITE_PIXELS, pixels),
        **dict.fromkeys(layout.MAIL_COLORS, colors[: mail.size] or mail.read(image)),
        **dict.fromkeys(layout.GLOVE_COLORS, colors[mail.size :] or gloves.read(image)),
    }


def _read_zspr(path: Path) -> tuple[bytes, bytes]:
    """Return the pixels and the colours, which may lack the gloves' or be absent."""
    data = read_limited(path, MIB, "sprite")
    try:
        header = layout.ZSPR_HEADER.parse(data)
    except ConstructError as error:
        raise BadInput(f"{path} is not a .zspr file. Pass a player sprite in that format.") from error
    pixels = data[header.pixels_at : header.pixels_at + header.pixels_size]
    colors = data[header.colors_at : header.colors_at + header.colors_size]
    mail_size, total = layout.MAIL_COLORS[0].size, sum(data) & 0xFFFF
    if header.version != 1:
        fault = f"has version {header.version} of the .zspr format, and only version 1 is known"
    elif (len(pixels), len(colors)) != (header.pixels_size, header.colors_size):
        fault = "is damaged: it ends early"
    elif set(header.checksums) != {total, total ^ 0xFFFF}:
        fault = "is damaged: its checksum does not match"
    elif (
        header.kind != _PLAYER_SPRITE
        or len(pixels) != layout.SPRITE_PIXELS[0].size
        or len(colors) not in (0, mail_size, mail_size + layout.GLOVE_COLORS[0].size)
    ):
        fault = "is not a sprite for the player"
    else:
        return pixels, colors
    raise BadInput(f"{path} {fault}. Get a fresh copy, or choose another sprite.")
