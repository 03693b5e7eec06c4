import json
from contextlib import closing

import pytest

from moonpearl.model.errors import BadInput
from moonpearl.multiworld import limits
from moonpearl.multiworld.data_storage import DataStorage
from moonpearl.multiworld.protocol.packets import Operation, Set
from moonpearl.multiworld.room_file import RoomFile
from tests.support.room_clients import hosting, joined, run_async


@pytest.fixture(scope="module")
def storage(tmp_path_factory):
    with closing(RoomFile(tmp_path_factory.mktemp("storage") / "room.sqlite", "id", "fingerprint")) as store:
        yield DataStorage(store)


def change(storage, old, operation, value, key="key"):
    _, new = storage.set(Set(key, [Operation("replace", old), Operation(operation, value)]))
    return json.loads(bytes(new))


@pytest.mark.parametrize(
    ("old", "operation", "value", "new"),
    [
        (1, "default", 9, 1),
        (1, "add", 2, 3),
        ([1], "add", [1], [1, 1]),
        (3, "mul", 2.5, 7.5),
        (2, "pow", 70, 2**70),
        (7, "mod", 4, 3),
        (1.5, "floor", None, 1),
        (1.5, "ceil", None, 2),
        (1, "max", 5, 5),
        (1, "min", 5, 1),
        (6, "and", 3, 2),
        (6, "or", 3, 7),
        (6, "xor", 3, 5),
        (1, "left_shift", 4, 16),
        (16, "right_shift", 3, 2),
        ([1, 2, 1], "remove", 1, [2, 1]),
        ([1], "remove", 5, [1]),
        ([4, 5], "pop", 0, [5]),
        ({"a": 1}, "pop", "a", {}),
        ({"a": 1}, "update", {"b": 2}, {"a": 1, "b": 2}),
        ([1, 2], "update", [2, 3], [1, 2, 3]),
    ],
)
def test_operations(storage, old, operation, value, new):
    assert change(storage, old, operation, value) == new


@pytest.mark.parametrize(
    ("old", "operation", "value"),
    [
        (9, "pow", 10**12),
        (-1, "pow", 0.5),
        (1, "left_shift", 10**12),
        ("x", "mul", 10**12),
        ("%999999999999d", "mod", 1),
        (1, "mod", 0),
        (1e308, "mul", 10),
        (1, "remove", 1),
        (1, "explode", 1),
        ("", "add", "x" * limits.LARGEST_VALUE),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_failed_operation_changes_nothing(storage, old, operation, value):
    with pytest.raises(BadInput):
        change(storage, old, operation, value, key="untouched")
    assert bytes(storage.get("untouched")) == b"null"


@run_async
async def test_replies_repeat_extra_fields_and_reach_subscribers(tmp_path):
    async with hosting(tmp_path) as hosted, joined(hosted.port, "Ann") as ann, joined(hosted.port, "Bob") as bob:
        await bob.send("SetNotify", keys=["count"])
        await bob.send("Get", keys=["count", "_read_nothing"], uuid="x")
        assert await bob.take("Retrieved") == {
            "cmd": "Retrieved",
            "keys": {"count": None, "_read_nothing": None},
            "uuid": "x",
        }
        await ann.send("Set", key="count", operations=[{"operation": "add", "value": 2}], mark=7)
        assert await bob.take("SetReply", key="count", value=2, original_value=0, slot=1, mark=7)
        assert await ann.drain("SetReply") == []
        await ann.send("Set", key="count", default=50, want_reply=True, operations=[])
        assert (await ann.take("SetReply"))["value"] == 2
        assert "cannot be set" in await ann.refusal("Set", key="_read_race_mode", operations=[])
