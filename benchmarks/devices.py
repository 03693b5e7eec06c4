"""Counts the instructions that the N64 routine runs in a frame, on an emulated MIPS CPU.

python -m benchmarks.devices
"""

from moonpearl.rom_layouts.n64_agent import CART_TITLES, CARTS, messages
from tests.support.fakes.n64 import FakeEverDrive, FakeSummerCart
from tests.support.rigs import noisy_memory

CYCLES_IN_A_FRAME = 93_750_000 // 60
REQUESTS = {
    "idle": None,
    "a guarded write of 4 bytes": [
        messages.data_operation(messages.Kind.GUARD, 0x9000, bytes(4)),
        messages.data_operation(messages.Kind.WRITE, 0x9000, bytes(4)),
    ],
    f"a read of {messages.MOST_READ} bytes": [messages.read_operation(0, messages.MOST_READ)],
}


def main() -> None:
    for kind in CARTS:
        memory = noisy_memory("n64")
        memory.ram[0x9000:0x9004] = bytes(4)
        with (FakeSummerCart if kind == "sc64" else FakeEverDrive)(memory) as cart, cart.lock:
            cart.console.frame()
            cart.hand_over(messages.request(1, 1, None))
            cart.console.frame()
            counts = {}
            for number, (title, operations) in enumerate(REQUESTS.items(), 2):
                if operations:
                    cart.hand_over(messages.request(1, number, operations))
                counts[title] = cart.console.frame(count=True)
            if kind == "ed64":
                cart.hand_over(bytes(16))
                counts["a host that stalls in mid-request"] = cart.console.frame(count=True)
            cart.console.bus_stuck = True
            counts["a bus that stays busy"] = cart.console.frame(count=True)
        for title, count in counts.items():
            print(f"{CART_TITLES[kind]:<14}{title:<36}{count:>8,} instructions {count / CYCLES_IN_A_FRAME:>9.4%}")
    print(f"Shares are of the {CYCLES_IN_A_FRAME:,} CPU cycles in 1/60 s, at one cycle an instruction.")


if __name__ == "__main__":
    main()
