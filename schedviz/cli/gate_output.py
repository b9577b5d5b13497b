"""How `check` and `upgrade` end: with the report in the chosen format, and the gate's exit code."""

import sys
from collections.abc import Callable, Mapping
from typing import NoReturn, TypeVar

import click

from schedviz.analysis.gate.checks import EXIT_CODES, Result
from schedviz.cli.text.layout import Blocks
from schedviz.cli.text.printing import echo_blocks

R = TypeVar("R")


def print_and_exit(
    report: R,
    result: Result,
    output: str,
    as_text: Callable[[R], Blocks],
    formats: Mapping[str, tuple[Callable[[R], str], str]],
) -> NoReturn:
    """`formats` has each other output's writer and content type."""
    if output == "text":
        echo_blocks(as_text(report))
    else:
        write, _ = formats[output]
        click.echo(write(report).encode(), nl=False)
    sys.exit(EXIT_CODES[result])
