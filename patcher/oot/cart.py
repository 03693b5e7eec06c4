"""Hooks in the routine through which the client reaches a real console."""

from moonpearl.model.errors import CheckFailed
from moonpearl.rom_layouts import n64_agent
from moonpearl.rom_layouts.oot import tables

_TAKE_BUS, _RELEASE_BUS = 0x80001DB0, 0x80001DF4
_CALL_ROUTINE = tables.call_to(tables.in_memory(tables.CART_ROUTINE.offset))


def install_routine(image: bytearray, cart: n64_agent.Cart) -> None:
    """Run the routine once a frame, just before the engine's own work. It replaces one for another cart."""
    if tables.FRAME_HOOK.read(image) not in (tables.call_to(tables.FRAME_WORK), _CALL_ROUTINE):
        raise CheckFailed("This ROM's engine is not the one that the flash cart routine fits. Patch the ROM again.")
    routine = n64_agent.routine(cart, acquire=_TAKE_BUS, release=_RELEASE_BUS, then=tables.FRAME_WORK)
    tables.CART_ROUTINE.write(image, routine)
    tables.FRAME_HOOK.write(image, _CALL_ROUTINE)
    mark = n64_agent.mark(cart)
    image[n64_agent.MARK_OFFSET : n64_agent.MARK_OFFSET + len(mark)] = mark
