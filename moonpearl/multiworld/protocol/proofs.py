"""How our own clients show that they know a password without sending it. Archipelago's clients send it as it is."""

import hashlib
import hmac

PROOF_PREFIX = "moonpearl-proof:"


def proof_of(password: str, challenge: str) -> str:
    """The room draws a new challenge for each connection, so a proof that was overheard is of no use."""
    return PROOF_PREFIX + hmac.new(password.encode(), challenge.encode(), "sha256").hexdigest()


def shows(offered: str | None, password: str, challenge: str) -> bool:
    """Say whether a client has offered this password, or a proof of it."""
    offered = offered or ""
    wanted = proof_of(password, challenge) if offered.startswith(PROOF_PREFIX) else password
    return hmac.compare_digest(offered.encode(), wanted.encode())


def page_key(password: str) -> str:
    """Opens the room's page, and logs nobody in."""
    return hashlib.sha256(f"moonpearl page:{password}".encode()).hexdigest()[:32]
