"""A libretro core, loaded into this process: the calls that it makes of its host, and those that it answers."""

import ctypes
from collections.abc import Mapping
from ctypes import CFUNCTYPE, POINTER, c_bool, c_char_p, c_int16, c_size_t, c_uint, c_uint64, c_void_p
from enum import IntEnum
from pathlib import Path
from typing import Any, NamedTuple

from moonpearl.model.errors import BadInput
from moonpearl.playtest.steps import StepFailed

SAVE_RAM, SYSTEM_RAM = 0, 2
_JOYPAD, _ALL_BUTTONS = 1, 256
_EXPERIMENTAL = 0x10000


class _Request(IntEnum):
    CAN_DUPE = 3
    SYSTEM_DIRECTORY = 9
    PIXEL_FORMAT = 10
    VARIABLE = 15
    LOG_INTERFACE = 27
    SAVE_DIRECTORY = 31
    MEMORY_MAPS = 36
    AUDIO_VIDEO_ENABLE = 47
    INPUT_BITMASKS = 51


class _Game(ctypes.Structure):
    _fields_ = (("path", c_char_p), ("data", c_char_p), ("size", c_size_t), ("meta", c_char_p))


class _Variable(ctypes.Structure):
    _fields_ = (("key", c_char_p), ("value", c_char_p))


class _Descriptor(ctypes.Structure):
    _fields_ = (
        ("flags", c_uint64),
        ("pointer", c_void_p),
        *((name, c_size_t) for name in ("offset", "start", "select", "disconnect", "size")),
        ("space", c_char_p),
    )


class _MemoryMap(ctypes.Structure):
    _fields_ = (("descriptors", POINTER(_Descriptor)), ("count", c_uint))


class Picture(NamedTuple):
    width: int
    height: int
    pitch: int
    pixel_format: int
    """As libretro numbers them: 0RGB1555, XRGB8888, RGB565."""
    data: bytes


def _view(pointer: int | None, size: int) -> memoryview:
    return memoryview((ctypes.c_ubyte * size).from_address(pointer) if pointer else bytearray()).cast("B")


class Core:
    """A library has one set of globals, so each `Core` needs a file of its own."""

    def __init__(self, library: Path, rom: Path, options: Mapping[bytes, bytes]) -> None:
        """The core reads and writes its own files in the ROM's folder."""
        self.buttons = 0
        """The first pad, one bit for each of libretro's button numbers."""
        self.mapped: dict[int, memoryview] = {}
        """Memory by its address on the console's bus, where the core tells."""
        self._options, self._folder = options, bytes(rom.parent)
        self._pixel_format = 0
        self._wants_picture = False
        self._picture: Picture | None = None
        self._log = CFUNCTYPE(None, c_uint, c_char_p)(lambda level, text: None)
        self._callbacks = {
            "environment": CFUNCTYPE(c_bool, c_uint, c_void_p)(self._answer),
            "video_refresh": CFUNCTYPE(None, c_void_p, c_uint, c_uint, c_size_t)(self._draw),
            "audio_sample": CFUNCTYPE(None, c_int16, c_int16)(lambda left, right: None),
            "audio_sample_batch": CFUNCTYPE(c_size_t, c_void_p, c_size_t)(lambda samples, count: count),
            "input_poll": CFUNCTYPE(None)(lambda: None),
            "input_state": CFUNCTYPE(c_int16, c_uint, c_uint, c_uint, c_uint)(self._pad),
        }
        try:
            self._library = ctypes.CDLL(str(library))
            for name, callback in self._callbacks.items():
                getattr(self._library, f"retro_set_{name}")(callback)
        except (OSError, AttributeError) as error:
            cause = str(error).removeprefix(f"{library}: ")
            raise BadInput(f"{library.name} cannot be loaded as a libretro core ({cause}). Choose another.") from error
        self._library.retro_get_memory_data.restype = c_void_p
        self._library.retro_get_memory_size.restype = self._library.retro_serialize_size.restype = c_size_t
        self._library.retro_load_game.restype = c_bool
        self._library.retro_init()
        self._image = rom.read_bytes()
        if not self._library.retro_load_game(ctypes.byref(_Game(bytes(rom), self._image, len(self._image), None))):
            raise StepFailed(f"{library.name} will not load it: the ROM is blank, or the core is for another console")
        # bsnes names its pixel format only when asked for its video mode.
        self._library.retro_get_system_av_info(ctypes.create_string_buffer(64))
        self._library.retro_set_controller_port_device(0, _JOYPAD)

    def run_frame(self) -> None:
        self._library.retro_run()

    def next_picture(self) -> Picture | None:
        """Run one frame, and return what it shows. Other frames are not drawn, if the core can skip that."""
        self._wants_picture, self._picture = True, None
        self.run_frame()
        self._wants_picture = False
        return self._picture

    def reset(self) -> None:
        self._library.retro_reset()

    def memory(self, kind: int) -> memoryview:
        return _view(self._library.retro_get_memory_data(kind), self._library.retro_get_memory_size(kind))

    def serialize(self) -> bytes:
        state = ctypes.create_string_buffer(self._library.retro_serialize_size())
        self._library.retro_serialize(state, c_size_t(len(state)))
        return state.raw

    def unserialize(self, state: bytes) -> None:
        self._library.retro_unserialize(state, c_size_t(len(state)))

    def close(self) -> None:
        self._library.retro_unload_game()
        self._library.retro_deinit()

    def _pad(self, port: int, device: int, index: int, button: int) -> int:
        if port or device != _JOYPAD:
            return 0
        return self.buttons if button == _ALL_BUTTONS else self.buttons >> button & 1

    def _draw(self, pixels: int | None, width: int, height: int, pitch: int) -> None:
        if self._wants_picture and pixels:
            self._picture = Picture(width, height, pitch, self._pixel_format, ctypes.string_at(pixels, pitch * height))

    def _answer(self, request: int, data: Any) -> bool:
        match request & ~_EXPERIMENTAL:
            case _Request.AUDIO_VIDEO_ENABLE:
                c_uint.from_address(data).value = self._wants_picture
            case _Request.CAN_DUPE:
                c_bool.from_address(data).value = True
            case _Request.SYSTEM_DIRECTORY | _Request.SAVE_DIRECTORY:
                c_char_p.from_address(data).value = self._folder
            case _Request.PIXEL_FORMAT:
                self._pixel_format = c_uint.from_address(data).value
            case _Request.VARIABLE:
                variable = _Variable.from_address(data)
                if variable.key not in self._options:
                    return False
                variable.value = self._options[variable.key]
            case _Request.LOG_INTERFACE:
                c_void_p.from_address(data).value = ctypes.cast(self._log, c_void_p).value
            case _Request.MEMORY_MAPS:
                memory = _MemoryMap.from_address(data)
                for each in memory.descriptors[: memory.count]:
                    if each.pointer:
                        self.mapped.setdefault(each.start, _view(each.pointer + each.offset, each.size))
            case other:
                return other == _Request.INPUT_BITMASKS
        return True
