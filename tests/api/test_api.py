import asyncio
import inspect
import json
import pickle
import re
import subprocess
import sys
from pathlib import Path

import pytest
from websockets.asyncio.client import connect

import moonpearl
from tests.support.needs import ROOT

PAGE = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")


def python(*arguments, cwd=None):
    return subprocess.run([sys.executable, *arguments], cwd=cwd, capture_output=True, text=True, timeout=300)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture(scope="module")
def seed():
    players = [moonpearl.parse_settings({"game": "alttp", "name": name}) for name in ("Ann", "Bob")]
    return moonpearl.generate(players, number=3)


def test_the_examples_on_the_page_run(tmp_path):
    first, upload, race, room = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    # A process pool may import the program again, and its worker must not repeat the other examples.
    guarded = [
        'if __name__ == "__main__":\n' + "".join(f"    {line}\n" for line in block.splitlines())
        for block in (first + upload, room)
    ]
    (tmp_path / "bot.py").write_text("\n".join(["import moonpearl", guarded[0], race, guarded[1]]), encoding="utf-8")
    ran = python("bot.py", cwd=tmp_path)
    assert ran.returncode == 0, ran.stderr
    assert re.search(r"Commitment: [0-9a-f]{64}.*play ws://127.0.0.1:\d+\n.*Hookshot", ran.stdout, re.DOTALL)


def call_shape(function):
    shapes, starred = [], False
    for name, parameter in inspect.signature(function).parameters.items():
        if parameter.kind is parameter.KEYWORD_ONLY and not starred:
            shapes.append("*")
        starred |= parameter.kind in (parameter.KEYWORD_ONLY, parameter.VAR_POSITIONAL)
        shapes.append(f"*{name}" if parameter.kind is parameter.VAR_POSITIONAL else name)
    return f"{function.__name__}({', '.join(shape for shape in shapes if shape != 'self')})"


def test_the_page_has_every_name_and_no_other():
    rows = dict(re.findall(r"^\| `(\w+)(.*)\|$", PAGE, re.MULTILINE))
    assert sorted(rows) == sorted(moonpearl.__all__)
    for name, row in rows.items():
        exported = getattr(moonpearl, name)
        assert exported.__module__.startswith(("moonpearl.api.", "moonpearl.model.errors"))
        if not inspect.isclass(exported):
            assert (name + row).startswith(call_shape(exported))
        elif not issubclass(exported, Exception):
            for member in {*vars(exported), *getattr(exported, "__dataclass_fields__", ())}:
                method = getattr(exported, member, None)
                assert member[0] == "_" or f"`{call_shape(method) if callable(method) else member}`" in row


def test_importing_the_package_loads_no_layer():
    ran = python("-c", "import sys, moonpearl; print(*sys.modules)")
    loaded = {name.partition(".")[0] for name in ran.stdout.split()}
    assert "moonpearl" in loaded
    assert not loaded & {f"moonpearl.{layer}" for layer in ("generator", "patcher", "multiworld", "client")}
    assert not loaded & {"msgspec", "yaml", "typer", "asyncio"}


def test_a_seed_has_the_commands_bytes_however_it_was_come_by(cli, tmp_path):
    flags = ["--game", "alttp", "--set", "goal=pedestal", "--set", "name=Zoë", "--seed", 5]
    assert cli("generate", *flags, "--out", tmp_path / "command").status == 0
    made = moonpearl.generate(
        moonpearl.parse_settings("game: alttp\ngoal: ganon", overrides={"goal": "pedestal", "name": "Zoë"}), number=5
    )
    ways = [made, pickle.loads(pickle.dumps(made)), moonpearl.load_seed(tmp_path / "command")]
    for index, seed in enumerate([*ways, moonpearl.rebuild(made.permalink)]):
        saved = seed.save(tmp_path / str(index))
        assert contents(tmp_path / str(index)) == contents(tmp_path / "command")
        assert seed.pearl("ZOË") == (tmp_path / "command" / "Zoë.pearl").read_bytes()
        assert (seed.number, saved.key, len(saved.files)) == (5, None, 4)


def test_text_is_never_a_path_and_bytes_may_be_saved_any_way(tmp_path):
    (file := tmp_path / "secret.yaml").write_text("game: alttp")
    with pytest.raises(moonpearl.BadInput, match="must be a map"):
        moonpearl.parse_settings(str(file))
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        settings = moonpearl.parse_settings("Game: ALTTP\r\nname: Zoë\r\n".encode(encoding))
        assert (settings.game, settings.name) == ("alttp", "Zoë")


def test_a_race_tells_nothing_and_opens_with_the_kept_key(cli, tmp_path):
    race = moonpearl.generate(moonpearl.parse_settings("game: alttp"), race=True)
    assert (race.race, race.number, race.permalink) == (True, None, None)
    saved = race.save(tmp_path)
    assert sorted(contents(tmp_path)) == ["Player1.pearl", "seed.sealed"]
    assert moonpearl.load_seed(tmp_path).id == race.id
    assert cli("unseal", tmp_path).status == 0
    assert moonpearl.load_seed(tmp_path, key=saved.key).id == race.id
    with pytest.raises(moonpearl.BadInput, match="has no key"):
        moonpearl.load_seed(tmp_path / "seed.json", key=saved.key)
    (tmp_path / "seed.json").unlink()
    saved.key.write_text("0" * 64)
    with pytest.raises(moonpearl.BadInput, match="does not open"):
        moonpearl.load_seed(tmp_path)


def test_a_verdict_is_false_for_a_broken_seed(seed, tmp_path):
    seed.save(tmp_path)
    stored = json.loads((tmp_path / "seed.json").read_bytes())
    del stored["worlds"][1]["placements"]["Link's House"]
    (tmp_path / "seed.json").write_text(json.dumps(stored))
    verdict = moonpearl.verify(moonpearl.load_seed(tmp_path / "seed.json"))
    assert not verdict
    assert verdict.faults == ("Bob: Link's House holds no item",)


@pytest.mark.parametrize(
    ("call", "complaint"),
    [
        (lambda seed: moonpearl.generate([]), "1 to 255 worlds"),
        (lambda seed: moonpearl.generate([moonpearl.parse_settings("game: alttp")] * 256), "1 to 255 worlds"),
        (lambda seed: moonpearl.load_seed("."), "holds no seed.json"),
        (lambda seed: seed.pearl("Cy"), "No player is named"),
        (lambda seed: seed.save("out", key="a.key"), "Only a race"),
        (lambda seed: moonpearl.patch(b"{}", out="a.sfc", blank=True), "damaged"),
        (lambda seed: moonpearl.patch(seed.pearl("Ann"), out="a.sfc"), "needs your ROM"),
        (lambda seed: moonpearl.patch(seed.pearl("Ann"), "a.sfc", out=".", blank=True), "one or the other"),
        (lambda seed: moonpearl.patch(seed.pearl("Ann"), out=".", blank=True, options={"beep": "off"}), "no patch"),
        (lambda seed: asyncio.run(moonpearl.host(seed, "room", port=70000).__aenter__()), "0 to 65535"),
    ],
)
def test_bad_input_is_refused_and_leaves_nothing(seed, tmp_path, monkeypatch, call, complaint):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(moonpearl.BadInput, match=complaint):
        call(seed)
    assert not contents(Path())


def test_a_pearl_is_not_replaced_by_its_rom(seed, tmp_path):
    (file := tmp_path / "Ann.pearl").write_bytes(seed.pearl("Ann"))
    with pytest.raises(moonpearl.BadInput, match="never replaced"):
        moonpearl.patch(file, out=file, blank=True, force=True)


def test_a_room_is_served_heard_closed_and_resumed(seed, tmp_path):
    async def hear(room):
        return [event async for event in room.events()]

    async def scene():
        async with moonpearl.host(seed, tmp_path / "room.sqlite", port=0) as room:
            room.say("Welcome")
            listener = asyncio.create_task(hear(room))
            async with connect(room.link, proxy=None) as client:
                assert json.loads(await client.recv())[0]["cmd"] == "RoomInfo"
            room.release("bob")
        with pytest.raises(moonpearl.BadInput, match="closed"):
            room.send_item("Ann", "Hookshot")
        async with moonpearl.host(seed, tmp_path / "room.sqlite", port=0) as again:
            return await listener, again.standings()

    events, (ann, bob) = asyncio.run(asyncio.wait_for(scene(), 120))
    assert [event.kind for event in events] == ["ServerChat", "Release", *["ItemSend"] * bob.locations]
    assert (ann.checked, bob.checked) == (0, bob.locations)


def test_patching_tells_each_step(tmp_path):
    steps, pearl = [], ROOT / "tests/samples/golden_sun.pearl"
    moonpearl.patch(pearl, out=tmp_path, blank=True, progress=lambda step, done, total: steps.append(step))
    assert steps == ["Identifying the ROM", "Applying the engine", "Writing the world", "Reading it back"]
