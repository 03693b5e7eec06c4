from pathlib import Path
from typing import Annotated

import typer

_WHEN = "disabled, enabled (at any time), goal (after it), auto (done at the goal) or auto-enabled."


def host(
    seed: Annotated[Path, typer.Argument(help="A seed.json, its folder, or a folder of such folders.")],
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 38281,
    room: Annotated[Path | None, typer.Option(help="The room's file. [default: room.sqlite beside the seed]")] = None,
    key: Annotated[Path | None, typer.Option(help="The key that opens a sealed race seed.")] = None,
    bind: Annotated[str, typer.Option(help="0.0.0.0 lets other machines join.")] = "127.0.0.1",
    address: Annotated[str | None, typer.Option(help="Your public name, or a tunnel's URL, for the link.")] = None,
    password: Annotated[str | None, typer.Option(help="A public room without one makes one up.")] = None,
    tls_cert: Annotated[Path | None, typer.Option(help="Serve wss:// with this PEM certificate.")] = None,
    tls_key: Annotated[Path | None, typer.Option(help="The certificate's private key.")] = None,
    release: Annotated[str, typer.Option(help=f"When a player may send out their world: {_WHEN}")] = "auto",
    collect: Annotated[str, typer.Option(help="When a player may take their items, likewise.")] = "auto",
    remaining: Annotated[str, typer.Option(help="When !remaining answers: disabled, enabled or goal.")] = "goal",
    hint_cost: Annotated[int, typer.Option(min=0, max=100, help="A hint's price, in percent of one's checks.")] = 10,
    advice: Annotated[bool, typer.Option("--advice", help="Let !stuck tell a player where to look next.")] = False,
) -> None:
    """Serve a multiworld room, or a folder of them."""
    from moonpearl.cli.host_console import serve_folder, serve_room
    from moonpearl.cli.terminal import Terminal
    from moonpearl.model.errors import BadInput
    from moonpearl.multiworld.rules import Rules
    from moonpearl.rooms.hosting import ROOM_FILE, Listening, with_advice
    from moonpearl.seeds.stored_seeds import open_stored_seed, seed_in

    listening = Listening(bind, port, address, password, tls_cert, tls_key)
    rules = Rules.parse(release, collect, remaining, hint_cost)
    terminal = Terminal()
    path = seed_in(seed) or seed
    if not path.is_dir():
        opened = open_stored_seed(seed, key)
        rules = with_advice(rules, opened) if advice else rules
        terminal.run(serve_room(terminal, opened, room or path.with_name(ROOM_FILE), listening, rules))
    elif room or key:
        raise BadInput(f"--room and --key are for one room, and {seed} holds no seed of its own. Leave them out.")
    else:
        terminal.run(serve_folder(terminal, path, listening, rules, advice))
