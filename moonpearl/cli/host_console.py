"""`moonpearl host` at a terminal: the join link, the feed, and the commands that the host types."""

import asyncio
from pathlib import Path

from moonpearl.cli.terminal import Terminal
from moonpearl.cli.wording import worded
from moonpearl.client.status import counted
from moonpearl.model.errors import BadInput, MoonpearlError
from moonpearl.model.seed import Seed
from moonpearl.model.text import loose
from moonpearl.multiworld.chat import status_report
from moonpearl.multiworld.room import Room, pick_name
from moonpearl.multiworld.rules import Rules
from moonpearl.rooms.hosting import HostedFolder, Listening, host_folder, host_room, room_names
from moonpearl.seeds.stored_seeds import SEED_FILE

_COMMANDS = {
    "status": "how far everyone is",
    "send PLAYER: ITEM": "give a player an item",
    "release PLAYER": "send out everything in a player's world",
    "void PLAYER: LOCATION": "take back a false check whose item has not been delivered",
    "say TEXT": "speak to everyone",
}
_USAGES = {usage.split()[0]: usage for usage in _COMMANDS}
HELP = "\n".join(f"{usage:<23}{meaning}" for usage, meaning in _COMMANDS.items())
FOLDER_HELP = """\
rooms                  every room's join link
ROOM: COMMAND          one of these, in that room:"""


def obey(room: Room, line: str) -> str:
    """Carry out one typed command, and return its answer."""
    word, _, rest = line.strip().removeprefix("/").partition(" ")
    command = word.casefold()
    if command in ("help", ""):
        return HELP
    if command not in _USAGES:
        raise BadInput(f"There is no command {word[:60]!r}. Ctrl-C stops the host, and the commands are:\n{HELP}")
    # No player's name has a colon.
    player, _, thing = (part.strip() for part in rest.partition(":"))
    if command == "status":
        return status_report(room.progress())
    if command == "say" and rest:
        room.say(rest)
    elif command == "release" and player:
        room.release_player(player)
    elif command == "send" and thing:
        room.send_item(player, thing)
    elif command == "void" and thing:
        room.void_check(player, thing)
    else:
        raise BadInput(f"Nothing was done. Write it as `{_USAGES[command]}`.")
    return "Done."


def _advice(listening: Listening) -> str:
    if not listening.public:
        return "Only this machine can join. For others, see --bind and --address."
    return "The link holds the password: give it to your players alone."


async def serve_room(terminal: Terminal, seed: Seed, room_file: Path, listening: Listening, rules: Rules) -> None:
    async with host_room(seed, room_file, listening, rules) as hosted:
        room = hosted.room
        checks = sum(player.checked for player in room.progress())
        kind = "race room" if room.race else "room"
        start = f"Resumed the {kind}, with {counted(checks, 'check')} made," if room.resumed else f"Began a new {kind}"
        terminal.show(f"{start} for seed {seed.id} in {room_file}.")
        terminal.show(f"Join with: moonpearl play {hosted.link}")
        terminal.show(f"{_advice(listening)} Type help for commands. Ctrl-C stops the room, and nothing is lost.")
        room.listeners.append(lambda line: terminal.show(line.text))
        terminal.on_typed(lambda line: terminal.show(obey(room, line)))
        await hosted.wait()


async def _list_rooms(terminal: Terminal, hosted: HostedFolder) -> None:
    for name in hosted.names():
        was_loaded = name in hosted.shelf.loaded
        if room := hosted.shelf.room(name):
            state = "open" if was_loaded else "resumed" if room.resumed else "new"
            terminal.show(f"{name} ({state}): {hosted.link(name, room)}")
            if not was_loaded:
                hosted.shelf.unload(name)
        await asyncio.sleep(0)


async def serve_folder(terminal: Terminal, folder: Path, listening: Listening, rules: Rules, advice: bool) -> None:
    if not room_names(folder):
        raise BadInput(f"Neither {folder} nor any folder in it holds a {SEED_FILE}. Run `moonpearl generate` first.")

    def on_trouble(name: str, error: MoonpearlError) -> None:
        terminal.show(f"{name} is not being served: {worded(error.message)}")

    listing_wanted = asyncio.Event()

    def on_typed(line: str) -> None:
        name, colon, command = line.partition(":")
        if line.casefold() == "rooms":
            listing_wanted.set()
        elif line.split()[0].casefold() in _USAGES and loose(name) not in map(loose, hosted.names()):
            terminal.show(f"Name the room first, as in `ROOM: {line}`. Type rooms for their names.")
        elif not colon:
            terminal.show(f"{FOLDER_HELP}\n{HELP}")
        elif room := hosted.shelf.room(pick_name(name, hosted.names(), "room")):
            terminal.show(obey(room, command))

    async with host_folder(folder, on_trouble, listening, rules, advice=advice) as hosted:
        terminal.on_typed(on_typed)
        while True:
            await _list_rooms(terminal, hosted)
            terminal.show(f"Serving every room in {folder.resolve()}. {_advice(listening)} Type help for commands.")
            await listing_wanted.wait()
            listing_wanted.clear()
