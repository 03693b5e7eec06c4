"""A tour of the whole product on blank images and simulated consoles."""

from collections.abc import Iterator
from pathlib import Path

from moonpearl.games import DEMO_GAME, DEMO_PRESET, catalog_of
from moonpearl.model.errors import CheckFailed
from moonpearl.model.storage import read_pearl, read_seed
from moonpearl.multiworld.protocol.names import Line
from moonpearl.playing.rehearsal import rehearse
from moonpearl.roms.inspecting import inspect_rom
from moonpearl.roms.patching import PatchRequest, patch
from moonpearl.seeds.generation import generate_seed
from moonpearl.seeds.seed_folder import write_seed
from moonpearl.seeds.settings import load_requests
from moonpearl.seeds.verification import verify_seed

_NUMBER = 2026
_PLAYERS = ({"name": "Player1", "preset": DEMO_PRESET}, {"name": "Player2"})
_LINES_SHOWN = 4


def run_demo(folder: Path, force: bool) -> Iterator[str]:
    """Yield a line about each step as it is taken."""
    game = DEMO_GAME
    yield (f"1. Generating {catalog_of(game).title} for two players, the first with shuffled entrances.")
    generated = generate_seed(load_requests(_PLAYERS, game=game), _NUMBER)
    written = write_seed(generated, folder, force=force)
    yield (f"   Wrote in {folder}: {', '.join(path.name for path in written.files)}")

    seed = read_seed(folder / "seed.json")
    if faults := verify_seed(seed):
        raise CheckFailed(f"The demo's seed is not sound: {faults[0]}. Please report this bug.")
    yield (f"2. Verified seed {seed.id} from its file: beatable in {len(generated.multiverse.spheres)} spheres.")

    pearl = read_pearl(folder / f"{seed.worlds[0].name}.pearl")
    image = patch(PatchRequest(world=pearl, folder=folder, blank=True, force=force)).path
    found = inspect_rom(image)
    yield (f"3. Patched a blank image, {image.name}. It is not playable: that takes your own ROM.")
    yield (f"   Read back {len(found.placements)} items, {len(found.entrances)} doors and {len(found.hints)} hints.")
    yield (f'   One hint: "{pearl.world.hints[0].text}"')

    yield ("4. Playing both worlds in a room on this machine, on simulated consoles.")
    lines: list[Line] = []
    played = rehearse(seed, generated.multiverse.spheres, lines.append)
    for line in lines[len(lines) // 2 :][:_LINES_SHOWN]:
        yield (f"   {line.text}")
    yield (f"   Both won: {played.checks} checks, {played.deliveries} items delivered, none lost or doubled.")
