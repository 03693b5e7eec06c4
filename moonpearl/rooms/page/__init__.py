"""A room's own web page: players, progress, hints, finishes, and each player's file and instructions."""

import base64
import hmac
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from http import HTTPStatus
from pathlib import Path
from typing import cast
from urllib.parse import quote, urlencode

import jinja2

from moonpearl.model.storage import encode_pearl
from moonpearl.multiworld.clock import duration
from moonpearl.multiworld.protocol.proofs import page_key
from moonpearl.multiworld.results import results_csv, results_in
from moonpearl.multiworld.room import Room
from moonpearl.multiworld.server import PageRequest, PageResponse
from moonpearl.rooms.links import RoomLinks
from moonpearl.rooms.opening import GameFacts
from moonpearl.seeds.instructions import patch_arguments, roms_needed

_ASSETS = {"page.css": "text/css", "page.js": "text/javascript"}
_MOST_HINTS_SHOWN = 500


@dataclass(frozen=True)
class _Visitor:
    slot: int | None = None
    """Whose own link they have."""
    key: str = ""


@cache
def _templates() -> jinja2.Environment:
    loader = jinja2.FileSystemLoader(Path(__file__).parent)
    return jinja2.Environment(loader=loader, autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True)


def _offered_key(request: PageRequest) -> str:
    """A join link that is given to a web client as it is carries its password as HTTP's own."""
    scheme, _, credentials = request.authorization.partition(" ")
    if "key" not in request.query and scheme.lower() == "basic":
        with suppress(ValueError):
            return page_key(base64.b64decode(credentials).decode().partition(":")[2])
    return request.query.get("key", "")


def _visitor(room: Room, request: PageRequest) -> _Visitor | None:
    access, key = room.access, _offered_key(request)
    owners: dict[str, int | None] = {password: slot for slot, password in access.slot_passwords().items()}
    for password, slot in {**owners, access.shared_password: None, access.moderator_password: None}.items():
        if hmac.compare_digest(key.encode(), page_key(password).encode()):
            return _Visitor(slot, key)
    return None if access.needs_password(request.is_local) else _Visitor()


def _own_slots(room: Room, visitor: _Visitor) -> list[int]:
    """Return the slots whose files this visitor may have. In a race, a rival's would show what lies in their world."""
    if visitor.slot is not None:
        return [visitor.slot]
    return [] if room.access.own_links_only else list(room.slots)


def _html(template: str, status: HTTPStatus, **context: object) -> PageResponse:
    return PageResponse(_templates().get_template(template).render(context).encode(), "text/html", status)


def _download(room: Room, visitor: _Visitor, wanted: str) -> PageResponse:
    if wanted == "results":
        return PageResponse(results_csv(results_in(room.file.settings)), "text/csv", name=f"{room.seed_id}-results.csv")
    for slot in _own_slots(room, visitor):
        if wanted == str(slot):
            pearl = cast(GameFacts, room.facts).pearl(slot)
            return PageResponse(encode_pearl(pearl), "application/octet-stream", name=f"{pearl.world.name}.pearl")
    return PageResponse(b"That file is not for this link.\n", "text/plain", HTTPStatus.FORBIDDEN)


def respond(room: Room, links: RoomLinks, request: PageRequest) -> PageResponse:
    """Every part is asked for by the query, so that the page works behind a proxy at any path."""
    if (asset := request.query.get("asset")) in _ASSETS:
        return PageResponse(Path(__file__).with_name(asset).read_bytes(), _ASSETS[asset])
    visitor = _visitor(room, request)
    if visitor is None:
        return _html("locked.html", HTTPStatus.FORBIDDEN, was_tried="key" in request.query)
    if "file" in request.query:
        return _download(room, visitor, request.query["file"])
    pearls = {slot: cast(GameFacts, room.facts).pearl(slot) for slot in _own_slots(room, visitor)}
    players = sorted(room.progress(), key=lambda player: (not player.finished, player.seconds or 0))
    own = None if visitor.slot is None else room.slots[visitor.slot]
    address = links.address
    user = quote(own.name, safe="") if own else ""
    return _html(
        "room.html",
        HTTPStatus.OK,
        room=room,
        own=own,
        players=players,
        hints=room.hints.named(own if room.access.own_links_only else None)[-_MOST_HINTS_SHOWN:],
        pearls=pearls,
        needs_password=own is not None or room.access.password is not None,
        before_password=f"{address.scheme}://{user}:",
        after_password="@" + address.address.partition("://")[2],
        address=address.address,
        file_link=lambda wanted: "?" + urlencode({"file": wanted, "key": visitor.key}),
        duration=duration,
        patch_arguments=patch_arguments,
        roms_needed=roms_needed,
    )
