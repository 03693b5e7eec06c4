import pytest

from tests.support.needs import ROOT


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ([ROOT / "tests" / "samples" / "seed-1.json"], "the .pearl that has your name"),
        (["game.sfc"], "the .pearl that has your name"),
        (["cut.pearl"], "Get a fresh copy"),
        (["--quick-swap"], "Name your .pearl file or patch before --quick-swap"),
    ],
)
def test_what_is_not_a_pearl_gets_the_remedy_that_fits(cli, tmp_path, monkeypatch, arguments, complaint):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "game.sfc").write_bytes(bytes(64))
    (tmp_path / "cut.pearl").write_text('{"format": 1, "sha')
    refused = cli("patch", *arguments)
    assert (refused.status, complaint in refused.err) == (2, True)
