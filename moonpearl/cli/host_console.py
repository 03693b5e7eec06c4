"""`moonpearl host` at a terminal: the links, the feed, and the commands that the host types."""

import asyncio
from collections.abc import Iterator, Sequence
from pathlib import Path

from moonpearl.cli.terminal import Terminal
from moonpearl.cli.wording import worded
from moonpearl.model.errors import BadInput, MoonpearlError, pick_name
from moonpearl.model.seed import Seed
from moonpearl.model.text import counted, loose
from moonpearl.multiworld import controls
from moonpearl.multiworld.moderation import in_chat
from moonpearl.multiworld.protocol.names import Line
from moonpearl.multiworld.rules import RuleChanges
from moonpearl.rooms.hosting import HostedFolder, host_folder, host_room, room_names
from moonpearl.rooms.links import RoomLinks, page_of
from moonpearl.rooms.listening import Endpoint, Listening
from moonpearl.seeds.stored_seeds import SEED_FILE

_HELP = f"{controls.HELP}\n{'links':<23}each player's own link, and the moderator's\nCtrl-C stops the host."
_FOLDER_HELP = """\
rooms                  every room's join link
ROOM: COMMAND          one of these, in that room, or with * in all:"""


def _own_links(links: RoomLinks) -> Iterator[str]:
    for name, link in links.each_own().items():
        yield f"  {name}: {link}"
        yield f"    page: {page_of(link)}"


def _obey(links: RoomLinks, line: str) -> str:
    command = line.strip().removeprefix("/").casefold()
    if command in ("help", ""):
        return _HELP
    if command == "links":
        moderator = f"For a moderator: moonpearl moderate {links.moderator}"
        return "\n".join(["Each of these works for its player alone:", *_own_links(links), moderator])
    try:
        return controls.obey(links.room, line)
    except BadInput as refusal:
        return refusal.message.worded(in_chat)


def _who_can_join(endpoint: Endpoint) -> str:
    if not endpoint.public:
        return "Only this machine can join. For others, see --bind and --address."
    return "A link holds a password: give it to its players alone."


def _invitation(links: RoomLinks) -> Iterator[str]:
    access = links.room.access
    if access.own_links_only:
        yield f"The room is at {links.address.address} and each racer joins with their own link:"
        yield from _own_links(links)
        yield f"The page for spectators: {page_of(links.shared)}"
        return
    yield f"Join with: moonpearl play {links.shared}"
    yield f"The room's page: {page_of(links.shared)}"
    if access.password is None:
        yield f"A tracker on a web site needs the password {access.shared_password}"


async def serve_room(
    terminal: Terminal, seed: Seed, room_file: Path, listening: Listening, rules: RuleChanges, racers: Sequence[str]
) -> None:
    async with host_room(seed, room_file, listening, rules, racers) as hosted:
        room = hosted.room
        checks, kind = counted(sum(player.checked for player in room.progress()), "check"), "race " if room.race else ""
        start = f"Resumed the {kind}room, with {checks} made," if room.file.resumed else f"Began a new {kind}room"
        terminal.show(f"{start} for seed {seed.id} in {room_file}.")
        for line in [*_invitation(hosted.links), *hosted.changes]:
            terminal.show(line)
        terminal.show(f"{_who_can_join(hosted.endpoint)} Type help for commands. Ctrl-C stops it, and nothing is lost.")
        room.listeners.append(terminal.show_line)
        terminal.on_typed(lambda line: terminal.show(_obey(hosted.links, line)))
        await hosted.wait()


async def _list_rooms(terminal: Terminal, hosted: HostedFolder) -> None:
    for name in hosted.names():
        was_loaded = name in hosted.rooms.loaded
        if room := hosted.rooms.room(name):
            state = "open" if was_loaded else "resumed" if room.file.resumed else "new"
            links = hosted.links(name, room)
            if room.access.own_links_only:
                lines = [f"{name} ({state}): {links.address.address}", *_own_links(links)]
            else:
                lines = [f"{name} ({state}): {links.shared}"]
            terminal.show("\n".join([*lines, *(f"  {change}" for change in hosted.changes[name])]))
            if not was_loaded:
                hosted.rooms.unload(name)
        await asyncio.sleep(0)


async def serve_folder(
    terminal: Terminal,
    folder: Path,
    listening: Listening,
    rules: RuleChanges,
    keys: Path | None,
    racers: Sequence[Sequence[str]],
) -> None:
    if not room_names(folder):
        raise BadInput(f"Neither {folder} nor any folder in it holds a {SEED_FILE}. Run `moonpearl generate` first.")

    def on_trouble(name: str, error: MoonpearlError) -> None:
        terminal.show(f"{name} is not being served: {worded(error.message)}")

    def on_line(name: str, line: Line) -> None:
        if line.kind == "Goal":
            terminal.show(f"{name}: {line.text}")

    listing_wanted = asyncio.Event()

    def on_typed(line: str) -> None:
        name, colon, command = line.partition(":")
        if line.casefold() == "rooms":
            listing_wanted.set()
        elif line.split()[0].casefold() in controls.USAGES and loose(name) not in map(loose, hosted.names()):
            terminal.show(f"Name the room first, as in `ROOM: {line}`. Type rooms for their names.")
        elif not colon:
            terminal.show(f"{_FOLDER_HELP}\n{_HELP}")
        elif name.strip() == "*":
            for each in hosted.names():
                if room := hosted.rooms.room(each):
                    terminal.show(f"{each}: {_obey(hosted.links(each, room), command)}")
        else:
            name = pick_name(name, hosted.names(), "room", in_full=True)
            if room := hosted.rooms.room(name):
                terminal.show(_obey(hosted.links(name, room), command))

    async with host_folder(folder, on_trouble, listening, rules, keys=keys, racers=racers, on_line=on_line) as hosted:
        terminal.on_typed(on_typed)
        while True:
            await _list_rooms(terminal, hosted)
            who = _who_can_join(hosted.endpoint)
            terminal.show(f"Serving every room in {folder.resolve()}. {who} Type help for commands.")
            await listing_wanted.wait()
            listing_wanted.clear()
