"""The routine's shipped bytes, on an emulated MIPS CPU. Every frame also checks its calling contract."""

import random

import pytest

from moonpearl.client.devices.device import DeviceLost, OutOfReach
from moonpearl.rom_layouts import n64_agent
from moonpearl.rom_layouts.n64_agent import messages
from moonpearl.rom_layouts.n64_agent.messages import Kind, Status
from tests.support import mips
from tests.support.devices import linked, ram
from tests.support.fakes.n64 import FakeEverDrive, FakeSummerCart
from tests.support.rigs import noisy_memory

CARTS = {"sc64": FakeSummerCart, "ed64": FakeEverDrive}
CYCLES_IN_A_FRAME = 93_750_000 // 60

both_carts = pytest.mark.parametrize("kind", CARTS)


def ask(cart, request):
    """Hand the cart a request as its USB side would, run frames, and return the reply, or None."""
    with cart.lock:
        cart.hand_over(request)
        for _ in range(2):
            cart.console.frame()
        sent = bytes(cart.buffer[0x200:] if cart.kind == "sc64" else cart._outgoing)
        cart._outgoing.clear()
    return messages.parse_reply(sent[: messages.reply_size(sent)]) if sent.startswith(messages.REPLY_MAGIC) else None


@both_carts
def test_the_shipped_bytes_are_the_sources(kind):
    assert (mips.AGENT / f"{kind}.hex").read_text() == mips.agent_text(kind)
    routine = n64_agent.routine(kind, acquire=1, release=2, then=3)
    assert len(routine) == n64_agent.SIZE
    assert routine[20:1500] == mips.assemble(mips.AGENT / "agent.s", ED64=int(kind == "ed64"))[20:1500]


@both_carts
def test_an_idle_frame_takes_under_a_hundred_instructions(kind):
    with CARTS[kind](noisy_memory("n64")) as cart, cart.lock:
        for _ in range(3):
            cart.console.frame()
        assert 20 < cart.console.frame(count=True) < 100 < 0.005 * CYCLES_IN_A_FRAME


@both_carts
@pytest.mark.parametrize("trouble", ["other cart", "stuck bus"])
def test_the_game_goes_on_whatever_is_in_the_slot(kind, trouble):
    other = "ed64" if kind == "sc64" else "sc64"
    with CARTS[other if trouble == "other cart" else kind](noisy_memory("n64"), kind) as cart, cart.lock:
        cart.console.bus_stuck = trouble == "stuck bus"
        assert cart.console.frame(count=True) < (25_000 if trouble == "stuck bus" else 250)
        assert ask(cart, messages.request(1, 1, None)) is None
        cart.console.bus_stuck = False
        cart.console.frame()
        assert (ask(cart, messages.request(1, 2, None)) is None) == (trouble == "other cart")


@pytest.mark.parametrize("trouble", ["no cable", "an X5", "half a request", "a host that does not read"])
def test_an_everdrive_never_waits_for_long(trouble):
    model = FakeEverDrive.X5 if trouble == "an X5" else FakeEverDrive.V3
    with FakeEverDrive(noisy_memory("n64"), model=model) as cart, cart.lock:
        cart.cable, cart.host_stalled = trouble != "no cable", trouble == "a host that does not read"
        assert ask(cart, messages.request(1, 1, None)[: 200 if trouble == "half a request" else 512]) is None
        cart.cable, cart.host_stalled, cart.model = True, False, FakeEverDrive.X7
        assert ask(cart, messages.request(1, 2, None)).status == Status.DONE


@both_carts
def test_damaged_or_oversized_requests_change_nothing(kind):
    memory = noisy_memory("n64")
    write = messages.data_operation(Kind.WRITE, 0x1000, b"boom")
    with CARTS[kind](memory) as cart, cart.lock:
        cart.console.frame()
        before = memory.ram[:0x20000]
        assert ask(cart, messages.request(7, 1, [write])).status == Status.STRANGER
        assert ask(cart, messages.request(7, 2, None)) == (Status.DONE, 0x800000, b"")
        assert ask(cart, messages.request(8, 3, [write])).status == Status.STRANGER
        for number, bit in enumerate(random.Random(0).sample(range(508 * 8), 20), 10):
            damaged = bytearray(messages.request(7, number, [write]))
            damaged[bit // 8] ^= 1 << bit % 8
            assert ask(cart, bytes(damaged)) is None
        too_much = [
            [messages.read_operation(0, messages.MOST_READ), messages.read_operation(0, 1)],
            [messages.read_operation(0x7FFFFF, 2)],
            [messages.data_operation(Kind.WRITE, 0xFFFFFFFF, b"wrap")],
            [messages.data_operation(Kind.WRITE, 0x1000, bytes(600))[: messages.OPERATIONS_SIZE]],
        ]
        for number, operations in enumerate(too_much, 100):
            assert ask(cart, messages.request(7, number, operations)).status == Status.BEYOND
        assert memory.ram[:0x20000] == before
        assert ask(cart, messages.request(7, 200, [write, messages.read_operation(0x1000, 4)])).data == b"boom"


@both_carts
async def test_after_a_reset_nothing_is_written_until_the_client_starts_again(kind):
    memory = noisy_memory("n64")
    with CARTS[kind](memory) as cart:
        async with linked(cart.uri) as link:
            cart.reset()
            with pytest.raises(DeviceLost, match="was reset"):
                await link.write([(ram(0x1000), b"boom")])
            assert await link.read([(ram(0x1000), 4)]) == [noisy_memory("n64").ram[0x1000:0x1004]]
            with pytest.raises(OutOfReach, match="too long"):
                await link.write_if([(ram(0), bytes(240))], [(ram(0), bytes(240))])
