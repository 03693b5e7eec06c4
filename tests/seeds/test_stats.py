"""Figures of seeds of the example game that are small enough to work out on paper."""

import csv
import json
from xml.etree import ElementTree

import pytest

from tests.support.example_game import example_added

SHORT = {"Porch": "Lantern", "Garden": "Rope", "Cellar Shelf": "Key"}
LONG = {"Cellar Shelf": "Rope", "Attic Beam": "Lantern", "Hall Vault": "Apple", "Cellar Crate": "Key"}
LOCATIONS = ["Porch", "Garden", "Well", "Cellar Shelf", "Cellar Crate", "Attic Trunk", "Attic Beam"]
LOCATIONS += ["Hall Table", "Hall Vault"]


@pytest.fixture(autouse=True)
def with_the_example():
    with example_added():
        yield


def write(folder, items, hints=(), name="Ann"):
    world = {
        "slot": 1,
        "name": name,
        "game": "lantern",
        "settings": {},
        "placements": {location: {"item": items.get(location, "Coin"), "owner": 1} for location in LOCATIONS},
        "hints": [{"spot": spot, "kind": kind, "text": "", "claim": claim} for spot, kind, claim in hints],
    }
    folder.mkdir(parents=True)
    (folder / "seed.json").write_text(json.dumps({"format": 1, "id": "A", "worlds": [world]}))


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return [",".join(row[1:]) for row in csv.reader(file)]


def test_every_figure_of_two_seeds(cli, tmp_path):
    hints = [
        ("Signpost", "item", {"location": "Attic Beam", "item": "Lantern"}),
        ("Hall Table", "item", {"area": "Cellar", "item": "Rope"}),
        ("Signpost", "item", {"location": "Porch", "also": [{"location": "Cellar Crate"}]}),
        ("Signpost", "item", {"location": "Porch", "item": "Coin"}),
        ("Signpost", "<area>", {"area": "Hall"}),
        ("Off the map", "<area>", {"area": "Attic", "count": 1}),
        ("Signpost", "door", {"entrance": "West Door", "target": "Cellar"}),
        ("Signpost", "door", {}),
    ]
    write(tmp_path / "10", LONG, hints, name="=1+1")
    write(tmp_path / "9", SHORT)
    write(tmp_path / ".0123.partial", SHORT)
    said = cli("stats", tmp_path, "--jobs", 1).out
    assert "Lantern Keep: 2 worlds\n  Spheres before the goal: median 2, from 1 to 3" in said
    assert "50% lead to a needed item, and 25% rule a place out" in said

    out = tmp_path / "stats"
    assert rows(out / "depth.csv") == [
        "seed,slot,player,spheres,playthrough_items,open_at_start,open_by_goal,locations",
        "9,1,Ann,1,3,3,3,9",
        "10,1,'=1+1,3,3,3,7,9",
    ]
    assert {"Cellar,Cellar Shelf,2,1.0,1.0,1.0", "Attic,Attic Beam,2,0.5,0.5,2.0", "Hall,Hall Vault,2,0.0,0.0,3.0"} < {
        *rows(out / "locations.csv")
    }
    assert [row for row in rows(out / "items.csv") if "Rope" in row] == [
        "lantern,Rope,Cellar,Cellar Shelf,1,0.5",
        "lantern,Rope,Village,Garden,1,0.5",
    ]
    assert rows(out / "hints.csv") == [
        "kind,hints,leads,optional,rules_out,entrance,other,in_time",
        "<area>,2,0.5,0.0,0.5,0.0,0.0,",
        "door,2,0.0,0.0,0.0,0.5,0.5,",
        "item,4,0.75,0.0,0.25,0.0,0.0,0.6667",
    ]
    texts = ["".join(text.itertext()) for text in ElementTree.parse(out / "chart.svg").iterfind(".//{*}text")]
    assert {"Lantern Keep: 2 worlds", "<area> 1.0", "75%"} < set(texts)
    assert texts[-8:] == ["Cellar", "100%", "Attic", "50%", "Village", "50%", "Hall", "0%"]


def test_the_files_do_not_depend_on_the_number_of_processes(cli, tmp_path):
    cli("generate", "--game", "golden_sun", "--players", 2, "--count", 3, "--jobs", 1, "--out", tmp_path)
    for jobs in (1, 2):
        assert "6 worlds" in cli("stats", tmp_path, "--jobs", jobs, "--out", tmp_path / f"by-{jobs}").out
    one, two = ({path.name: path.read_bytes() for path in (tmp_path / f"by-{jobs}").iterdir()} for jobs in (1, 2))
    assert one == two
    assert "already exists" in cli("stats", tmp_path, "--out", tmp_path / "by-1").err


def test_a_folder_with_no_seed_or_a_broken_one_is_named(cli, tmp_path):
    assert "holds no seed.json" in cli("stats", tmp_path).err
    write(tmp_path / "1", {"Well": "Rope", "Porch": "Lantern", "Garden": "Key"})
    refused = cli("stats", tmp_path)
    assert (refused.status, (tmp_path / "stats").exists()) == (2, False)
    assert f"{tmp_path / '1' / 'seed.json'} is damaged or cannot be won" in refused.err


def test_a_hint_of_progression_that_the_playthrough_skips_is_optional(cli, tmp_path):
    write(tmp_path / "1", SHORT | {"Hall Vault": "Rope"}, [("Signpost", "item", {"location": "Hall Vault"})])
    cli("stats", tmp_path)
    assert rows(tmp_path / "stats" / "hints.csv")[1] == "item,1,0.0,1.0,0.0,0.0,0.0,"
