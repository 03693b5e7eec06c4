import re
import string
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from moonpearl.model.golden_sun.hints import claim_in, wording
from moonpearl.model.seed import Claim, Hint, Pearl, Player, World
from moonpearl.patcher.golden_sun.dialogue import hint_wordings
from moonpearl.patcher.golden_sun.typesetting import running_text, typeset
from moonpearl.rom_layouts.golden_sun.text import Text, write_trees

PRINTABLE = "".join(map(chr, range(0x7F)))


def trees(followers):
    image = bytearray(0xB0000)
    write_trees(image, followers)
    return Text(image)


ANYTHING = trees(dict.fromkeys(PRINTABLE, PRINTABLE))
# As in prose: capitals start words, q needs u, and boxes end after a full stop.
PROSE = trees(
    dict.fromkeys("\0\1\3 ", string.ascii_letters)
    | dict.fromkeys(string.ascii_letters, string.ascii_lowercase + " \3.,'")
    | {"q": "u", "Q": "u", ".": ".\1\2", ",": " \3", "'": "s", "\2": "\0"}
)


def said(text, name, item="Hookshot", area="Madra"):
    claim = Claim(location="Madra - Elixir", item=item, area=area, owner=2)
    hint = Hint("Akafubu", "item", wording("Akafubu", "item", claim, lambda slot: name))
    players = [Player(1, "Ann", "golden_sun"), Player(2, name, "alttp")]
    pearl = Pearl(seed_id="X", world=World(1, "Ann", "golden_sun", {}), players=players)
    return running_text(next(filter(None, (typeset(text, words) for words in hint_wordings(hint, pearl)))))


@pytest.mark.parametrize(
    ("name", "item", "expected"),
    [
        ("Bob", "Hookshot", "Look for Bob's Hookshot in Madra."),
        ("xXBOBXx", "Hookshot", "Look for Xxbobxx's Hookshot in Madra."),
        ("Zoë", "Hookshot", "Look for Zoe's Hookshot in Madra."),
        ("Iraqi7", "Hookshot", "Look for player two's Hookshot in Madra."),
        ("太郎", "Hookshot", "Look for player two's Hookshot in Madra."),
        ("Bob", "Big Key (Ice Palace)", "Look for Bob's key item in Madra."),
        ("B0b", "Big Key (Ice Palace)", "Look for player two's key item in Madra."),
    ],
)
def test_a_hint_keeps_all_that_the_trees_can_spell(name, item, expected):
    assert said(PROSE, name, item) == expected


def test_a_name_is_never_a_control_code():
    assert said(ANYTHING, "B\x1e\x02b") == "Look for player two's Hookshot in Madra."


@given(st.lists(st.from_regex(r"[a-pr-z]{1,20}", fullmatch=True), min_size=1, max_size=12))
def test_words_fit_their_boxes_and_survive(words):
    message = " ".join(words) + "."
    line = typeset(PROSE, message)
    assert running_text(line) == message
    assert all(PROSE.can_code(before + after) for before, after in pairwise(line))
    assert all(len(row) <= 26 for row in re.split("[\1\2\3]", line))
    assert all(box.count("\3") < 3 for box in line.split("\1"))


def test_what_does_not_fit_is_not_laid_out():
    assert typeset(ANYTHING, "x" * 27) is None
    assert typeset(ANYTHING, "word " * 70) is None


@pytest.mark.parametrize("name", ["Bob", "Shaman", "a in b", "your"])
@pytest.mark.parametrize("item", ["Shaman's Rod", "Sand"])
@pytest.mark.parametrize("where", [{}, {"owner": 3}, {"world": 3}])
def test_a_claim_is_recovered_from_its_words(name, item, where):
    claim, names = Claim(item=item, area="Air's Rock", **where), {2: "Cy", 3: name}
    assert claim_in(wording("Akafubu", "item", claim, names.get), names) == claim
