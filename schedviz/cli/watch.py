"""`schedviz watch`: keeps sending a cluster's pruned changes to a server."""

import os
import signal
from dataclasses import dataclass, field, replace
from datetime import datetime

import click

from schedviz.cli.cluster_options import cluster_options
from schedviz.cli.command import Command
from schedviz.cli.exits import exiting_on_bad_input
from schedviz.cli.options import url_option
from schedviz.inputs.live.flags import ClusterFlags
from schedviz.inputs.live.names import NAME_RULE, is_live_name, live_name_for
from schedviz.words import printable


@dataclass(frozen=True)
class WatchOptions:
    """What a watcher is to watch, and where it sends that."""

    name: str
    flags: ClusterFlags
    scheduler_config: str | None
    url: str = ""
    token: str = field(default="", repr=False)


def checked_name(context: click.Context, option: click.Parameter, name: str | None) -> str | None:
    if name is not None and not is_live_name(name):
        raise click.BadParameter(NAME_RULE)
    return name


scheduler_config_option = click.option(
    "--scheduler-config",
    metavar="FILE",
    help="The KubeSchedulerConfiguration that the cluster's scheduler runs with.",
)


@click.command(cls=Command)
@click.option(
    "--name",
    required=True,
    metavar="NAME",
    callback=checked_name,
    help="The live cluster whose history it adds to.",
)
@url_option
@scheduler_config_option
@cluster_options
def watch(name: str, url: str, scheduler_config: str | None, flags: ClusterFlags) -> None:
    """Watch a live cluster, and keep sending its pruned changes to a schedviz server.

    It only reads the cluster. The token comes from $SCHEDVIZ_TOKEN; `schedviz token --watch NAME`
    prints one. It runs until it is stopped, and waits if the cluster or the server goes away.
    Exits 2 if the cluster cannot be read at the start, or if the server refuses it.
    """
    token = os.environ.get("SCHEDVIZ_TOKEN", "")
    run_watcher(WatchOptions(name, flags, scheduler_config, url, token))


def checked_options(
    name: str | None, flags: ClusterFlags, scheduler_config: str | None
) -> WatchOptions:
    """For `serve --watch`, which tells of a mistake before it starts. Raises InputError."""
    from schedviz.cli.configuration_file import ConfigurationFile
    from schedviz.inputs.live.server import ApiServer

    server = ApiServer(flags)
    ConfigurationFile(scheduler_config, server.version(), _say)
    flags = replace(flags, context=server.access.context)  # The current one may change.
    return WatchOptions(name or live_name_for(server.access.name), flags, scheduler_config)


def run_watcher(options: WatchOptions) -> None:
    from schedviz.cli.api_client import ApiClient
    from schedviz.cli.configuration_file import ConfigurationFile
    from schedviz.cli.history_client import HistoryClient
    from schedviz.inputs.live.server import ApiServer
    from schedviz.inputs.live.watching.cluster_watch import WatchedCluster
    from schedviz.inputs.live.watching.watcher import Watcher
    from schedviz.scheduler.registry import vocabulary

    for stop_signal in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop_signal, signal.default_int_handler)
    with exiting_on_bad_input():
        history = HistoryClient(ApiClient(options.url, options.token), options.name)
        server = ApiServer(options.flags)
        configuration = ConfigurationFile(options.scheduler_config, server.version(), _say)
        history.check_access()
        Watcher(WatchedCluster(server, vocabulary(), configuration.read), history, _say).run()


def _say(line: str) -> None:
    click.echo(f"{datetime.now():%Y-%m-%d %H:%M:%S} {printable(line)}")
