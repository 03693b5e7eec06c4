"""Gets OoT Randomizer, checks it, and has it build a base image in a process of its own."""

import contextlib
import hashlib
import io
import json
import os
import re
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from importlib import resources
from pathlib import Path
from typing import Any

from moonpearl.model.errors import BadInput, CheckFailed
from moonpearl.model.files import read_limited, write_whole
from moonpearl.model.folders import cache_folder
from moonpearl.model.progress import Progress
from moonpearl.model.remedies import Give
from moonpearl.patcher.engine import LARGEST_ENGINE, DownloadFailed, download
from moonpearl.patcher.roms import unzip
from moonpearl.rom_layouts.oot.container import LARGEST_IMAGE

Files = dict[str, bytes]

_SCRIPT = "OoTRandomizer.py"
_OUR_SCRIPT = "engine_script.py"
_USERS_FOLDERS = ("Music", "Models", "Presets", "Voices")
# Only these files are hashed, and only they are copied to where the engine runs. That leaves out its compiled
# programs, what its users add, and the ROM that it keeps from an earlier run and prefers to the one it is given.
_USED = re.compile(rf"\w+\.py|data/(?!(?:{'|'.join(_USERS_FOLDERS)})/|generated/settings_list)(?:\w[\w ]*/)*\w[\w .-]*")
# The engine pads this sample with zeros to the length of each of Link's cries, and zeros are silence.
_SILENT_VOICE = {"data/Voices/SilentVoiceSFX.bin": b""}
_TEXT = (".py", ".json", ".txt", ".md")
_TIMEOUT_SECONDS = 600


@dataclass(frozen=True)
class Pin:
    title: str
    url: str
    digest: str
    """Of the unpacked files, because the host does not promise the same bytes for an archive."""

    @property
    def cached(self) -> Path:
        return cache_folder() / "engines" / f"{self.digest[:16]}-ootr.zip"


OOTR_8_2 = Pin(
    "OoT Randomizer 8.2",
    "https://github.com/OoTRandomizer/OoT-Randomizer/archive/56d08e8934d1617d3ecbd36891023bd160c2f015.zip",
    "56e1a3ef09afe18c55aa0e057d361a75bd535526007ed5a9c21a38ff80a940df",
)


def digest(files: Files) -> str:
    listing = "".join(f"{hashlib.sha256(files[name]).hexdigest()}  {name}\n" for name in sorted(files))
    return hashlib.sha256(listing.encode()).hexdigest()


def _with_unix_lines(files: Iterable[tuple[str, bytes]]) -> Files:
    """Git on Windows may have changed the line ends."""
    return {name: data.replace(b"\r\n", b"\n") if name.endswith(_TEXT) else data for name, data in files}


def _from_archive(archive: bytes, source: str) -> Files:
    members = dict(unzip(archive, source))
    root = min((name for name in members if name.endswith(_SCRIPT)), key=len, default="").removesuffix(_SCRIPT)
    inside = ((name.removeprefix(root), data) for name, data in members.items() if name.startswith(root))
    return _with_unix_lines((name, data) for name, data in inside if _USED.fullmatch(name))


def read_engine(path: Path) -> Files:
    """Return the files that we use from a folder or a zip, unchecked."""
    if not path.is_dir():
        return _from_archive(read_limited(path, LARGEST_ENGINE, "engine"), str(path))
    root = next((script.parent for script in [*path.glob(_SCRIPT), *path.glob(f"*/{_SCRIPT}")]), None)
    if root is None:
        return {}
    paths = {file.relative_to(root).as_posix(): file for file in [*root.glob("*.py"), *root.glob("data/**/*")]}
    return _with_unix_lines(
        (name, read_limited(file, LARGEST_ENGINE, "engine"))
        for name, file in paths.items()
        if _USED.fullmatch(name) and file.is_file()
    )


def get_engine(pin: Pin, given: Sequence[Path], progress: Progress) -> Files:
    """Return the pinned files: from the user's paths, from the cache, or by download."""
    where, remedy = f"Get {pin.url} yourself.", Give("engine", "FILE", when="With that saved")
    if not given:
        with contextlib.suppress(BadInput):
            if digest(files := read_engine(pin.cached)) == pin.digest:
                return files
        try:
            files = _from_archive(download(pin.url, progress), "the download")
        except BadInput as error:
            reason = str(error) if isinstance(error, DownloadFailed) else "it is not a whole zip"
            raise BadInput(f"Cannot download the engine ({reason}). {where}", remedy, field="engine") from error
        if digest(files) != pin.digest:
            raise BadInput(
                f"The downloaded engine is corrupt: its files do not have the pinned hash. {where}",
                remedy,
                field="engine",
            )
    for path in given:
        if digest(files := read_engine(path)) != pin.digest:
            raise BadInput(
                f"{path} is not an unchanged {pin.title}: its files do not have the pinned hash. {where}",
                remedy,
                field="engine",
            )
    _keep(pin, files)
    return files


def _keep(pin: Pin, files: Files) -> None:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        for name, data in files.items():
            zipped.writestr(name, data)
    # A cache that cannot be written costs only another download.
    with contextlib.suppress(BadInput):
        write_whole(pin.cached, archive.getvalue(), force=True)


def run_engine(files: Files, original: bytes, description: Mapping[str, Any]) -> bytearray:
    """Return the decompressed image that the engine makes of a decompressed ROM. It leaves nothing behind."""
    with tempfile.TemporaryDirectory(prefix="moonpearl-") as temporary:
        folder = Path(temporary)
        script, world, rom, made = (folder / name for name in (_OUR_SCRIPT, "world.json", "original.z64", "base.z64"))
        ours = {_OUR_SCRIPT: (resources.files(__package__) / _OUR_SCRIPT).read_bytes()}
        for name, data in (ours | _SILENT_VOICE | files).items():
            write_whole(folder / name, data)
        write_whole(rom, original.ljust(LARGEST_IMAGE, b"\0"))
        write_whole(world, json.dumps(description).encode())
        _run(script, world, rom, made)
        return bytearray(read_limited(made, LARGEST_IMAGE, "ROM"))


def _python() -> list[str]:
    """The app has no Python to call, and brings a program of its own that runs one script."""
    if getattr(sys, "frozen", False):
        return [str(Path(sys.executable).with_stem("moonpearl-engine"))]
    return [sys.executable, "-B", "-S"]


def _run(script: Path, *arguments: Path) -> None:
    # The engine needs only the standard library, so it is kept from installed packages and from PYTHONPATH.
    command = [*_python(), str(script), *map(str, arguments)]
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    try:
        result = subprocess.run(
            command,
            cwd=script.parent,
            env=environment | {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_TIMEOUT_SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired as error:
        raise _failure(f"it was still running after {_TIMEOUT_SECONDS // 60} minutes") from error
    if result.returncode:
        # The cause follows a traceback's last frame, which is indented.
        cause = re.split(r"(?m)^  .*\n", result.stderr)[-1]
        raise _failure(" ".join(cause.split()) or f"it ended with status {result.returncode}")


def _failure(cause: str) -> CheckFailed:
    return CheckFailed(
        f"The engine could not build this world, so nothing was written. Please report this, with the .pearl file. "
        f"Its reason: {cause[-600:]}"
    )
