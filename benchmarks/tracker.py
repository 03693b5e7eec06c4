"""Time the tracker from a check to the frame that shows it: python -m benchmarks.tracker [CHECKS]

A real `moonpearl ui` process reads a simulated console through the RetroArch driver over loopback UDP, and Chromium
shows the page. These are wall times, so run it on an idle machine. The target is 100 ms.
"""

import os
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import Browser, sync_playwright

from moonpearl.games import catalog_of
from moonpearl.model.seed import Pearl
from moonpearl.playing.tracking import Tracking
from moonpearl.seeds.generation import generate_seed
from moonpearl.seeds.settings import load_requests
from tests.support.browser import QUIET_CHROMIUM
from tests.support.needs import program
from tests.web import stage

WORLDS = (
    ("alttp", ("entrances=crossed", "dungeon_items=full")),
    ("oot", ("shuffle_interior_entrances=all", "shuffle_overworld_entrances=true", "tokensanity=all")),
    ("golden_sun", ("item_shuffle=all_items",)),
    ("super_metroid", ("doors=rooms",)),
    ("z3m3", ("doors=areas",)),
)
TARGET_MS = 100

# A timer set in a frame's callback runs once that frame has been laid out and painted.
_WATCH_COUNT = """(count) => {
    const done = document.getElementById("done");
    window.shown = new Promise((resolve) => {
        const observer = new MutationObserver(() => {
            if (Number(done.textContent) < count) return;
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
        });
        observer.observe(done, { characterData: true, childList: true, subtree: true });
    });
}"""


@contextmanager
def serving(device: str) -> Iterator[tuple[str, psutil.Process]]:
    command = [sys.executable, "-m", "moonpearl", "ui", "--no-browser"]
    environment = os.environ | {"MOONPEARL_DEVICES": device}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment, text=True) as server:
        try:
            assert server.stdout is not None
            yield server.stdout.readline().split()[-1], psutil.Process(server.pid)
        finally:
            server.terminate()


def note_every_door(pearl: Pearl) -> None:
    """The whole map is the most that the tracker ever has to search."""
    tracking, truth = Tracking(pearl), pearl.world.entrances | pearl.world.exits
    for door in tracking.doors:
        if door not in tracking.links:
            tracking.note_door(door, truth[door])


def measure(browser: Browser, pearl: Pearl, checks: int) -> str:
    draws, delays = random.Random(1), []
    with stage.console(pearl) as game, serving(game.uri) as (address, server), browser.new_page() as page:
        page.goto(f"{address}tracker?tab=checks")
        page.get_by_role("button", name="Connect").click()
        page.get_by_text("Live ·").wait_for()
        # A prize is no check of its own: it comes with its boss.
        reported = catalog_of(pearl.world.game).location_ids
        locations = draws.sample([name for name in pearl.world.placements if name in reported], checks)
        began, used = time.monotonic(), sum(server.cpu_times()[:2])
        for location in locations:
            # So that a check falls anywhere between two polls.
            time.sleep(draws.uniform(0.15, 0.25))
            page.evaluate(_WATCH_COUNT, int(page.inner_text("#done")) + 1)
            found_at = time.time()
            game.find(location)
            if shown_at := page.evaluate("Promise.race([shown, new Promise((late) => setTimeout(late, 5000))])"):
                delays.append(shown_at - 1000 * found_at)
            else:
                raise SystemExit(f"The tracker never showed {location}.")
        share = (sum(server.cpu_times()[:2]) - used) / (time.monotonic() - began)
    return (
        f"median {statistics.median(delays):.0f} ms, worst {max(delays):.0f} ms, "
        f"{sum(delay <= TARGET_MS for delay in delays)} of {checks} within {TARGET_MS} ms; server {share:.0%} of a core"
    )


def main(checks: int = 40) -> None:
    with TemporaryDirectory() as home, sync_playwright() as playwright:
        os.environ["MOONPEARL_HOME"] = home
        browser = playwright.chromium.launch(executable_path=program("chromium"), args=QUIET_CHROMIUM)
        for game, settings in WORLDS:
            (pearl,) = stage.kept(generate_seed(load_requests(game=game, overrides=settings), 1))
            note_every_door(pearl)
            print(f"{game} ({', '.join(settings)}): {measure(browser, pearl, checks)}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
