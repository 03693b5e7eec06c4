import yaml

from tests.support.importer import archipelago, mystery


def written(path, data, encoding="utf-8"):
    path.write_text(yaml.safe_dump(data), encoding=encoding, newline="\r\n")
    return path


def test_import_then_generate_and_a_folder_as_it_is(cli, tmp_path):
    (tmp_path / "players").mkdir()
    source = written(tmp_path / "players" / "ann.yaml", archipelago(goal="pedestal"), "utf-8-sig")
    written(tmp_path / "players" / "bob.yml", {"game": "golden_sun", "name": "Bob"})
    outcome = cli("import", source, "--out", tmp_path / "ours.yaml")
    assert outcome.status == 0 and "moonpearl generate" in outcome.out
    assert "goal: pedestal" in (tmp_path / "ours.yaml").read_text()
    assert cli("generate", tmp_path / "players", "--set", "world=retro", "--out", tmp_path / "run").status == 0
    assert {path.stem for path in (tmp_path / "run").glob("*.pearl")} == {"Ann", "Bob"}


def test_a_refusal_is_status_2_and_says_how_to_go_on(cli, tmp_path):
    source, out = written(tmp_path / "ann.yaml", archipelago(pot_shuffle=True)), tmp_path / "ours.yaml"
    for command in ("import", source, "--out", out), ("generate", source, "--out", tmp_path / "run"):
        outcome = cli(*command)
        assert outcome.status == 2 and "pot_shuffle" in outcome.err and "--lenient" in outcome.err
    assert "pot_shuffle" in cli("import", source, "--lenient", "--out", out).out
    assert cli("import", source, "--lenient", "--out", out).status == 2


def test_an_unknown_format_is_told_the_formats(cli, tmp_path):
    outcome = cli("import", written(tmp_path / "list.yaml", {"milk": 1}), "--out", tmp_path / "ours.yaml")
    assert outcome.status == 2 and all(tool in outcome.err for tool in ("Archipelago", "OoT Randomizer", "alttpr.com"))


def test_odds_answers_for_imported_weights(cli, tmp_path):
    cli("import", written(tmp_path / "weights.yaml", mystery()), "--out", tmp_path / "table.yaml")
    assert cli("odds", tmp_path / "table.yaml", "goal=pedestal", "--json").out.count('"1/4"') == 1
