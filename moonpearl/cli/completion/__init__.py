"""Tab completion. Each shell's script runs `moonpearl` with the line so far in MOONPEARL_COMPLETE.

The answer is one word to a line, with its meaning after a tab. With no answer, the shell offers files. Typer's own
scripts would not do: they cannot complete past the `=` of `--set goal=`.
"""

import re
import shlex
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from moonpearl.cli.completion.words import Given, Words, game_flags, values_for
from moonpearl.model.errors import MoonpearlError
from moonpearl.model.text import printable

_NEEDS_NO_QUOTES = re.compile(r"[A-Za-z0-9_./=+-]+")


def _split(line: str) -> list[str]:
    """Return the line's words. The last is the one being typed, which may be empty or have an open quote."""
    for ending in "\0", "\0'", '\0"':
        with suppress(ValueError):
            *words, last = shlex.split(line + ending)
            return [*words, last.removesuffix("\0")]
    return [""]


def _flags(command: Any) -> dict[str, Any]:
    options = (each for each in command.params if each.param_type_name == "option" and not each.hidden)
    return {flag: option for option in options for flag in (*option.opts, *option.secondary_opts)}


def _flag_words(command: Any) -> Words:
    return {flag: option.help or "" for flag, option in _flags(command).items()} | {"--help": "Show the help."}


def _argument(command: Any, given: Given) -> Any:
    """Return the argument that the next plain word belongs to, if any does."""
    arguments = (each for each in command.params if each.param_type_name == "argument")
    return next((each for each in arguments if each.nargs == -1 or not given[each.name]), None)


def _within(command: Any, before: list[str], word: str) -> Words:
    flags, waiting = _flags(command), None
    given: Given = defaultdict(list)
    for earlier in before:
        flag, equals, value = earlier.partition("=")
        if waiting:
            given[waiting.name].append(earlier)
            waiting = None
        elif flag in flags and equals:
            given[flags[flag].name].append(value)
        elif flag in flags:
            waiting = None if flags[flag].is_flag else flags[flag]
        elif argument := _argument(command, given):
            given[argument.name].append(earlier)
    flag, equals, value = word.partition("=")
    if waiting:
        return values_for(waiting, given, word)
    if flag in flags and equals:
        return {f"{flag}={each}": meaning for each, meaning in values_for(flags[flag], given, value).items()}
    # A command that takes flags beyond its own takes each game's.
    further = game_flags() if command.ignore_unknown_options else {}
    if before and before[-1] in further and further[before[-1]].kind != "switch":
        return dict.fromkeys(further[before[-1]].choices, "")
    if word.startswith("-"):
        return _flag_words(command) | {flag: option.help for flag, option in further.items()}
    return values_for(argument, given, word) if (argument := _argument(command, given)) else _flag_words(command)


def answer(root: Any, line: str) -> Iterator[str]:
    """Yield what may finish the last word of a command line. `root` is the group of all commands."""
    *before, word = _split(line)
    words: Words = {}
    if len(before) == 1:
        commands = {name: (command.help or "").partition("\n\n")[0] for name, command in root.commands.items()}
        words = _flag_words(root) if word.startswith("-") else commands
    elif before and before[1] in root.commands:
        with suppress(MoonpearlError):
            words = _within(root.commands[before[1]], before[2:], word)
    for value, meaning in words.items():
        # A table's keys and values are a user's text, and must not reach a command line as anything else.
        if value.casefold().startswith(word.casefold()) and _NEEDS_NO_QUOTES.fullmatch(value):
            yield f"{value}\t{printable(' '.join(meaning.split()))}".rstrip()
