"""A real N64 as a device, through our routine in the running game."""

import secrets
from collections.abc import Sequence
from typing import Protocol

from moonpearl.client.devices.device import Address, Chunk, DeviceLost, OutOfReach, Span
from moonpearl.client.devices.driver import Driver, batches, split_chunks, split_spans
from moonpearl.client.devices.serial_port import Silence
from moonpearl.model.remedies import Message
from moonpearl.rom_layouts.n64_agent import messages
from moonpearl.rom_layouts.n64_agent.messages import Kind, Reply, Status

GREETING_PATIENCE = 1.0
PATIENCE = 4.0
"""Seconds. A game runs no frames while it loads a scene."""

_LONGEST_WRITE = messages.OPERATIONS_SIZE - messages.OPERATION_SIZE
_MOST_OPERATIONS = messages.OPERATIONS_SIZE // messages.OPERATION_SIZE


class Relay(Protocol):
    """A cart that carries messages to the routine and back."""

    name: str
    details: dict[str, str]

    async def relay(self, request: bytes, number: int, patience: float) -> bytes | None:
        """Return the whole reply that bears `number`, or None if none comes."""

    async def explain_silence(self) -> Message:
        """Say why the routine may not be answering."""

    async def close(self) -> None: ...


class N64Console(Driver):
    console = "n64"

    def __init__(self, cart: Relay) -> None:
        self._cart = cart
        self._session = 1 + secrets.randbits(31)
        self._number = secrets.randbits(31)
        self._memory = 0
        self.name = cart.name

    @classmethod
    async def open(cls, cart: Relay) -> "N64Console":
        """Takes the cart over, and closes it on failure."""
        device = cls(cart)
        try:
            # Stray bytes in the cart's queue can spoil the first greeting.
            for _ in range(2):
                if reply := await device._exchange(None, GREETING_PATIENCE):
                    device._memory = reply.memory
                    device.details = cart.details | {"memory": f"{reply.memory >> 20} MiB", "routine": "answers"}
                    return device
            raise RoutineSilent(await cart.explain_silence(), cart.details)
        except BaseException:
            await cart.close()
            raise

    async def close(self) -> None:
        await self._cart.close()

    async def _read(self, spans: Sequence[Span]) -> bytes:
        result = bytearray()
        operations: list[bytes] = []
        room = messages.MOST_READ
        for address, size in spans:
            self._check(address, size)
        # A request costs a frame, so each is filled to the brim.
        for address, size in split_spans(spans, messages.MOST_READ):
            while size:
                step = min(size, room)
                operations.append(messages.read_operation(address.offset, step))
                address, size, room = address + step, size - step, room - step
                if not room or len(operations) == _MOST_OPERATIONS:
                    result += (await self._request(operations)).data
                    operations, room = [], messages.MOST_READ
        if operations:
            result += (await self._request(operations)).data
        return bytes(result)

    async def _write(self, chunks: Sequence[Chunk]) -> None:
        operations = self._operations(Kind.WRITE, list(split_chunks(chunks, _LONGEST_WRITE)))
        for batch in batches(operations, messages.OPERATIONS_SIZE, len):
            await self._request(batch)

    async def _write_if(self, guards: Sequence[Chunk], chunks: Sequence[Chunk]) -> bool:
        if sum(messages.OPERATION_SIZE + len(data) + -len(data) % 4 for _, data in (*guards, *chunks)) > (
            messages.OPERATIONS_SIZE
        ):
            raise OutOfReach("That guarded write is too long for one request to the console.")
        reply = await self._request(self._operations(Kind.GUARD, guards) + self._operations(Kind.WRITE, chunks))
        return reply.status == Status.DONE

    def _check(self, address: Address, size: int) -> None:
        if address.space != "ram" or address.offset + size > self._memory:
            raise self._beyond(address)

    def _operations(self, kind: Kind, chunks: Sequence[Chunk]) -> list[bytes]:
        for address, data in chunks:
            self._check(address, len(data))
        return [messages.data_operation(kind, address.offset, data) for address, data in chunks]

    async def _request(self, operations: Sequence[bytes]) -> Reply:
        reply = await self._exchange(operations, PATIENCE)
        if reply is None:
            raise DeviceLost(f"The game on the {self.name} stopped answering. It answers only while it is played.")
        if reply.status not in (Status.DONE, Status.REFUSED):
            raise DeviceLost(f"The console with the {self.name} was reset.")
        return reply

    async def _exchange(self, operations: Sequence[bytes] | None, patience: float) -> Reply | None:
        self._number += 1
        whole = await self._cart.relay(
            messages.request(self._session, self._number, operations), self._number, patience
        )
        return messages.parse_reply(whole) if whole else None


class RoutineSilent(Silence):
    """The cart's port is open, but no game answers through it."""

    def __init__(self, reason: Message, details: dict[str, str]) -> None:
        super().__init__(reason.text, *reason.remedies)
        self.details = details
