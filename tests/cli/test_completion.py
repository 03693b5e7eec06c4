import json
import os
import select
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.needs import program


@pytest.fixture
def offered(cli, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "my file.yaml").write_text("Game: Golden Sun\nno_such_setting: 1\n")
    (tmp_path / "table.yaml").write_text('"$(boom)": 1\nkey: {safe: 1, "a; b": 1, "\\e[2J": 1}\n')

    def words(line):
        monkeypatch.setenv("MOONPEARL_COMPLETE", f"moonpearl {line}")
        outcome = cli()
        assert (outcome.status, outcome.err) == (0, "")
        return [line.partition("\t")[0] for line in outcome.out.splitlines()]

    return words


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("gen", ["generate"]),
        ("--ver", ["--version"]),
        ("generate --pres", ["--preset"]),
        ("options gol", ["golden_sun"]),
        ("generate --race --game=al", ["--game=alttp"]),
        ("generate --game alttp --preset cross", ["crosskeys"]),
        ("generate --game golden-sun --preset cross", []),
        ("generate --set item_shuf", ["item_shuffle="]),
        ("generate 'my file.yaml' --set shi", ["ship="]),
        ("generate my\\ file.yaml --set 'Ship=F", ["Ship=from_start"]),
        ("generate --random-settings alttp-daily --set hint", ["hints="]),
        ("generate --random-settings oo", ["oot"]),
        ("roll oo", ["oot", "ootmm"]),
        ("odds ootmm goal --given logic=", ["logic=allLocations", "logic=beatable"]),
        ("odds ootmm --given itemp", ["itemPool="]),
        ("odds table.yaml ", ["key"]),
        ("odds table.yaml key=", ["key=safe"]),
        ("patch a.pearl --heart-b", ["--heart-beep"]),
        ("patch a.pearl --heart-color g", ["green"]),
        ("completion z", ["zsh"]),
        ("generate --out ", []),
        ("odds absent.yaml ", []),
        ("nothing \\", []),
    ],
)
def test_what_is_offered(offered, line, words):
    assert offered(line) == words


TYPED = [
    ("gen\t--game gol\t--set shi\tfr\t", "generate --game golden_sun --set ship=from_start"),
    ("generate ann\t--game=al\t--preset cross\t", "generate ann.yaml --game=alttp --preset crosskeys"),
]
SHELLS = {
    "bash": (["--norc", "-i"], 'eval "$(moonpearl completion bash)"'),
    "zsh": (["-f", "-i"], 'eval "$(moonpearl completion zsh)"'),
    "fish": (["--no-config", "-i"], "moonpearl completion fish | source"),
}


@pytest.fixture
def home(tmp_path):
    (tmp_path / "ann.yaml").touch()
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    places = dict.fromkeys(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"], str(tmp_path))
    return {"cwd": tmp_path, "env": os.environ | places | {"PATH": path, "TERM": "dumb"}}


@pytest.mark.skipif(sys.platform != "linux", reason="the shells are driven through a Linux terminal")
@pytest.mark.parametrize("shell", SHELLS)
def test_tab_in_a_real_shell(shell, home):
    flags, set_up = SHELLS[shell]
    keyboard, terminal = os.openpty()
    command = [program("setsid"), "--ctty", program(shell), *flags]
    # Ctrl-A goes to the start of the finished line, to have it written to a file rather than run.
    lines = [set_up, *(f"moonpearl {keys}\x01echo >>typed " for keys, _ in TYPED), "exit"]
    with subprocess.Popen(command, stdin=terminal, stdout=terminal, stderr=terminal, **home) as process:
        os.write(keyboard, "".join(f"{line}\n" for line in ["bindkey -e" * (shell == "zsh"), *lines]).encode())
        for _ in range(2400):
            while select.select([keyboard], [], [], 0.05)[0]:
                os.read(keyboard, 4096)
            if process.poll() is not None:
                break
        process.kill()
    os.close(keyboard)
    os.close(terminal)
    assert (home["cwd"] / "typed").read_text().splitlines() == [f"moonpearl {line}" for _, line in TYPED]


@pytest.mark.skipif(not shutil.which("pwsh"), reason="PowerShell is not installed, and Debian has no package of it")
def test_tab_in_powershell(home):
    lines = ["gen", "generate --game golden_sun --set ship=fr", "generate --game golden_sun --set shi", "generate ann"]
    script = f"""
        moonpearl completion powershell | Out-String | Invoke-Expression
        foreach ($line in ('{json.dumps([*lines, "completion "])}' | ConvertFrom-Json)) {{
            (TabExpansion2 "cd .; moonpearl $line" ($line.Length + 16)).CompletionMatches[0].CompletionText
        }}
    """
    (path := home["cwd"] / "tab.ps1").write_text(script)
    found = subprocess.run(["pwsh", "-NoProfile", "-File", path], capture_output=True, text=True, check=True, **home)
    assert found.stdout.split() == ["generate", "ship=from_start", "ship=", f".{os.sep}ann.yaml", "bash"]
