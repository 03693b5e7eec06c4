"""Build the app for this system, as dist/Moonpearl and a zip of it: python app/build.py"""

import platform
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
DIST = CHECKOUT / "dist"
APP = DIST / "Moonpearl"
SYSTEMS = {"win32": "windows", "darwin": "macos", "linux": "linux"}
NOTICES = """
import importlib.metadata, pathlib, sys, sysconfig
for package in sorted(importlib.metadata.distributions(), key=lambda package: package.name.lower()):
    for file in package.files or ():
        if ".dist-info/" in file.as_posix() and file.name.upper().startswith(("LICEN", "COPYING", "NOTICE")):
            print(f"==== {package.name} {package.version}", file.read_text("utf-8"), sep="\\n")
for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
    for file in pathlib.Path(folder).glob("LICENSE*.txt"):
        print("==== Python", file.read_text("utf-8"), sep="\\n")
"""


def run(*command: object) -> bytes:
    return subprocess.run(list(map(str, command)), check=True, stdout=subprocess.PIPE).stdout


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        # An environment of its own holds nothing but what the app needs.
        venv.create(name, with_pip=True)
        python = Path(name, "Scripts" if sys.platform == "win32" else "bin", "python")
        # setuptools would pack what an earlier build left there, though its source is gone.
        shutil.rmtree(CHECKOUT / "build", ignore_errors=True)
        run(python, "-m", "pip", "install", "--quiet", "--no-compile", f"{CHECKOUT}[app]")
        places = ("--distpath", DIST, "--workpath", Path(name, "work"))
        run(
            python,
            "-I",
            "-m",
            "PyInstaller",
            "--noconfirm",
            "--log-level",
            "WARN",
            *places,
            CHECKOUT / "app/moonpearl.spec",
        )
        (APP / "LICENSES.txt").write_bytes(run(python, "-I", "-X", "utf8", "-c", NOTICES))
        version = run(python, "-I", "-m", "moonpearl", "--version").split()[-1].decode()
    shutil.copytree(CHECKOUT / "docs", APP / "docs")
    shutil.copy(CHECKOUT / "README.md", APP)
    stem = DIST / f"Moonpearl-{version}-{SYSTEMS[sys.platform]}-{platform.machine().lower()}"
    archive = Path(shutil.make_archive(str(stem), "zip", DIST, APP.name))
    print(f"Wrote {archive} ({archive.stat().st_size / 1e6:.0f} MB)")


if __name__ == "__main__":
    main()
