"""The commands and their options. Each imports what it needs, so `explain` never loads Django."""

import sys

import click

import schedviz
from schedviz.cli import options
from schedviz.cli.check import check
from schedviz.cli.exits import EXIT_PENDING, exiting_on_bad_input
from schedviz.cli.push import push
from schedviz.cli.snapshot import snapshot
from schedviz.cli.what_if import capacity, diff, sweep

DEFAULT_PORT = 8000


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(schedviz.__version__, prog_name="schedviz")
def main() -> None:
    """Explain Kubernetes scheduling: what every plugin said about every node."""


for command in (check, capacity, sweep, diff, snapshot, push):
    main.add_command(command)


@main.command()
@options.paths_argument
@options.output_option()
@options.namespace_option
@click.option(
    "--pod", metavar="NS/NAME", help="Show only this pod, with its evidence. It may be running."
)
@click.option("--node", metavar="NAME", help="With --pod: say why it did not go to this node.")
@click.option("--brief", is_flag=True, help="Give the answers without the nodes.")
@click.option("--fixes", is_flag=True, help="Find and try fixes for the pods left pending.")
@options.allow_extender_option
def explain(
    paths: tuple[str, ...],
    output: str,
    namespace: str,
    pod: str | None,
    node: str | None,
    brief: bool,
    fixes: bool,
    allowed: tuple[str, ...],
) -> None:
    """Schedule the pending pods in files, folders, archives or - (standard input).

    Exits 0 if every pod is placed, 1 if one stays pending, a step or rollout is blocked or an
    expectation is not met, and 2 for unusable input.
    """
    from schedviz.analysis.loading import load
    from schedviz.analysis.report import Selection, report_for
    from schedviz.cli.text import print_text_report
    from schedviz.kube.reading.sources import sources_at
    from schedviz.simulation.world import World

    if node and not pod:
        raise click.UsageError("--node needs --pod.")
    selection = Selection(options.qualified(pod, namespace), brief, node, fixes)
    with exiting_on_bad_input():
        world = World(load(sources_at(paths), namespace), allowed)
        if output == "json":
            summary, pieces = report_for(world, selection)
            sys.stdout.buffer.writelines(pieces)
        else:
            summary = print_text_report(world, selection)
    sys.stdout.flush()
    sys.exit(0 if summary.is_clean else EXIT_PENDING)


@main.command()
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    help=f"The port on 127.0.0.1.  [default: {DEFAULT_PORT}, or a free one if that is taken]",
)
@click.option("--no-browser", is_flag=True, help="Do not open the sign-in link.")
def serve(port: int | None, no_browser: bool) -> None:
    """Start the web server and a worker on this machine, and print a sign-in link."""
    from schedviz.cli.serve import listen, run_server

    with listen(DEFAULT_PORT if port is None else port, or_any=port is None) as listener:
        run_server(listener, open_browser=not no_browser)


@main.command()
def token() -> None:
    """Print a new API token for the owner of the data folder."""
    from schedviz.cli.installation import prepare

    owner = prepare()
    from schedviz.accounts.tokens import issue_token

    click.echo(issue_token(owner))


@main.command()
@click.option(
    "--url",
    default=f"http://127.0.0.1:{DEFAULT_PORT}",
    show_default=True,
    help="Where schedviz is served.",
)
def link(url: str) -> None:
    """Print a new sign-in link for the owner of the data folder."""
    from schedviz.cli.installation import prepare

    owner = prepare()
    from schedviz.accounts.links import sign_in_path

    click.echo(url.rstrip("/") + sign_in_path(owner.user))
