"""Deadlines and reconnection, for every device."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

from moonpearl.client.devices.device import Chunk, Console, Device, DeviceLost, OutOfReach, Span
from moonpearl.client.devices.driver import Driver

T = TypeVar("T")

Opener = Callable[[], Awaitable[Device]]

DEADLINE = 8.0
"""Seconds. SNI itself waits five for a work-RAM write, and an FXPak is silent while it saves to its card."""
SECONDS_BETWEEN_LOOKS = 2.0


async def within_deadline(step: Awaitable[T], deadline: float = DEADLINE) -> T:
    """Await the opening of a device, or one step outside a Link. Any fault of the connection becomes DeviceLost."""
    try:
        async with asyncio.timeout(deadline):
            return await step
    except TimeoutError:
        raise DeviceLost(f"The device did not answer in {deadline:g} s. Is it paused or off?") from None
    except (OSError, EOFError) as error:
        raise DeviceLost(f"Cannot reach the device ({error}). Check its address, and that it is on.") from error


class Link:
    """A device that opens itself when first used, and again after each loss.

    A failed request is never repeated: it raises DeviceLost, and the next request starts on a new connection, where
    a late reply cannot be taken for its own. Another game, or another console, may be there by then.
    """

    def __init__(self, opener: Opener, deadline: float = DEADLINE) -> None:
        self._opener = opener
        self._deadline = deadline
        self._device: Device | None = None
        self._turn = asyncio.Lock()
        self._opened_at = 0.0

    @property
    def connected(self) -> bool:
        return self._device is not None

    @property
    def name(self) -> str:
        return self._device.name if self._device else "no device"

    @property
    def console(self) -> Console:
        """Known once `connect` has returned."""
        if self._device is None:
            raise DeviceLost("No device is connected.")
        return self._device.console

    async def connect(self) -> None:
        """Open the device unless it is open. Raises DeviceLost with the reason, or with the set-up steps."""
        async with self._turn:
            await self._open()

    async def read(self, spans: Sequence[Span]) -> list[bytes]:
        return await self._request(lambda device: device.read(spans))

    async def write(self, chunks: Sequence[Chunk]) -> None:
        await self._request(lambda device: device.write(chunks))

    async def write_if(self, guards: Sequence[Chunk], chunks: Sequence[Chunk]) -> bool:
        return await self._request(lambda device: device.write_if(guards, chunks))

    async def look_afresh(self) -> None:
        """Call when no game is recognised. If the connection itself may be why, the next request opens a new one."""
        stale = isinstance(self._device, Driver) and self._device.keeps_first_mapping
        if stale and time.monotonic() - self._opened_at >= SECONDS_BETWEEN_LOOKS:
            async with self._turn:
                await self.close()

    async def close(self) -> None:
        device, self._device = self._device, None
        if device is not None:
            await device.close()

    async def _open(self) -> Device:
        if self._device is None:
            self._device = await within_deadline(self._opener(), self._deadline)
            self._opened_at = time.monotonic()
        return self._device

    async def _request(self, send: Callable[[Device], Awaitable[T]]) -> T:
        async with self._turn:
            device = await self._open()
            try:
                async with asyncio.timeout(self._deadline):
                    return await send(device)
            except OutOfReach:
                raise
            except BaseException as error:
                # Cancellation too leaves a reply on its way.
                await self.close()
                if isinstance(error, TimeoutError):
                    raise DeviceLost(f"{device.name} stopped answering. Is it paused or off?") from None
                if isinstance(error, OSError | EOFError):
                    raise DeviceLost(f"{device.name} was disconnected. Check that it is still on.") from error
                raise
