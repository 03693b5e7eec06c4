from pathlib import Path

import pytest

from moonpearl.model.storage import encode_pearl
from tests.patcher.alttp.worlds import make_pearl

PACK = {"alttp_msu.msu": b"", "alttp_msu-1.pcm": b"one", "alttp_msu-12.PCM": b"twelve", "readme.txt": b""}


@pytest.fixture
def patch(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("Ann.pearl").write_bytes(encode_pearl(make_pearl()))
    Path("pack").mkdir()
    for name, data in PACK.items():
        Path("pack", name).write_bytes(data)
    return lambda out, *flags, pack="pack": cli(
        "patch", "Ann.pearl", "--blank", "--out", out, "--msu-pack", pack, *flags
    )


def test_the_pack_gets_the_name_of_the_rom_and_keeps_its_own(patch):
    assert patch("games/v1.2.sfc").status == 0
    assert {path.name for path in Path("games").iterdir()} == {"v1.2.sfc", "v1.2.msu", "v1.2-1.pcm", "v1.2-12.pcm"}
    assert Path("games/v1.2-12.pcm").samefile("pack/alttp_msu-12.PCM")
    assert {path.name: path.read_bytes() for path in Path("pack").iterdir()} == PACK


def test_a_disk_without_links_gets_copies(patch, monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(Path, "hardlink_to", refuse)
    assert patch("a.sfc").status == 0
    assert Path("a-1.pcm").read_bytes() == b"one"


def test_roms_can_share_the_folder_of_the_pack(patch):
    assert [patch(f"pack/{name}.sfc").status for name in ("first", "second", "alttp_msu")] == [0, 0, 0]
    assert Path("pack/second-1.pcm").read_bytes() == Path("pack/alttp_msu-1.pcm").read_bytes() == b"one"


def test_other_music_is_replaced_only_by_force(patch):
    Path("a-1.pcm").write_bytes(b"mine")
    assert "a-1.pcm already exists" in patch("a.sfc").err
    assert not Path("a.sfc").exists()
    assert patch("a.sfc", "--force").status == 0
    assert Path("a-1.pcm").read_bytes() == b"one"


def test_a_wrong_folder_is_refused_before_anything_is_written(patch):
    assert "has no music pack" in patch("a.sfc", pack=".").err
    assert "Cannot read the music pack" in patch("a.sfc", pack="nowhere").err
    for name in ("other.msu", "other-1.pcm"):
        Path("pack", name).touch()
    assert "several music packs" in patch("a.sfc").err
    assert not Path("a.sfc").exists()
