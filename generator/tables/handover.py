"""Rolls for another program: what passes through from the user's file, and the settings string that it imports."""

import base64
import json
import zlib
from pathlib import Path

from moonpearl.generator.settings import nodes
from moonpearl.generator.settings.nodes import LARGEST_FILE, Mistakes, Text, shown
from moonpearl.generator.settings.values import plain_data, run_together
from moonpearl.generator.tables.table import Table
from moonpearl.model.errors import BadInput
from moonpearl.model.remedies import LeaveOut
from moonpearl.model.seed import Settings

_RAW_DEFLATE = -15


def encode_string(settings: Settings, prefix: str) -> str:
    packed = zlib.compress(json.dumps(settings, separators=(",", ":")).encode(), wbits=_RAW_DEFLATE)
    return prefix + base64.urlsafe_b64encode(packed).decode().rstrip("=")


def decode_string(string: str, prefix: str, place: str) -> Settings:
    inflater = zlib.decompressobj(_RAW_DEFLATE)
    try:
        data = inflater.decompress(base64.urlsafe_b64decode(string.removeprefix(prefix) + "=="), LARGEST_FILE)
        if inflater.unconsumed_tail:
            raise BadInput(f"{place}: the settings string holds more than the limit of 1 MiB. Is it the right one?")
        settings = json.loads(data)
    except (ValueError, zlib.error, RecursionError):
        settings = None
    if not (inflater.eof and isinstance(settings, dict)):
        raise BadInput(f"{place}: the settings string is damaged or cut short. Copy it again.")
    return settings


def read_kept(table: Table, path: Path) -> tuple[Settings, list[str]]:
    """Return the settings that pass through from a YAML or JSON file or a saved settings string, and notices."""
    if not table.keeps:
        raise BadInput(
            f"The table {table.source} lists no `keeps`, so nothing passes through it.", LeaveOut("keep"), field="keep"
        )
    root = nodes.parse_file(path, "settings file")
    kept: Settings = {}
    if isinstance(root, Text) and table.string_prefix and root.text.startswith(table.string_prefix):
        # The other program wrote this, so a key that is unknown here is no slip of the user's.
        exported = decode_string(root.text, table.string_prefix, root.place)
        kept = {key: value for key, value in exported.items() if key in table.keeps}
        dropped = [key for key in exported if key not in kept]
    else:
        mistakes = Mistakes()
        names = {run_together(name): name for name in (*table.settings, *table.keeps)}
        dropped = []
        for word, (key, value) in mistakes.by_key(root, "the settings").items():
            name = names.get(run_together(word))
            if name is None:
                nearest = mistakes.nearest(key.text, table.keeps)
                mistakes.add(key.place, f"{shown(key)} is not a setting that passes through.{nearest}")
            elif name in kept:
                mistakes.add(key.place, f"{name} is repeated. Keep one.")
            elif name not in table.keeps:
                dropped.append(name)
            elif not (isinstance(value, Text) and value.is_empty):
                kept[name] = plain_data(value, name, mistakes)
        mistakes.raise_any()
    return kept, [f"These are rolled or reset, not kept from {path}: {', '.join(dropped)}."] if dropped else []
