"""A room's passwords, and whom each lets in."""

import hmac
import json
import secrets
from collections.abc import Iterable
from functools import cache

from moonpearl.multiworld.room_file import RoomFile


class Access:
    """Every password but the shared one is drawn from a secret in the room's file, and changes with the shared one."""

    def __init__(self, file: RoomFile, slots: Iterable[int], own_links_only: bool) -> None:
        self._file = file
        self._slots = list(slots)
        self.own_links_only = own_links_only
        """As in a race: the shared password shows the room's page, and logs nobody in."""
        if "secret" not in file.settings:
            file.put_setting("secret", secrets.token_hex(32))
        self._derived = cache(self._derive)

    def _derive(self, password: str | None, purpose: object) -> str:
        label = json.dumps([password, purpose]).encode()
        return hmac.new(str(self._file.settings["secret"]).encode(), label, "sha256").hexdigest()[:20]

    @property
    def password(self) -> str | None:
        """Without one, programs on this machine get in freely."""
        return self._file.password

    @property
    def shared_password(self) -> str:
        """What a page from another site needs, even where local programs need nothing."""
        return self.password or self._derived(None, "shared")

    @property
    def moderator_password(self) -> str:
        return self._derived(self.password, "moderator")

    def slot_password(self, slot: int) -> str:
        return self._derived(self.password, slot)

    def slot_passwords(self) -> dict[int, str]:
        return {slot: self.slot_password(slot) for slot in self._slots}

    def needs_password(self, is_local: bool) -> bool:
        return self.password is not None or not is_local
