"""Every figure and table of OoTMM's Random Settings guide, asked of the shipped table."""

import base64
import json
import zlib
from collections import Counter
from fractions import Fraction
from itertools import pairwise, product
from math import sqrt

import pytest

from moonpearl.generator.tables.handover import encode_string
from moonpearl.generator.tables.questions import ask
from moonpearl.seeds.tables import load_table, roll_table

TABLE = load_table("ootmm")
COINS = [
    "eggShuffle", "shuffleGerudoCard", "shuffleMerchantsOot", "shuffleMerchantsMm", "shuffleFrogsRupeesOot",
    "divingGameRupeeShuffle", "pondFishShuffle", "fairyFountainFairyShuffleOot", "fairyFountainFairyShuffleMm",
]  # fmt: skip
SOULS = [f"souls{kind}{game}" for kind in ("Enemy", "Boss", "Npc", "Animal", "Misc") for game in ("Oot", "Mm")]
KEY_MODES = ["ownDungeon", "anywhere", "removed"]


def chance(terms, given=""):
    return ask(TABLE, terms.split(), given.split()).probability


def percent(terms, given="", digits=1):
    return float(round(chance(terms, given) * 100, digits))


def grid(first, rows, second, columns, given=""):
    return [[percent(f"{first}={row} {second}={column}", given) for column in columns] for row in rows]


@pytest.mark.parametrize(
    ("key", "given", "figures"),
    [
        ("goal", "", "both 10/16 triforce 3/16 triforce3 3/16"),
        ("logic", "", "allLocations 2/3 beatable 1/3 none 0"),
        ("itemPool", "", "normal 10/15 plentiful 2/15 scarce 2/15 minimal 1/15"),
        ("shuffleOcarinasOot", "", "true 0.7"),
        ("shuffleMasterSword", "", "true 0.4"),
        ("songs", "", "songLocations 0.6 anywhere 0.4"),
        *((coin, "", "true 1/2") for coin in COINS),
        ("housesSkulltulaTokens", "", "cross 0"),
        ("mapCompassShuffle", "", "ownDungeon 10/29 anywhere 7/29 starting 7/29 removed 5/29"),
        ("tingleShuffle", "", "vanilla 10/29 anywhere 7/29 starting 7/29 removed 5/29"),
        ("smallKeyShuffleHideout", "", "vanilla 0"),
        ("smallKeyShuffleHideout", "smallKeyShuffleOot=anywhere", "anywhere 24/34 ownDungeon 10/34"),
        ("smallKeyShuffleHideout", "smallKeyShuffleOot=ownDungeon", "anywhere 7/34 ownDungeon 27/34"),
        ("smallKeyShuffleHideout", "smallKeyShuffleOot=removed", "anywhere 7/34 ownDungeon 27/34"),
        ("ganonBossKey", "goal!=both", "removed 1"),
        ("skeletonKeyOot", "smallKeyShuffleOot=removed", "true 0"),
        ("skeletonKeyMm", "smallKeyShuffleMm=removed", "true 0"),
        ("sharedSkeletonKey", "skeletonKeyOot=true skeletonKeyMm=true", "true 1/2"),
        ("silverRupeeShuffle", "", "vanilla 0.15 ownDungeon 0.5 anywhere 0.35"),
        ("townFairyShuffle", "", "anywhere 5/12"),
        ("strayFairyOtherShuffle", "", "anywhere 7/21 vanilla 3/21 ownDungeon 5/21 starting 3/21 removed 3/21"),
        ("strayFairyChestShuffle", "strayFairyOtherShuffle=removed", "starting 27/42 anywhere 7/42 vanilla 3/42"),
        ("strayFairyRewardCount", "", "0 1/16 15 1/16 16 0"),
    ],
)
def test_one_setting(key, given, figures):
    words = figures.split()
    assert [chance(f"{key}={value}", given) for value in words[::2]] == [Fraction(word) for word in words[1::2]]


def test_triforce_counts():
    assert ask(TABLE, ["triforcePieces"], ["goal=triforce"]).rows == {(str(n),): Fraction(1, 49) for n in range(2, 51)}
    for pieces in 2, 17, 50:
        rows = ask(TABLE, ["triforceGoal"], [f"triforcePieces={pieces}"]).rows
        assert rows == {(str(n),): Fraction(1, pieces) for n in range(1, pieces + 1)}
    assert chance("goal=triforce", "triforceGoal=1..50") == 1


def test_shuffles_are_independent():
    terms = [f"{key}=true" for key in [*COINS, "shuffleOcarinasOot", "shuffleMasterSword"]] + ["songs=anywhere"]
    assert chance(" ".join(terms)) == Fraction(7 * 4 * 4, 1000 * 2**9)


@pytest.mark.parametrize(
    ("stem", "given"),
    [
        ("scrubShuffle", ""),
        ("cowShuffle", ""),
        ("skeletonKey", "smallKeyShuffleOot!=removed smallKeyShuffleMm!=removed"),
    ],
)
def test_grouped_pairs(stem, given):
    for oot, mm in product(("true", "false"), repeat=2):
        assert chance(f"{stem}Oot={oot} {stem}Mm={mm}", given) == Fraction(3 if oot == mm else 1, 8)
    for (known, other), value in product([("Oot", "Mm"), ("Mm", "Oot")], ("true", "false")):
        assert chance(f"{stem}{other}={value}", f"{given} {stem}{known}={value}") == Fraction(3, 4)


def test_token_table():
    oot, mm = ["none", "dungeons", "overworld", "all"], ["none", "all"]
    cells = grid("goldSkulltulaTokens", oot, "housesSkulltulaTokens", mm)
    assert cells == [[38.7, 5.5], [8.2, 3.3], [8.2, 3.3], [5.5, 27.2]]
    assert [percent(f"goldSkulltulaTokens={value}") for value in oot] == [44.2, 11.5, 11.5, 32.7]
    assert [percent(f"housesSkulltulaTokens={value}") for value in mm] == [60.7, 39.3]


@pytest.mark.parametrize("stem", ["smallKeyShuffle", "bossKeyShuffle"])
def test_key_tables(stem):
    assert grid(f"{stem}Oot", KEY_MODES, f"{stem}Mm", KEY_MODES) == [
        [33.1, 8.3, 4.1],
        [8.3, 24.8, 3.3],
        [4.1, 3.3, 10.7],
    ]
    for known, other in ("Oot", "Mm"), ("Mm", "Oot"):
        assert [chance(f"{stem}{known}={mode}") * 11 for mode in KEY_MODES] == [5, 4, 2]
        assert [percent(f"{stem}{other}={mode}", f"{stem}{known}={mode}") for mode in KEY_MODES] == [72.7, 68.2, 59.1]


def test_ganons_key_table():
    modes = ["removed", "vanilla", "anywhere", "ganon"]
    assert grid("bossKeyShuffleOot", KEY_MODES, "ganonBossKey", modes, "goal=both") == [
        [8.4, 4.2, 5.9, 26.9],
        [6.7, 3.4, 22.9, 3.4],
        [12.5, 1.7, 2.4, 1.7],
    ]
    assert [percent(f"ganonBossKey={mode}", "goal=both", 2) for mode in modes] == [27.61, 9.26, 31.14, 31.99]
    matches = zip(["ganon", "anywhere", "removed"], KEY_MODES, strict=True)
    figures = [percent(f"ganonBossKey={ganon}", f"goal=both bossKeyShuffleOot={boss}") for ganon, boss in matches]
    assert figures == [59.3, 63.0, 68.5]


def test_shared_skeleton_key():
    assert percent("sharedSkeletonKey=true") == 13.9


def test_bombchus():
    modes = ["free", "bombBag", "bagFirst", "bagSeparate"]
    for (known, other), seen, asked in product([("Oot", "Mm"), ("Mm", "Oot")], modes, modes):
        assert chance(f"bombchuBehavior{known}={seen}") == Fraction(1, 4)
        matched = chance(f"bombchuBehavior{other}={asked}", f"bombchuBehavior{known}={seen}")
        assert matched == Fraction(5 if seen == asked else 1, 8)


def test_souls():
    rows = ask(TABLE, SOULS).rows
    alone = Fraction(1, 2) / 2**10
    assert rows.pop(("true",) * 10) == rows.pop(("false",) * 10) == Fraction(1, 4) + alone
    assert list(rows.values()) == [alone] * 1022


def test_a_hundred_thousand_rolls_agree_with_the_odds():
    count = 100_000
    rolls = roll_table(TABLE, 1, count)
    columns = zip(*(tuple(map(roll.get, TABLE.settings)) for roll in rolls), strict=True)
    drawn = dict(zip(TABLE.settings, columns, strict=True))
    linked = [
        ("ganonBossKey", "bossKeyShuffleOot", "goal"),
        ("smallKeyShuffleHideout", "smallKeyShuffleOot", "skeletonKeyOot"),
        ("strayFairyOtherShuffle", "strayFairyChestShuffle", "townFairyShuffle"),
    ]
    for keys in [*pairwise(TABLE.settings), *linked]:
        seen = Counter(zip(*(drawn[key] for key in keys), strict=True))
        expected = {tuple(map(json.loads, case)): float(p) * count for case, p in ask(TABLE, keys).rows.items()}
        assert seen.keys() <= expected.keys(), keys
        freedom = len(expected) - 1
        chi_square = sum((seen[case] - mean) ** 2 / mean for case, mean in expected.items())
        # Wilson and Hilferty's cube root makes chi-square nearly normal.
        sigmas = ((chi_square / freedom) ** (1 / 3) - 1 + 2 / (9 * freedom)) / sqrt(2 / (9 * freedom))
        assert sigmas < 4, keys


def imported(string):
    assert string.startswith("v2.") and "=" not in string
    return json.loads(zlib.decompress(base64.urlsafe_b64decode(string[3:] + "=="), -15))


def test_a_settings_string_decodes_to_its_roll(cli):
    arguments = "roll", "ootmm", "--seed", 5, "--count", 20
    rolls = json.loads(cli(*arguments, "--json").out)
    assert len(rolls) == 20
    assert [imported(line) for line in cli(*arguments, "--string").out.split()] == rolls
    assert imported(cli("roll", "ootmm", "--seed", 5).out.split()[-1]) == rolls[0]
    assert not {"tricks", "scrubs", "_skeletonOot"} & rolls[0].keys()


MINE = {"tricks": ["OOT_LENS", "GLITCH_OOT_MEGAFLIP"], "junkLocations": ["MM Moon"], "hintImportance": True}


@pytest.mark.parametrize(
    "text",
    [
        "Tricks: [OOT_LENS, GLITCH_OOT_MEGAFLIP]\njunk locations: [MM Moon]\nhintImportance: yes\ngoal: majora",
        json.dumps(MINE | {"goal": "majora"}),
        encode_string(MINE | {"goal": "majora", "doorOfTime": "open"}, "v2.") + "\r\n",
    ],
)
def test_unrolled_settings_pass_through(cli, tmp_path, text):
    (path := tmp_path / "mine.txt").write_text(text)
    outcome = cli("roll", "ootmm", "--seed", 5, "--keep", path, "--string")
    assert imported(outcome.out.strip()) == next(roll_table(TABLE, 5)) | MINE
    assert "not kept" in outcome.err and "goal" in outcome.err


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("trciks: []", "mine.txt:1: 'trciks' is not a setting that passes through. Did you mean 'tricks'?"),
        (encode_string(MINE, "v2.")[:-9], "damaged or cut short"),
        ("v2.é", "damaged"),
        pytest.param(encode_string({"tricks": " " * 2**21}, "v2."), "1 MiB", id="large"),
    ],
)
def test_a_bad_file_to_keep(cli, tmp_path, text, words):
    (path := tmp_path / "mine.txt").write_text(text, encoding="utf-8")
    outcome = cli("roll", "ootmm", "--keep", path)
    assert (outcome.status, outcome.out) == (2, "")
    assert words in outcome.err


def test_odds_command(cli):
    outcome = cli("odds", "OoTMM", "scrubshuffleoot=on", "scrubShuffleMm=Yes", "--json")
    assert json.loads(outcome.out) == {"probability": "3/8"}
    assert cli("odds", "ootmm", "Small Key Shuffle MM=Own Dungeon").out.startswith("5/11 ")
    question = "odds", "ootmm", "smallKeyShuffleMm", "--given", "smallKeyShuffleOot=anywhere"
    row = json.loads(cli(*question, "--json").out)["rows"][1]
    assert row == {"values": {"smallKeyShuffleMm": "anywhere"}, "probability": "15/22"}
    assert cli(*question).out.splitlines()[2].split() == ["anywhere", "15/22", "68.18%"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("odds ootm goal", "Did you mean 'ootmm'?"),
        ("odds ootmm", "The keys are goal, "),
        ("odds ootmm gaol=both", "Did you mean 'goal'?"),
        ("odds ootmm goal=boht", "Did you mean 'both'?"),
        ("odds ootmm triforceGoal=many", "a whole number"),
        ("odds ootmm goal --given logic", "KEY=VALUE"),
        ("odds ootmm logic --given goal=both --given triforcePieces=5", "probability zero"),
        ("odds ootmm goal triforceGoal triforcePieces", "3,000 rows"),
        ("roll ootmm --count 0", "from 1 to"),
        ("roll absent.yaml", "Cannot read"),
    ],
)
def test_bad_questions(cli, arguments, words):
    outcome = cli(*arguments.split())
    assert (outcome.status, outcome.out) == (2, "")
    assert words in outcome.err
