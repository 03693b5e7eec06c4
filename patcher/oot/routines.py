"""Hooks our own routines in ahead of the engine's work for each frame: the flash cart's, then the goal's."""

from importlib.resources import files

from moonpearl.model.errors import CheckFailed
from moonpearl.rom_layouts import n64_agent
from moonpearl.rom_layouts.oot import tables

_TAKE_BUS, _RELEASE_BUS = 0x80001DB0, 0x80001DF4
_CART, _GOAL = (tables.in_memory(table.offset) for table in (tables.CART_ROUTINE, tables.GOAL_ROUTINE))


def _hook(image: bytearray, address: int) -> None:
    if tables.FRAME_HOOK.read(image) not in map(tables.call_to, (tables.FRAME_WORK, _GOAL, _CART)):
        raise CheckFailed("This ROM's engine is not the one that Moonpearl's routines fit. Patch the ROM again.")
    tables.FRAME_HOOK.write(image, tables.call_to(address))


def install_goal_routine(image: bytearray) -> None:
    code = bytes.fromhex((files(tables.__package__) / "goal.hex").read_text("ascii"))
    tables.GOAL_ROUTINE.write(image, code.ljust(tables.GOAL_ROUTINE.size, b"\0"))
    _hook(image, _GOAL)


def install_cart_routine(image: bytearray, cart: n64_agent.Cart) -> None:
    """It replaces the routine for another cart. A ROM from release 0.1 gains the goal's routine with it."""
    install_goal_routine(image)
    tables.CART_ROUTINE.write(image, n64_agent.routine(cart, acquire=_TAKE_BUS, release=_RELEASE_BUS, then=_GOAL))
    _hook(image, _CART)
    mark = n64_agent.mark(cart)
    image[n64_agent.MARK_OFFSET : n64_agent.MARK_OFFSET + len(mark)] = mark
