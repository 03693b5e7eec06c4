"""The patch options. Each step asks the image which choice was made, and the running game whether it holds."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from construct import Bytes

from moonpearl.model.super_metroid import CATALOG
from moonpearl.playtest.steps import Step, expect, require
from moonpearl.playtest.super_metroid import samus as game
from moonpearl.playtest.super_metroid.tour import Tour
from moonpearl.rom_layouts.super_metroid import equipment, preferences, ram

_BINDINGS = (0x09B2, 0x09B4, 0x09B6, 0x09BA, 0x09B8)
_MOONWALKING = (0x49, 0x4A)
_BEEPING = 0x0A6A
_TRACK, _MUSIC_PORT, _REGISTERS_IN_STATE = 0x07F5, 0x2140, b"FIL:032768:"
_EARTHQUAKE, _EARTHQUAKE_TIMER = 0x183E, 0x1840
_PALETTE_EFFECTS = range(0x1E7D, 0x1E8D, 2)
_SELECTED_WEAPON, _POWER_BOMBS = 0x09D2, 3
_ADDED_RED = 0x74
_OPTIONS_SCREEN, _WORDS = 2, (0x1C052, 0x1C060, 0x1C092, 0x1C0A0)
_LETTER_A = 0x6A
_CROCOMIRE, _FIRST_ENEMY_FLASHES = "122:2", 0x0F9C
_BOSS_COLOURS, _WHITE = range(0xC0E0, 0xC0F0, 2), 0x7FFF
_PLAIN_ROOM = 9
_ESCAPE_ROOM = "240:1"


def _is_chosen(tour: Tour, changes: preferences.Changes) -> bool:
    """Only the first change is looked at, so that the step finds any other that is missing."""
    address, data = next(iter(changes.items()))
    return bool(tour.cartridge.at("options", address, Bytes(len(data))).read(tour.emulator.image) == data)


def _starting_items(tour: Tour) -> None:
    tour.restore("new")
    tour.expect_holdings(Counter(), "what a new file holds")
    for offset, value in equipment.words_holding(tour.samus.items().elements()).items():
        expect(tour.samus.word(offset), value, f"what is worn or loaded at {offset:#06x}")


def _seed_words(tour: Tour) -> None:
    samus = tour.samus
    tour.restore("files")
    samus.wait(lambda: samus.state == _OPTIONS_SCREEN, 300, "the options screen never comes", tap="a")
    tour.emulator.run(40)
    tiles = ([samus.word(start + 2 * column) - _LETTER_A for column in range(7)] for start in _WORDS)
    words = ["".join(chr(ord("a") + tile) for tile in word if 0 <= tile < 26).title() for word in tiles]
    expect(words, CATALOG.icons_of(tour.pearl.seed_id), "the seed's code on the screen")


def _buttons(tour: Tour) -> None:
    samus = tour.samus
    tour.restore("new")
    layouts = [
        buttons
        for name, buttons in preferences.BUTTON_LAYOUTS.items()
        if all(_is_chosen(tour, {at: data}) for at, data in preferences.buttons(name).items())
    ]
    expect([tuple(map(samus.button, _BINDINGS))], layouts, "the layout of the buttons")
    height = samus.position[1]
    tour.emulator.run(12, samus.button(game.JUMP_BUTTON))
    require(samus.position[1] < height - 8, "the jump button does not jump")


def _moonwalk(tour: Tour) -> None:
    samus = tour.samus
    tour.restore("new")
    walks = tour.emulator.run_until(
        lambda: samus.word(game.POSE) in _MOONWALKING, 20, samus.button(game.SHOT_BUTTON), "left"
    )
    expect(walks, _is_chosen(tour, preferences.MOONWALK), "whether Samus moonwalks")


def _beep(tour: Tour) -> None:
    tour.restore("new")
    tour.samus.set_word(equipment.ENERGY, 20)
    tour.emulator.run(4)
    expect(not tour.samus.word(_BEEPING), _is_chosen(tour, preferences.NO_ENERGY_BEEP), "whether low energy is silent")


def _music(tour: Tour) -> None:
    """No core shows the sound chip's ports as memory. A state of snes9x has what was last written to each."""
    tour.restore("new")
    registers = tour.emulator.state().core.partition(_REGISTERS_IN_STATE)[2]
    require(registers, "only snes9x tells what the sound chip is playing")
    is_silent = _is_chosen(tour, preferences.NO_MUSIC)
    require(tour.samus.word(_TRACK), "the game has chosen no track")
    expect(registers[_MUSIC_PORT], 0 if is_silent else tour.samus.word(_TRACK), "the track that is played")


def _shaking(tour: Tour) -> None:
    samus, offsets = tour.samus, set()
    tour.restore("new")
    samus.set_word(_EARTHQUAKE, 0x12)
    samus.set_word(_EARTHQUAKE_TIMER, 8)
    for _ in range(10):
        tour.emulator.run()
        offsets.add(samus.word(game.LAYER_X) - samus.word(game.CAMERA_X))
    require(not samus.word(_EARTHQUAKE_TIMER), "an earthquake does not end")
    expect(len(offsets) == 1, _is_chosen(tour, preferences.NO_SHAKING), "whether the picture keeps still")


def _flashing(tour: Tour) -> None:
    samus, is_reduced = tour.samus, _is_chosen(tour, preferences.LESS_FLASHING)
    tour.visit(_PLAIN_ROOM)
    tour.emulator.run(30)
    for offset, value in equipment.words_holding(["Morph Ball", "Power Bomb"]).items():
        samus.set_word(offset, value)
    for _ in range(2):
        tour.emulator.tap("down", down=4, up=12)
    samus.set_word(_SELECTED_WEAPON, _POWER_BOMBS)
    tour.emulator.tap(samus.button(game.SHOT_BUTTON))
    reds = set()
    for _ in range(50):
        tour.emulator.run(4)
        reds.add(tour.emulator.ram[_ADDED_RED] & 0x1F)
    require(len(reds) > 1, "the Power Bomb does not go off")
    expect(max(reds) < 8, is_reduced, "whether a Power Bomb is dim")
    tour.restore("new")
    samus.set_word(ram.EVENTS, samus.word(ram.EVENTS) | ram.ESCAPING)
    tour.warp(_ESCAPE_ROOM)
    tour.emulator.run(3)
    flashes = any(samus.word(slot) in preferences.FLASHING_PALETTES for slot in _PALETTE_EFFECTS)
    expect(not flashes, is_reduced, "whether the escape is steady")
    tour.restore("new")
    tour.warp(_CROCOMIRE)
    samus.set_word(_FIRST_ENEMY_FLASHES, 12)
    turns_white = tour.emulator.run_until(lambda: {*map(samus.word, _BOSS_COLOURS)} == {_WHITE}, 12)
    expect(not turns_white, is_reduced, "whether a hurt Crocomire keeps his colours")


def preference_steps(tour: Tour) -> Iterator[Step]:
    yield Step("new file", "Samus's starting items", partial(_starting_items, tour))
    yield Step("new file", "The seed's code", partial(_seed_words, tour))
    checks = {
        "Buttons": _buttons,
        "Moonwalk": _moonwalk,
        "Beep": _beep,
        "Music": _music,
        "Shaking": _shaking,
        "Flashing": _flashing,
    }
    for name, check in checks.items():
        yield Step("option", name, partial(check, tour))
