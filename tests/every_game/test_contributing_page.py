import re
import shlex

from tests.support.needs import ROOT

PAGE = (ROOT / "docs" / "contributing.md").read_text(encoding="utf-8")


def test_the_walk_through_runs_and_links_every_file_of_the_example(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    outcomes = [cli(*shlex.split(line)) for line in re.findall(r"^python examples/try_it.py (.*)", PAGE, re.MULTILINE)]
    assert [outcome.status for outcome in outcomes] == [0] * 4
    assert "Signpost: Seek the" in outcomes[-1].out
    files = {path.relative_to(ROOT).as_posix() for path in ROOT.glob("examples/*/lantern/*.*")}
    assert set(re.findall(r"\]\(\.\./(examples/.*?)\)", PAGE)) == files
