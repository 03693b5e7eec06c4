import pytest

from moonpearl.model.storage import read_pearl, read_seed
from moonpearl.seeds.seed_folder import write_seed
from tests.support.seeds import generated


@pytest.fixture
def folder(tmp_path):
    write_seed(generated(players=2), tmp_path)
    (tmp_path / "room.sqlite").touch()
    return tmp_path


def test_one_player_turns_hints_off_and_on_and_nothing_else_changes(cli, folder):
    before, others = read_seed(folder / "seed.json"), (folder / "Player1.pearl").read_bytes()
    done = cli("amend", folder, "--player", "player2", "--set", "hints=off")
    assert done.status == 0, done.err
    pearl = read_pearl(folder / "Player2.pearl")
    assert (pearl.seed_id, pearl.world.placements, pearl.world.hints) == (before.id, before.worlds[1].placements, [])
    assert (folder / "Player1.pearl").read_bytes() == others
    assert cli("amend", folder, "--player", "player2", "--set", "hints=on").status == 0
    assert len(read_pearl(folder / "Player2.pearl").world.hints) == len(before.worlds[1].hints) > 0
    assert cli("verify", folder).status == 0


@pytest.mark.parametrize("change", ["entrances=crossed", "swords=swordless", "hints=random"])
def test_a_setting_that_moves_items_is_refused(cli, folder, change):
    before = (folder / "seed.json").read_bytes()
    refused = cli("amend", folder, "--player", "Player1", "--set", change)
    assert (refused.status, "a new seed" in refused.err) == (2, True)
    assert (folder / "seed.json").read_bytes() == before
