"""Measure an idle `moonpearl play` process, on Linux: python -m benchmarks.client

It is logged in to a real room, and polls a simulated game through the RetroArch driver over loopback UDP.
"""

import os
import subprocess
import sys
import time
from tempfile import TemporaryDirectory

from benchmarks.room import hosting, peak_megabytes, processor_seconds
from moonpearl.client.simulation import SimulatedGame
from moonpearl.playing.sessions import live_adapters
from moonpearl.seeds.pearls import pearls_of
from tests.support.fakes.servers import FakeRetroArch
from tests.support.live_seeds import scattered_seed

WARM_UP_SECONDS, SECONDS = 10, 20


def idle(game: SimulatedGame, seconds: float) -> None:
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        game.frame()
        time.sleep(1 / 60)


def main() -> None:
    for adapter in live_adapters():
        seed = scattered_seed([adapter.catalog.game] * 2)
        game = adapter.simulate(pearls_of(seed)[0])
        for location in list(seed.worlds[0].placements)[::2]:
            game.find(location)

        with hosting([seed]) as (_, (url,)), FakeRetroArch(game.device) as emulator, TemporaryDirectory() as home:
            command = [sys.executable, "-m", "moonpearl", "play", url, "--device", emulator.uri]
            environment = os.environ | {"MOONPEARL_HOME": home}
            with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, env=environment) as client:
                try:
                    idle(game, WARM_UP_SECONDS)
                    used = processor_seconds(client.pid)
                    idle(game, SECONDS)
                    share, peak = (processor_seconds(client.pid) - used) / SECONDS, peak_megabytes(client.pid)
                finally:
                    client.terminate()
                assert b" sent " in client.communicate()[0], "the client never reported its checks"
        print(f"{adapter.catalog.title}: {share:.1%} of a core, {peak:.0f} MB", flush=True)


if __name__ == "__main__":
    main()
