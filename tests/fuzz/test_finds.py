"""Inputs that once ended in a traceback. Those that took too much time or memory are in tests/limits."""

import asyncio
import os
import struct
import subprocess
import sys

import pytest

from moonpearl.client.adapter import Delivery
from moonpearl.games import adapter_of
from moonpearl.generator.logic.parser import RuleError, add_helper
from moonpearl.model.errors import BadInput
from moonpearl.model.zips import zipped
from moonpearl.multiworld.room_file import PlayerRow, RoomFile
from moonpearl.patcher.roms import unzip
from tests.fuzz.samples import every_game, pearl_of
from tests.limits.cases import sealed

_LISTING, _END = b"PK\1\2", b"PK\5\6"


def changed_zip(*changes):
    archive = bytearray(zipped({"seed.json": b"{}"}))
    for record, offset, data in changes:
        start = archive.index(record) + offset
        archive[start : start + len(data)] = data
    return bytes(archive)


ZIPS = {
    "a later version": changed_zip((_LISTING, 6, b"\xc1")),
    "an unknown method": changed_zip((_LISTING, 10, b"\x63")),
    "a name that is not UTF-8": changed_zip((_LISTING, 9, b"\x08"), (_LISTING, 46, b"\xb2")),
    "an empty name": changed_zip((_LISTING, 46, b"\0")),
    "a member before the start": changed_zip((_END, 16, struct.pack("<I", 600))),
}


@pytest.mark.parametrize("fault", ZIPS)
def test_a_damaged_zip_alone_or_sealed(fault, cli, tmp_path):
    with pytest.raises(BadInput, match="Cannot unpack"):
        list(unzip(ZIPS[fault], "rom.zip"))
    (tmp_path / "sealed").write_bytes(sealed(ZIPS[fault]))
    (tmp_path / "key").write_text(bytes(32).hex())
    outcome = cli("unseal", tmp_path / "sealed", "--key", tmp_path / "key")
    assert outcome.status == 2 and "Cannot unpack" in outcome.err


@every_game
def test_an_item_from_a_negative_slot(game):
    adapter, pearl = adapter_of(game), pearl_of(game)
    simulated = adapter.simulate(pearl)
    ids = adapter.catalog.item_ids
    item = next(ids[placed.item] for placed in pearl.world.placements.values() if placed.item in ids)

    async def deliver():
        return await adapter.deliver(
            simulated.device, await adapter.identify(simulated.device), Delivery(0, item, -1, 1)
        )

    simulated.frame(3)
    assert asyncio.run(deliver())


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"KEY, finder", b"KEY, fonder"),
        (b"TABLE hints", b"TABLE \xf6ints"),
        (b"Small", b"Sm\xffll"),
        (b"alias TEXT,", b"alias TEXT "),
    ],
)
def test_a_damaged_room_file(old, new, tmp_path):
    store = RoomFile(path := tmp_path / "room.sqlite", "Small", "")
    store.put_player(PlayerRow(1, False, "", 0, 0, 0))
    store.commit()
    store.close()
    path.write_bytes(path.read_bytes().replace(old, new))
    with pytest.raises(BadInput, match="backup"):
        RoomFile(path, "Small", "")


def test_a_helper_with_no_name():
    with pytest.raises(RuleError, match="not the name"):
        add_helper({}, "()", "open")


def test_a_path_that_is_too_long(cli, tmp_path):
    outcome = cli("generate", "--game", "golden_sun", "--out", tmp_path / ("x" * 300))
    assert outcome.status == 2 and outcome.err.startswith("error: Cannot")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have Unicode file names")
def test_a_name_that_the_locale_cannot_spell(tmp_path):
    (tmp_path / "a.yaml").write_text("game: golden_sun\nname: Zoë\n", encoding="utf-8")
    env = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-m", "moonpearl", "generate", "a.yaml", "--out", "run"]
    outcome = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
    assert outcome.returncode == 2 and "PYTHONUTF8=1" in outcome.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["a.yaml"]
