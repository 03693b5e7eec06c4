from enum import StrEnum
from typing import Annotated

import typer


class Shell(StrEnum):
    BASH = "bash"
    ZSH = "zsh"
    FISH = "fish"
    POWERSHELL = "powershell"


def completion(shell: Annotated[Shell, typer.Argument(metavar="SHELL", case_sensitive=False, help="Yours.")]) -> None:
    """Print the script that gives your shell Tab completion.

    \b
    Add one line to the shell's start-up file:
      ~/.bashrc    eval "$(moonpearl completion bash)"
      ~/.zshrc     eval "$(moonpearl completion zsh)"
      config.fish  moonpearl completion fish | source
      $PROFILE     moonpearl completion powershell | Out-String | Invoke-Expression
    """
    from importlib.resources import files

    # As bytes, because Bash on Windows cannot read a script with that system's line ends.
    typer.echo(files("moonpearl.cli.completion").joinpath(f"{shell}.txt").read_bytes(), nl=False)
