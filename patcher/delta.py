"""Patches of a finished ROM: BPS, and our own and Archipelago's zips of a manifest and a bsdiff4."""

import bz2
import hashlib
import io
import struct
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

import bsdiff4
import msgspec

from moonpearl.model.errors import BadInput, refuse_newer
from moonpearl.model.files import MIB
from moonpearl.model.storage import JSON_ERRORS
from moonpearl.model.zips import zipped
from moonpearl.patcher.bps import MAGIC as BPS_MAGIC
from moonpearl.patcher.bps import Bps, encode_bps
from moonpearl.patcher.roms import LARGEST_ROM, unzip

T = TypeVar("T")

SHARE_FORMAT = 1
_NEWEST_ARCHIPELAGO = 7
_OUR_MANIFEST = "moonpearl.json"
_THEIR_MANIFEST = "archipelago.json"
_DELTA = "delta.bsdiff4"
_ONLY_PROCEDURE = [["apply_bsdiff4", [_DELTA]]]
_BSDIFF_HEADER = struct.Struct("<8s3Q")
_LARGEST_CONTROL = 24 * MIB


class ShareManifest(msgspec.Struct):
    format: int
    game: str
    seed_id: Annotated[str, msgspec.Meta(pattern=r"\A[0-9A-Za-z_-]{1,15}\Z")]
    source_sha256: str
    """Of the game's source ROMs, end to end."""
    result_sha256: str


class ArchipelagoManifest(msgspec.Struct):
    game: str
    """The game's name in the Archipelago protocol."""
    base_checksum: str
    player_name: str = ""
    server: str = ""
    procedure: list[Any] | None = None


class _Versions(msgspec.Struct):
    format: int = 0
    compatible_version: int = 0


@dataclass(frozen=True)
class Delta:
    source: str
    manifest: ShareManifest | ArchipelagoManifest | None
    """None for another tool's BPS."""
    changes: bytes | Bps
    """As bytes, a bsdiff4."""

    def fits(self, roms: Sequence[bytes]) -> bool:
        base, manifest = b"".join(roms), self.manifest
        if isinstance(manifest, ShareManifest):
            return _sha256(base) == manifest.source_sha256
        if isinstance(manifest, ArchipelagoManifest):
            return hashlib.md5(base, usedforsecurity=False).hexdigest() == manifest.base_checksum.lower()
        return isinstance(self.changes, Bps) and self.changes.fits(base)

    def apply(self, roms: Sequence[bytes]) -> bytes:
        if not self.fits(roms):
            raise BadInput(f"{self.source} was made from another release of the game. Ask for one that fits your ROM.")
        base = b"".join(roms)
        if isinstance(self.changes, Bps):
            try:
                result = self.changes.apply(base)
            except ValueError as error:
                raise _damaged(self.source, str(error)) from error
        else:
            result = apply_bsdiff(base, self.changes, self.source)
        if isinstance(self.manifest, ShareManifest) and _sha256(result) != self.manifest.result_sha256:
            raise _damaged(self.source, "the ROM that it gives has the wrong SHA-256")
        return result


def encode_share(game: str, seed_id: str, roms: Sequence[bytes], image: bytes, *, as_bps: bool = False) -> bytes:
    base = b"".join(roms)
    manifest = msgspec.json.encode(ShareManifest(SHARE_FORMAT, game, seed_id, _sha256(base), _sha256(image)))
    if as_bps:
        return encode_bps(base, image, manifest)
    return zipped({_OUR_MANIFEST: manifest, _DELTA: bsdiff4.diff(base, image)})


def _decode_bps(data: bytes, source: str) -> Delta:
    try:
        changes = Bps.decode(data)
    except ValueError as error:
        raise _damaged(source, str(error)) from error
    try:
        manifest = msgspec.json.decode(changes.metadata, type=ShareManifest)
    except JSON_ERRORS:
        return Delta(source, None, changes)
    refuse_newer(source, manifest.format, SHARE_FORMAT)
    return Delta(source, manifest, changes)


def decode_delta(data: bytes, source: str) -> Delta:
    if data.startswith(BPS_MAGIC):
        return _decode_bps(data, source)
    members = {name: body for name, body in unzip(data, source) if name in (_OUR_MANIFEST, _THEIR_MANIFEST, _DELTA)}
    manifest: ShareManifest | ArchipelagoManifest
    if _OUR_MANIFEST in members:
        refuse_newer(source, _decode(members[_OUR_MANIFEST], _Versions, source).format, SHARE_FORMAT)
        manifest = _decode(members[_OUR_MANIFEST], ShareManifest, source)
    elif _THEIR_MANIFEST in members:
        refuse_newer(
            source, _decode(members[_THEIR_MANIFEST], _Versions, source).compatible_version, _NEWEST_ARCHIPELAGO
        )
        manifest = _decode(members[_THEIR_MANIFEST], ArchipelagoManifest, source)
        if manifest.procedure not in (None, _ONLY_PROCEDURE):
            raise BadInput(f"{source} needs steps other than one bsdiff4 patch. Apply it with Archipelago.")
    else:
        raise BadInput(
            f"{source} is a zip with no patch in it. If it has the players' files, unpack it and take your .pearl."
        )
    if _DELTA not in members:
        raise _damaged(source, f"it has no {_DELTA}")
    return Delta(source, manifest, members[_DELTA])


def apply_bsdiff(base: bytes, patch: bytes, source: str) -> bytes:
    try:
        _check_sizes(patch)
        return bytes(bsdiff4.patch(base, patch))
    except (ValueError, OSError, EOFError, OverflowError, struct.error) as error:
        raise _damaged(source, str(error)) from error


def _check_sizes(patch: bytes) -> None:
    """bsdiff4 itself unpacks and allocates whatever a patch asks for."""
    _, control_size, difference_size, result_size = _BSDIFF_HEADER.unpack_from(patch)
    if result_size > LARGEST_ROM:
        raise ValueError(f"it gives more than {LARGEST_ROM // MIB} MiB, the limit for a ROM")
    stream = io.BytesIO(patch[_BSDIFF_HEADER.size :])
    for size, limit in ((control_size, _LARGEST_CONTROL), (difference_size, result_size), (-1, result_size)):
        with bz2.open(io.BytesIO(stream.read(size))) as block:
            if len(block.read(limit + 1)) > limit:
                raise ValueError("it unpacks to more than the ROM that it gives")


def _decode(data: bytes, shape: type[T], source: str) -> T:
    try:
        return msgspec.json.decode(data, type=shape)
    except JSON_ERRORS as error:
        raise _damaged(source, str(error)) from error


def _damaged(source: str, fault: str) -> BadInput:
    return BadInput(f"{source} is damaged: {fault}. Get a fresh copy.")


def _sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
