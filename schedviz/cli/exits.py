"""How a command ends."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

import click

from schedviz.cli.program import in_own_name, program_name
from schedviz.kube.errors import InputError

EXIT_PENDING = 1
EXIT_BAD_INPUT = 2


@contextmanager
def exiting_on_bad_input() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        click.echo(f"{program_name()}: {in_own_name(str(error))}", err=True)
        sys.exit(EXIT_BAD_INPUT)
