"""Writes many tables at once, and checks them."""

from moonpearl.patcher.game import expect_same
from moonpearl.rom_layouts.table import Image, Writes


def write_tables(image: bytearray, writes: Writes) -> None:
    for table, value in writes.items():
        table.write(image, value)


def expect_tables(image: Image, writes: Writes) -> None:
    """Catch a table that another has overwritten."""
    labels = {table: f"{table.name} at {table.offset:#x}" for table in writes}
    expect_same(
        "tables",
        {labels[table]: value for table, value in writes.items()},
        {labels[table]: table.read(image) for table in writes},
    )
