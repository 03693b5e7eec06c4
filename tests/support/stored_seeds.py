"""What it means for a stored seed's folder to open whole."""

from contextlib import closing
from pathlib import Path

from moonpearl.games import patcher_of
from moonpearl.model.storage import read_pearl
from moonpearl.playing.tracking import Tracking
from moonpearl.roms.patching import job_for
from moonpearl.rooms.listening import Endpoint
from moonpearl.rooms.opening import open_room
from moonpearl.seeds.spoilers import spoiler_files
from moonpearl.seeds.stored_seeds import open_stored_seed
from moonpearl.seeds.verification import multiverse_of, unproved_players, verify_seed
from tests.support.room_clients import run_async


@run_async
async def assert_opens_whole(folder: Path) -> None:
    """It is verified, spoiled and hosted, and each `.pearl` is tracked and patched, which reads the image back."""
    seed = open_stored_seed(folder)
    assert not (faults := verify_seed(seed)), faults
    assert spoiler_files(seed, multiverse_of(seed))
    with closing(open_room(seed, folder / "room.sqlite", Endpoint())[0]) as room:
        assert [player.name for player in room.progress()] == [world.name for world in seed.worlds]
    for world in seed.worlds:
        pearl = read_pearl(folder / f"{world.name}.pearl")
        assert pearl.world.placements == world.placements
        assert patcher_of(world.game).build(job_for(pearl, [], {}))
        if world.name not in unproved_players(seed) and not world.secret_settings:
            assert sum(area.size for area in Tracking(pearl).view().areas) >= len(world.placements)
