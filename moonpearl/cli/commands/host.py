from pathlib import Path
from typing import Annotated

from typer import Argument, Option

_RELEASE = (
    "When a player may send out their world: disabled, enabled (at any time), goal (after it), "
    "auto (done at the goal) or auto-enabled. At first: auto."
)
_RACERS = "Let these players race a seed of one world. For a folder, give it once for each room, in order."


def host(
    seed: Annotated[Path, Argument(help="A seed.json, its folder, or a folder of such folders.")],
    port: Annotated[int | None, Option(min=0, max=65535, help="0 picks a free one. At first: 38281.")] = None,
    room: Annotated[Path | None, Option(help="The room's file. [default: room.sqlite beside the seed]")] = None,
    key: Annotated[Path | None, Option(help="The key that opens a sealed race, or a folder of keys.")] = None,
    racers: Annotated[list[str] | None, Option(metavar="ANN,BOB", help=_RACERS)] = None,
    bind: Annotated[str | None, Option(help="0.0.0.0 lets other machines join. At first: 127.0.0.1.")] = None,
    address: Annotated[
        str | None, Option(help='Your public name or a tunnel\'s URL, for links. "" forgets it.')
    ] = None,
    password: Annotated[str | None, Option(help="A public room without one makes one up.")] = None,
    tls_cert: Annotated[Path | None, Option(help="Serve wss:// with this PEM certificate.")] = None,
    tls_key: Annotated[Path | None, Option(help="The certificate's private key.")] = None,
    no_tls: Annotated[bool, Option("--no-tls", help="Forget the certificate that the room has.")] = False,
    release: Annotated[str | None, Option(help=_RELEASE)] = None,
    collect: Annotated[str | None, Option(help="When a player may take their items, likewise. At first: auto.")] = None,
    remaining: Annotated[
        str | None, Option(help="When !remaining answers: disabled, enabled or (at first) goal.")
    ] = None,
    hint_cost: Annotated[
        int | None, Option(min=0, max=100, help="A hint's price, in percent of one's checks. At first: 10.")
    ] = None,
    advice: Annotated[bool | None, Option(help="Let !stuck tell a player where to look next. At first: no.")] = None,
) -> None:
    """Serve a multiworld room, or a folder of them.

    A room remembers its rules and its address. A flag that is given later wins.
    """
    from moonpearl.cli.flags import refuse_together
    from moonpearl.cli.host_console import serve_folder, serve_room
    from moonpearl.cli.terminal import Terminal
    from moonpearl.model.errors import BadInput
    from moonpearl.model.names import split_names
    from moonpearl.multiworld.rules import read_rules
    from moonpearl.rooms.hosting import ROOM_FILE
    from moonpearl.rooms.listening import Listening
    from moonpearl.seeds.stored_seeds import open_stored_seed, seed_in

    refuse_together("--no-tls", no_tls, tls_cert=tls_cert)
    listening = Listening(bind, port, address, password, tls_cert, tls_key, no_tls)
    rules = read_rules(release=release, collect=collect, remaining=remaining, hint_cost=hint_cost, advice=advice)
    terminal = Terminal()
    path, groups = seed_in(seed) or seed, list(map(split_names, racers or ()))
    if not path.is_dir():
        opened, file = open_stored_seed(seed, key), room or path.with_name(ROOM_FILE)
        terminal.run(serve_room(terminal, opened, file, listening, rules, [name for group in groups for name in group]))
    elif room or (key and not key.is_dir()):
        raise BadInput(f"--room and one --key are for one room, and {seed} holds no seed of its own.")
    else:
        terminal.run(serve_folder(terminal, path, listening, rules, key, groups))
