"""Packs a zip, and unpacks one that anyone may have made."""

import io
import zipfile
import zlib
from collections.abc import Iterator, Mapping

from moonpearl.model.errors import BadInput
from moonpearl.model.files import MIB

MOST_MEMBERS = 10_000
_LISTED_MEMBER = b"PK\x01\x02"
_BOUNDED_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
"""With the others, Python unpacks all that it reads, whatever size the member claims."""
_ERRORS = (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, OverflowError, ValueError)


def members_of(data: bytes, source: str, largest: int) -> Iterator[tuple[str, bytes]]:
    """Yield each file of an archive, largest first. None may pass `largest` bytes."""
    remedy = "Get a fresh copy, or unpack it yourself and pass the one file."
    if data.count(_LISTED_MEMBER) > MOST_MEMBERS:
        raise BadInput(f"{source} passes the limit of {MOST_MEMBERS:,} files in a zip. {remedy}")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = sorted((m for m in archive.infolist() if m.filename[-1:] != "/"), key=lambda m: -m.file_size)
            if members and (members[0].file_size > largest or sum(m.file_size for m in members) > 4 * largest):
                raise BadInput(
                    f"{source} unpacks to more than the limit of {largest // MIB} MiB for one file "
                    f"or {4 * largest // MIB} MiB in all. {remedy}"
                )
            for member in members:
                if member.compress_type not in _BOUNDED_METHODS:
                    raise BadInput(f"Cannot unpack {source}: it uses a method other than the usual Deflate. {remedy}")
                with archive.open(member) as file:
                    yield member.filename, file.read(member.file_size)
    except _ERRORS as error:
        raise BadInput(f"Cannot unpack {source} ({str(error)[:200]}). {remedy}") from error


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Return a zip that is the same bytes on every machine."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            member = zipfile.ZipInfo(name)
            member.create_system, member.external_attr = 3, 0o644 << 16
            archive.writestr(member, data)
    return buffer.getvalue()
