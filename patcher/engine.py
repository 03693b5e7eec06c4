"""Gets a game's pinned engine files: from the user's paths, from the cache, or by download."""

import hashlib
import http.client
import ssl
import urllib.request
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from moonpearl.model.errors import BadInput, certificate_remedy
from moonpearl.model.files import MIB, read_limited, write_whole
from moonpearl.model.folders import cache_folder
from moonpearl.model.progress import Progress, no_progress
from moonpearl.model.remedies import Give

LARGEST_ENGINE = 128 * MIB
_TIMEOUT_SECONDS = 20


@dataclass(frozen=True)
class EngineFile:
    name: str
    """A relative path with forward slashes. In a folder, the file is looked for by its last part."""
    sha256: str
    urls: tuple[str, ...]
    """Tried in turn."""

    @property
    def file_name(self) -> str:
        return self.name.rpartition("/")[2]

    @property
    def cached(self) -> Path:
        return cache_folder() / "engines" / f"{self.sha256[:16]}-{self.file_name}"

    def accept(self, data: bytes) -> bytes | None:
        """Return the pinned bytes, if `data` is them. Git on Windows may have changed a text file's line ends."""
        forms = (data, data.replace(b"\r\n", b"\n"))
        return next((form for form in forms if hashlib.sha256(form).hexdigest() == self.sha256), None)


class DownloadFailed(BadInput):
    """Says why in a few words. The caller adds the remedy."""


def download(url: str, progress: Progress = no_progress) -> bytes:
    data = bytearray()
    try:
        with urllib.request.urlopen(url, timeout=_TIMEOUT_SECONDS) as response:
            total = response.length or 0
            while chunk := response.read(1 << 16):
                data += chunk
                if max(total, len(data)) > LARGEST_ENGINE:
                    raise DownloadFailed(f"it is larger than {LARGEST_ENGINE // MIB} MiB")
                progress("Downloading the engine", len(data), total)
    except (OSError, ValueError, http.client.HTTPException) as error:  # ValueError is for a misspelt proxy.
        reason = getattr(error, "reason", None) or error
        if isinstance(reason, ssl.SSLCertVerificationError):
            reason = f"its certificate is not trusted.{certificate_remedy()}".rstrip(".")
        raise DownloadFailed(str(reason)) from error
    return bytes(data)


def fetch_engine(
    files: Sequence[EngineFile], given: Sequence[Path] = (), progress: Progress = no_progress
) -> dict[str, bytes]:
    """Return each file's checked bytes by name. With `given` files or folders, nothing is downloaded."""
    found = _from_paths(files, given)
    for file in files:
        cached = file.accept(read_limited(file.cached, LARGEST_ENGINE, "engine")) if file.cached.is_file() else None
        if cached is not None:
            found[file.name] = cached
            continue
        if file.name not in found:
            if given:
                raise _not_at_hand(f"The engine that you gave does not hold the pinned {file.name}.", files, file)
            found[file.name] = _download_pinned(files, file, progress)
        _keep(file, found[file.name])
    return found


def _keep(file: EngineFile, data: bytes) -> None:
    try:
        write_whole(file.cached, data, force=True)
    except BadInput:
        # A cache that cannot be written costs only another download.
        return


def _from_paths(files: Sequence[EngineFile], given: Sequence[Path]) -> dict[str, bytes]:
    found: dict[str, bytes] = {}
    for path in given:
        inside = [match for file in files for match in path.rglob(file.file_name)] if path.is_dir() else [path]
        contents = [read_limited(candidate, LARGEST_ENGINE, "engine") for candidate in inside]
        held = {file.name: data for file in files for content in contents if (data := file.accept(content))}
        if not held:
            wanted = next((file for file in files if file.file_name == path.name), files[0])
            raise _not_at_hand(
                f"{path} is not the pinned engine: it holds no {wanted.file_name} with the SHA-256 {wanted.sha256}.",
                files,
                wanted,
            )
        found |= held
    return found


def _download_pinned(files: Sequence[EngineFile], file: EngineFile, progress: Progress) -> bytes:
    reasons = []
    for url in file.urls:
        try:
            if (data := file.accept(download(url, progress))) is not None:
                return data
            reasons.append("the download is corrupt: its SHA-256 is not the pinned one")
        except DownloadFailed as error:
            reasons.append(str(error))
    raise _not_at_hand(f"Cannot download the engine ({'; '.join(dict.fromkeys(reasons))}).", files, file)


def _not_at_hand(cause: str, files: Sequence[EngineFile], file: EngineFile) -> BadInput:
    if len(files) == 1:
        return BadInput(
            f"{cause} Get {file.urls[0]} yourself.", Give("engine", "FILE", when="With that saved"), field="engine"
        )
    urls = "\n".join(each.urls[0] for each in files)
    return BadInput(f"{cause} Save these in one folder:\n{urls}", Give("engine", "FOLDER"), field="engine")
