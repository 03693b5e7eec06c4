"""Seals a race's seed and spoilers under a key that only the organiser has."""

import hashlib
from collections.abc import Mapping
from pathlib import Path

import msgspec
from nacl.exceptions import CryptoError
from nacl.secret import SecretBox
from nacl.utils import random

from moonpearl.model.errors import BadInput, CheckFailed
from moonpearl.model.files import read_limited
from moonpearl.model.folders import race_key_path
from moonpearl.model.remedies import Give
from moonpearl.model.seed import FORMAT, Seed
from moonpearl.model.storage import LARGEST_SEED, SealedSeed, decode_seed, read_sealed
from moonpearl.model.zips import members_of, zipped

_CONTENTS = ("seed.json", "spoiler.txt", "spoiler.html")


def seal(seed_id: str, files: Mapping[str, bytes]) -> tuple[bytes, bytes, str]:
    """Return the sealed file, the key file and the commitment."""
    key = random(SecretBox.KEY_SIZE)
    commitment = hashlib.sha256(files["seed.json"]).hexdigest()
    box = bytes(SecretBox(key).encrypt(zipped(files)))
    return (
        msgspec.json.encode(SealedSeed(FORMAT, seed_id, commitment, box)) + b"\n",
        f"{key.hex()}\n".encode(),
        commitment,
    )


def _read_key(path: Path) -> SecretBox:
    try:
        return SecretBox(bytes.fromhex(read_limited(path, 1 << 10, "race key").decode("utf-8-sig")))
    except ValueError as error:
        raise BadInput(f"{path} is damaged or is not a race key, which is 64 hexadecimal digits.") from error


def open_files(path: Path, key_path: Path | None = None, commitment: str | None = None) -> dict[str, bytes]:
    """Return the sealed files, having checked the seed against the commitment given, or else the one beside it."""
    sealed = read_sealed(path)
    if not sealed.id.isalnum():
        raise BadInput(f"{path} is damaged: its id is not letters and digits. Get a fresh copy.")
    if key_path is None:
        key_path = race_key_path(sealed.id)
        if not key_path.exists():
            raise BadInput(
                f"The race {sealed.id} is sealed, and its key is not on this computer.", Give("key"), field="key"
            )
    elif key_path.is_dir():
        key_path = next(key_path.glob(f"*{sealed.id}.key"), key_path / f"{sealed.id}.key")
    try:
        archive = _read_key(key_path).decrypt(sealed.box)
    except CryptoError as error:
        raise BadInput(
            f"{key_path} does not open {path}: it is another race's key, or one of them is damaged."
        ) from error
    files = dict(sorted(member for member in members_of(archive, str(path), LARGEST_SEED) if member[0] in _CONTENTS))
    if "seed.json" not in files:
        raise BadInput(f"{path} is damaged: there is no seed in it. Get a fresh copy.")
    promised = (commitment or sealed.commitment).strip().lower()
    if (found := hashlib.sha256(files["seed.json"]).hexdigest()) != promised:
        raise CheckFailed(f"The sealed seed has the hash {found}, but the commitment is {promised[:64]}.")
    return files


def open_seed(path: Path, key_path: Path | None = None) -> Seed:
    return decode_seed(open_files(path, key_path)["seed.json"], str(path))
