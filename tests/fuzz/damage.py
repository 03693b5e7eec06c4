"""Ways to damage a sound input. Each draws from a `random.Random` that hypothesis seeds.

MOONPEARL_FUZZ=100 pytest tests/fuzz runs a hundred times as many cases, and new ones each time.
"""

import copy
import os
import re
from contextlib import contextmanager

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from moonpearl.model.errors import MoonpearlError

LONGER = int(os.environ.get("MOONPEARL_FUZZ", "0"))

NUMBERS = [0, 1, 2, -1, 7, 100, 255, 256, 999, 65536, 2**31, 2**63, -(2**63), 10**30]
TEXTS = [
    *("", " ", "random", "none", "null", "off", "0", "1..0", "-5..999999999999", "1/0", "1e99", "nan", "²", "٣", "İ"),
    *("\0", "\n", "\x1b[2J", "\u202e", "😀", "{0}", "%s", "#", "@", "^", "&", "'", '"', "\\", "../x", "a" * 5000),
    "9" * 5000,
]
VALUES = [None, True, False, 0.5, 1e308, [], {}, [[]], [None], {"": {}}, *NUMBERS, *TEXTS]
MARKS = [*"{}[],:-?*&!|>#'\"\\\t\n\r=%\0\ufeff", ": ", "\n  ", "---\n", "<<", "&a ", "*a", "..", "\\ud800", "[" * 2000]
_BYTES = [b"\0", b"\xff", b"\x80", b"\x7f", b"\1", b"\xff" * 2, b"\xff" * 4, bytes(4), b"\xff" * 8, b"\xff" * 40]


def fuzz(cases):
    """Run a test on `cases` random sources, which it takes as `draw`."""
    how = settings(
        max_examples=cases * (LONGER or 1),
        derandomize=not LONGER,
        # A source's seed has no simpler form.
        phases=[Phase.generate],
        suppress_health_check=[HealthCheck.function_scoped_fixture],
    )
    return lambda test: how(given(draw=st.randoms(use_true_random=True))(test))


@contextmanager
def works_or_is_refused(refusal=MoonpearlError):
    """Fail for any exception but our own, and for one of ours that says nothing."""
    try:
        yield
    except refusal as error:
        assert " " in str(error).strip()


def overwritten(draw, data, spans=None):
    """Change a few bytes, within `spans` if given, and keep the length."""
    data = bytearray(data)
    for _ in range(draw.choice([1, 1, 2, 4, 20]) if data else 0):
        start = draw.choice(draw.choice(spans) if spans else range(len(data)))
        new = draw.choice([draw.choice(_BYTES), draw.randbytes(draw.randint(1, 4)), bytes([data[start] ^ 1])])
        data[start : start + len(new)] = new[: len(data) - start]
    return bytes(data)


def damaged_bytes(draw, data):
    start, end = sorted(draw.randint(0, len(data)) for _ in range(2))
    cuts = [data[:end], data[:start] + data[end:], data[:end] + data[start:], data[:end] + draw.randbytes(9)]
    return draw.choice(cuts) if draw.random() < 0.3 else overwritten(draw, data)


def damaged_text(draw, text):
    """Drop, repeat or replace a few words and marks."""
    tokens = re.findall(r"\w+|\s+|.", text) or [""]
    for _ in range(draw.choice([1, 1, 2, 5])):
        index = draw.randrange(len(tokens))
        kin = [token for token in tokens if token.isidentifier() == tokens[index].isidentifier() and token.strip()]
        new = draw.choice(draw.choice([kin or MARKS, kin or MARKS, MARKS, TEXTS, list(map(str, NUMBERS))]))
        tokens[index] = draw.choice([new, new, new, "", tokens[index] + new])
    return "".join(tokens)


def _leaves(data):
    if isinstance(data, dict):
        return [leaf for pair in data.items() for part in pair for leaf in _leaves(part)]
    return [leaf for part in data for leaf in _leaves(part)] if isinstance(data, list) else [data]


def damaged_data(draw, data, inside=lambda data: data):
    """Change JSON data in a few places. A new value is most often of the old one's type, to get past the decoder."""
    data = copy.deepcopy(data)
    for _ in range(draw.choice([1, 1, 2, 3])):
        parent, key, node = None, None, inside(data) if _ == 0 else data
        while node and isinstance(node, dict | list) and (parent is None or draw.random() < 0.85):
            keys = list(node) if isinstance(node, dict) else range(len(node))
            # Most of a file lies in its nested parts.
            nested = [key for key in keys if node[key] and isinstance(node[key], dict | list)]
            parent, key = node, draw.choice(nested if nested and draw.random() < 0.7 else keys)
            node = parent[key]
        if parent is not None:
            _change(draw, parent, key, draw.choice([_leaves(parent), _leaves(data), VALUES]) or VALUES)
    return data


def _change(draw, parent, key, pool):
    alike = [value for value in pool if type(value) is type(parent[key])] or VALUES
    way = draw.choice(["alike", "alike", "alike", "any", "drop", "move", "copy"])
    if way in ("alike", "any"):
        parent[key] = copy.deepcopy(draw.choice(alike if way == "alike" else VALUES))
        return
    value = copy.deepcopy(parent[key]) if way == "copy" else parent.pop(key)
    if way != "drop" and isinstance(parent, list):
        parent.append(value)
    elif way != "drop":
        parent[draw.choice([name for name in pool if isinstance(name, str)] or TEXTS)] = value
