"""The command line: finds the commands, and turns errors into a message and an exit status."""

import io
import os
import pkgutil
import signal
import sys
from importlib import import_module
from typing import Annotated

import typer

from moonpearl.cli import commands
from moonpearl.cli.wording import worded
from moonpearl.model.errors import MoonpearlError
from moonpearl.model.text import printable
from moonpearl.model.version import VERSION

_LISTED_FIRST = ("demo", "ui", "generate", "patch", "host", "play", "doctor", "upload", "options")


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"moonpearl {VERSION}")
        raise typer.Exit


def _root(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    """Randomize a game, patch your own ROM, and play together. New here? Run `moonpearl demo`."""


def build_app(first_word: str = "") -> typer.Typer:
    """If `first_word` names a command, the others are not loaded."""
    app = typer.Typer(
        callback=_root,
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        add_completion=False,
    )
    # `import` is a word of Python's, so its module is `import_`.
    modules = {module.name.rstrip("_"): module.name for module in pkgutil.iter_modules(commands.__path__)}
    names = dict.fromkeys([*_LISTED_FIRST, *modules])
    for name in [first_word] if first_word in names else names:
        loaded = import_module(f"{commands.__name__}.{modules[name]}")
        command = getattr(loaded, modules[name])
        # Left to itself, the list of commands cuts each summary short.
        app.command(name, cls=getattr(loaded, "COMMAND", None), short_help=command.__doc__.partition("\n")[0])(command)
    return app


def _complete(line: str) -> None:
    from moonpearl.cli.completion import answer

    for word in answer(typer.main.get_command(build_app()), line):
        print(word)
    sys.exit(0)


def _fail(message: str, status: int) -> None:
    print(f"error: {printable(message)}", file=sys.stderr)
    sys.exit(status)


def _reopen_closed_streams() -> None:
    """With `>&-`, the next file to be opened would take the output's place, and be written over."""
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        if getattr(sys, name) is None:
            os.dup2(os.open(os.devnull, os.O_RDWR), number)
            setattr(sys, name, os.fdopen(number, "w" if number else "r", closefd=False))


def main(arguments: list[str] | None = None) -> None:
    _reopen_closed_streams()
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A player's name must not end the run on a console that cannot show it.
        sys.stdout.reconfigure(errors="backslashreplace")
    if (line := os.environ.get("MOONPEARL_COMPLETE")) is not None:
        _complete(line)
    # So that being told to stop cleans up as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    words = sys.argv[1:] if arguments is None else arguments
    try:
        build_app(*words[:1])(arguments, prog_name="moonpearl")
    except MoonpearlError as error:
        _fail(worded(error.message), error.exit_status)
    except OSError as error:
        # Even asking whether a path exists can fail, as for a name that is too long or a folder that is shut.
        what = str(error.filename)[:200] if error.filename else "a file, or write the output"
        _fail(f"Cannot use {what}: {error.strerror or error}. Check the path, its permissions and the disk's space.", 2)
    except UnicodeEncodeError as error:
        name = error.object[:200]
        _fail(f"This system cannot spell {name!r} in {error.encoding}. Set PYTHONUTF8=1, or use a plainer name.", 2)
