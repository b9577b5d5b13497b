"""`kubectl schedviz`: the same commands, which read the current cluster unless told otherwise."""

import sys
from collections.abc import Sequence
from pathlib import Path

import click

from schedviz.cli.main import explain
from schedviz.cli.main import main as commands
from schedviz.cli.program import KUBECTL_PLUGIN

_OF_THE_PROGRAM = ("-h", "--help", "--version")


def main() -> None:
    commands.epilog = (
        "With no COMMAND, it explains. Commands read the cluster of the current context and take "
        "kubectl's flags, unless they are given a dump or --no-live."
    )
    commands(command_first(sys.argv[1:]), prog_name=KUBECTL_PLUGIN)


def command_first(arguments: Sequence[str]) -> list[str]:
    """kubectl's users put flags before a command too. With no command, it is `explain`."""
    options = (each for each in explain.params if isinstance(each, click.Option))
    with_a_value = {name for each in options if not each.is_flag for name in each.opts}
    place = 0
    while place < len(arguments) and arguments[place].startswith("-") and arguments[place] != "-":
        if arguments[place] in _OF_THE_PROGRAM and not place:
            return list(arguments)
        place += 2 if arguments[place] in with_a_value else 1
    word = arguments[place] if place < len(arguments) else "-"
    # A word that is no file either is taken for a misspelt command.
    if word in commands.commands or (word.isalpha() and not Path(word).exists()):
        return [word, *arguments[:place], *arguments[place + 1 :]]
    return ["explain", *arguments]
