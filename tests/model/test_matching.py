import pytest

from moonpearl.model.matching import NameIndex

NAMES = NameIndex(
    ["Pegasus Boots", "Bombos", "Bombs (3)", "Bombs (10)", "Zelda's Letter", "Room 1 10", "Room 11 0", "Cape"],
    {"Magic Cape": "Cape", "Sword": "Progressive Sword"},
)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("boots", "Pegasus Boots"),
        ("pegasus-boot", "Pegasus Boots"),
        ("PegasusBoots", "Pegasus Boots"),
        ("zeldas letter", "Zelda's Letter"),
        ("Zelda\N{RIGHT SINGLE QUOTATION MARK}s Letter", "Zelda's Letter"),
        ("bombs 3", "Bombs (3)"),
        ("room 1 10", "Room 1 10"),
        ("magic cape", "Cape"),
        ("bombs", None),
        ("sword", None),
        ("", None),
        ("()", None),
    ],
)
def test_a_name_is_found_only_if_one_fits(typed, meant):
    assert NAMES.find(typed) == meant


def test_only_what_is_close_is_suggested():
    assert NAMES.suggestion("bombs") == " Did you mean 'Bombs (3)' or 'Bombs (10)'?"
    assert NAMES.suggestion("Pegasos Boots") == " Did you mean 'Pegasus Boots'?"
    assert NAMES.suggestion("quantity") == NAMES.suggestion("") == ""
    assert NameIndex(["items", "locations"]).advice("none") == " The choices are items and locations."
