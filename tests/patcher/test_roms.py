import hashlib
import zipfile

import pytest

from moonpearl.model.errors import BadInput
from moonpearl.model.folders import data_folder
from moonpearl.patcher import roms
from moonpearl.patcher.remembered import locate_roms
from moonpearl.patcher.roms import SourceRom

SOURCES = [SourceRom(title, (hashlib.md5(title.encode()).hexdigest(),)) for title in ("Left", "Right")]


@pytest.fixture
def paths(tmp_path):
    for source in SOURCES:
        (tmp_path / source.title).write_text(source.title)
    return [tmp_path / source.title for source in SOURCES]


def test_order_does_not_matter(paths):
    assert locate_roms(SOURCES, paths[::-1]) == [b"Left", b"Right"]


def test_each_rom_is_remembered_by_itself(paths):
    with pytest.raises(BadInput, match="needs your ROM of Right"):
        locate_roms(SOURCES, paths[:1])
    assert locate_roms(SOURCES, paths[1:]) == locate_roms(SOURCES, []) == [b"Left", b"Right"]
    paths[0].unlink()
    with pytest.raises(BadInput, match="Left is no longer at"):
        locate_roms(SOURCES, [])


def test_a_damaged_list_of_paths_is_replaced(paths):
    data_folder().mkdir()
    (data_folder() / "roms.json").write_text("[1")
    assert locate_roms(SOURCES, paths) == locate_roms(SOURCES, [])


def test_one_zip_may_hold_both_within_the_limit(tmp_path, monkeypatch):
    path = tmp_path / "roms.zip"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in {"notes.txt": "x" * 2000, "b/b": "Right", "a": "Left"}.items():
            archive.writestr(name, data)
    assert locate_roms(SOURCES, [path]) == [b"Left", b"Right"]
    monkeypatch.setattr(roms, "LARGEST_ROM", 1000)
    with pytest.raises(BadInput, match="unpacks to more than the limit"):
        locate_roms(SOURCES, [path])


def test_a_broken_zip_is_named(tmp_path):
    (tmp_path / "cut.zip").write_bytes(b"PK\x03\x04 and no more")
    with pytest.raises(BadInput, match="Cannot unpack"):
        locate_roms(SOURCES, [tmp_path / "cut.zip"])
