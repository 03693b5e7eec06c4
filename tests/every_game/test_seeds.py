import json
import os
import re
import subprocess
import sys
from collections import Counter

from msgspec.structs import replace

from moonpearl.games import catalog_of, generator_of, patcher_of
from moonpearl.roms.patching import job_for
from moonpearl.seeds.pearls import as_race, pearls_of
from moonpearl.seeds.permalinks import permalink_of
from tests.support.example_game import EVERY_GAME, LAUNCHER


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def stored(folder):
    return json.loads((folder / "seed.json").read_bytes())


def test_the_catalog_names_all_that_is_placed_and_no_id_twice(game, made):
    catalog = catalog_of(game)
    assert catalog.game == game
    assert [catalog_of(other).network_name for other in EVERY_GAME].count(catalog.network_name) == 1
    for ids in (catalog.item_ids, catalog.location_ids):
        assert len(set(ids.values())) == len(ids)
    assert made.world.placements.keys() <= set(generator_of(game).locations)
    assert {placed.item for placed in made.world.placements.values()} <= catalog.item_classes.keys()
    assert made.world.entrances or not generator_of(game).movable_entrances[0]


def test_another_process_with_another_hash_seed_writes_the_same_bytes(made, tmp_path):
    hash_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    command = [sys.executable, LAUNCHER, "generate", *made.flags, "--seed", "1", "--out", tmp_path]
    subprocess.run(command, env=os.environ | {"PYTHONHASHSEED": hash_seed}, check=True, capture_output=True)
    assert contents(tmp_path) == contents(made.folder)


def test_a_permalink_rebuilds_the_same_bytes(cli, made, tmp_path):
    assert cli("generate", "--permalink", permalink_of(made.seed), "--out", tmp_path).status == 0
    assert contents(tmp_path) == contents(made.folder)


def test_the_stored_seed_is_sound_and_explained(cli, made):
    assert json.loads(cli("verify", made.folder, "--json").out)["ok"]
    last = made.multiverse.playthrough[-1][-1][1]
    explained = cli("explain", made.folder, last).out
    assert f"{last} holds {made.world.placements[last].item}." in explained
    assert "these items lead there" in explained


def lock_an_item_behind_itself(world, made):
    puzzle, placements = made.multiverse.puzzles[1], world["placements"]
    for spot in (spot for sphere in made.multiverse.playthrough for spot in sphere):
        sweep, item = made.multiverse.sweep([spot]).finish(), placements[spot[1]]["item"]
        for location in () if sweep.searches[1].won else placements:
            if location not in sweep.reached[1] and placements[location]["item"] not in puzzle.progression:
                placements[spot[1]]["item"], placements[location]["item"] = placements[location]["item"], item
                return f"{location} ({item}) cannot be reached"


def double_an_item(world, made):
    puzzle, placements = made.multiverse.puzzles[1], world["placements"]
    spare = next(name for name in placements if placements[name]["item"] not in puzzle.progression)
    placements[spare]["item"] = placements[made.multiverse.playthrough[0][0][1]]["item"]
    return "the item pool has"


def empty_a_location(world, made):
    return f"{world['placements'].popitem()[0]} holds no item"


def tell_a_lie(world, made):
    (first, placed), *others = world["placements"].items()
    wrong = next(other["item"] for _, other in others if other["item"] != placed["item"])
    world["hints"] = world["hints"] or [{"spot": "A sign", "kind": "item", "text": "A lie."}]
    world["hints"][0]["claim"] = {"location": first, "item": wrong}
    return f"the hint at {world['hints'][0]['spot']} is false"


def invent_a_door(world, made):
    world["entrances"]["Trapdoor"] = next(iter(world["entrances"].values()), "Nowhere")
    return "Trapdoor"


def join_two_doors_to_one_place(world, made):
    entrances = world["entrances"]
    first, second = list(entrances)[:2]
    entrances[first] = entrances[second]
    return ""


def expect_rejected(cli, made, tmp_path, damage):
    seed = stored(made.folder)
    fault = damage(seed["worlds"][0], made)
    (tmp_path / "seed.json").write_text(json.dumps(seed))
    verdict = cli("verify", tmp_path / "seed.json", "--json")
    assert verdict.status == 1, damage.__name__
    assert any(fault in found for found in json.loads(verdict.out)["faults"]), damage.__name__


def test_verify_rejects_a_broken_seed(cli, made, tmp_path):
    damages = [lock_an_item_behind_itself, double_an_item, empty_a_location, tell_a_lie, invent_a_door]
    for damage in damages + [join_two_doors_to_one_place] * bool(made.world.entrances):
        expect_rejected(cli, made, tmp_path, damage)


def test_the_two_searches_agree_on_every_sphere_of_the_playthrough(made):
    fast, plain = made.multiverse.puzzles[1].search(), made.multiverse.puzzles[1].second_search()
    sweep = made.multiverse.sweep()
    while sweep.inbox:
        items = sweep.inbox[1]
        assert sorted(fast.collect(items)) == sorted(plain.collect(items))
        assert fast.won == plain.won
        sweep.step()
    assert plain.won


def test_a_plando_holds_under_another_seed_number(cli, game, made, tmp_path):
    puzzle, (sources, _) = made.multiverse.puzzles[1], generator_of(game).movable_entrances
    early = (location for sphere in made.multiverse.playthrough for _, location in sphere)
    location = next(location for location in early if location not in puzzle.fixed)
    items = {location: made.world.placements[location].item}
    doors = dict([(door, target) for door, target in made.world.entrances.items() if door in sources][:1])
    plando = [f"--set=plando_items={json.dumps(items)}", *[f"--set=plando_entrances={json.dumps(doors)}"][: len(doors)]]
    ran = cli("generate", *made.flags, *plando, "--seed", 2, "--out", tmp_path)
    assert ran.status == 0, ran.err
    (world,) = stored(tmp_path)["worlds"]
    assert world["placements"][location]["item"] == items[location]
    assert world["entrances"].items() >= doors.items()
    assert world["placements"] != stored(made.folder)["worlds"][0]["placements"]


def test_both_spoilers_tell_every_placement_and_hint(made):
    page, text = ((made.folder / f"spoiler.{suffix}").read_text("utf-8") for suffix in ("html", "txt"))
    report = json.loads(re.search(r'type="application/json"[^>]*>(.*?)</script>', page, re.DOTALL)[1])
    (world,) = report["worlds"]
    rows = dict(row for rows in world["areas"].values() for row in rows)
    assert rows.keys() == made.world.placements.keys()
    for location, placed in made.world.placements.items():
        assert rows[location].startswith(placed.item)
        assert re.search(f"{re.escape(location)} +{re.escape(placed.item)}", text)
    assert Counter(said for _, said, _ in world["hints"]) >= Counter(
        hint.text.replace("#", "") for hint in made.world.hints
    )
    assert bool(world["entrances"]) == bool(made.world.entrances)
    assert list(map(len, report["spheres"])) == list(map(len, made.multiverse.playthrough))
    assert not re.search(r"""(src|href)=["']?(https?:)?//""", page)


def test_a_race_shows_nothing_until_it_is_unsealed(cli, game, tmp_path):
    race, key, image = tmp_path / "race", tmp_path / "race.key", tmp_path / "image"
    said = cli("generate", "--game", game, "--race", "--key", key, "--out", race).out
    assert sorted(contents(race)) == ["Player1.pearl", "seed.sealed"]
    assert "Permalink" not in said
    assert "sealed race seed" in cli("explain", race, "anywhere").err
    assert cli("patch", race / "Player1.pearl", "--blank", "--out", image).status == 0
    refused = cli("inspect", image)
    assert (refused.status, refused.out, "race" in refused.err) == (2, "", True)

    assert cli("unseal", race, "--key", key, "--commitment", "0" * 64).status == 1
    assert cli("unseal", race, "--key", key, "--commitment", re.search(r"Commitment: (\w+)", said)[1]).status == 0
    assert {"seed.json", "spoiler.html", "spoiler.txt"} < contents(race).keys()
    assert stored(race)["number"] not in said


def test_the_rom_depends_on_no_setting_that_a_secret_race_leaves_out(game, made):
    patcher, (pearl,) = patcher_of(game), pearls_of(made.seed)
    secret = replace(made.seed, race=True, worlds=[replace(made.world, secret_settings=True)])
    (stripped,) = pearls_of(as_race(secret))
    images = [
        patcher.build(job_for(replace(pearl, world=replace(pearl.world, settings=settings)), (), {}))
        for settings in (made.world.settings, stripped.world.settings)
    ]
    assert images[0] == images[1]


def test_stats_measures_the_seed(cli, game, made, tmp_path):
    assert cli("stats", made.folder, "--out", tmp_path).status == 0
    row = (tmp_path / "depth.csv").read_text("utf-8-sig").splitlines()[1].split(",")
    assert (row[0], int(row[5])) == (game, sum(map(len, made.multiverse.playthrough)))
