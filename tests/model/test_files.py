import errno
import os
from pathlib import Path

import pytest

from moonpearl.model.errors import BadInput
from moonpearl.model.files import exclusive_folder, write_together, write_whole

SEED = ("generate", "--game", "golden_sun", "--seed", 1)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize("at_step", [1, 2])
def test_an_interrupt_while_files_are_swapped_waits_for_the_last(tmp_path, monkeypatch, at_step):
    write_together(tmp_path, {"a": b"old", "gone": b"old", "seed": b"old"})
    steps, replace = [], Path.replace

    def interrupted(source, target):
        steps.append(replace(source, target))
        if len(steps) == at_step:
            raise KeyboardInterrupt

    monkeypatch.setattr(Path, "replace", interrupted)
    with pytest.raises(KeyboardInterrupt):
        write_together(tmp_path, {"a": b"new", "seed": b"new"}, list(tmp_path.iterdir()))
    assert contents(tmp_path) == {"a": b"new", "seed": b"new"}


@pytest.mark.parametrize("flags", [[], ["--force"], ["--count", 2]])
def test_a_second_command_on_one_folder_is_refused(cli, tmp_path, flags):
    with exclusive_folder(tmp_path):
        outcome = cli(*SEED, "--out", tmp_path, *flags)
    assert (outcome.status, "Another command is writing" in outcome.err) == (2, True)
    assert contents(tmp_path) == {}


def test_a_full_disk_is_named_and_leaves_no_key_to_block_the_retry(cli, tmp_path, monkeypatch):
    race = ("generate", "--game", "golden_sun", "--race", "--key", tmp_path / "key", "--out", tmp_path / "new/race")
    write_bytes = Path.write_bytes

    def nearly_full(path, data):
        if len(data) > 1000:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return write_bytes(path, data)

    with monkeypatch.context() as full:
        full.setattr(Path, "write_bytes", nearly_full)
        assert "The disk is full" in cli(*race).err
    assert list(tmp_path.iterdir()) == []
    assert cli(*race).status == 0


def test_what_a_killed_command_left_is_removed_and_a_living_ones_is_not(tmp_path):
    (tmp_path / ".0123456789ab.partial").write_bytes(b"half")
    (tmp_path / ".ba9876543210.partial/new").mkdir(parents=True)
    (tmp_path / ".mine.partial").write_bytes(b"the user's")
    with exclusive_folder(tmp_path / ".aaaaaaaaaaaa.partial"):
        write_whole(tmp_path / "file", b"")
    assert {path.name for path in tmp_path.iterdir()} == {".aaaaaaaaaaaa.partial", ".mine.partial", "file"}


def test_a_file_that_appears_during_a_write_is_not_replaced(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "touch", lambda *_: (tmp_path / "rom").write_bytes(b"theirs"))
    with pytest.raises(BadInput, match="already exists"):
        write_whole(tmp_path / "rom", b"ours")
    assert contents(tmp_path) == {"rom": b"theirs"}
