"""`schedviz snapshot`: a live cluster as a pruned dump."""

import sys
from typing import TYPE_CHECKING

import click

from schedviz.cli.cluster_options import cluster_options
from schedviz.cli.exits import exiting_on_bad_input
from schedviz.cli.progress import Progress
from schedviz.inputs.live.flags import ClusterFlags

if TYPE_CHECKING:
    from schedviz.inputs.bundle import Bundle


@click.command()
@cluster_options
def snapshot(flags: ClusterFlags) -> None:
    """Read a live cluster, and print a dump with nothing secret in it.

    It only reads. It never asks for Secrets, nor for ConfigMaps but Cluster Autoscaler's two. What it
    may not read is skipped with a notice. Exits 2 if the cluster cannot be read.
    """
    from schedviz.inputs.writing.dumps import dump
    from schedviz.scheduler.registry import vocabulary

    with exiting_on_bad_input():
        _, bundle = take_snapshot(flags)
    sys.stdout.buffer.writelines(dump(bundle, vocabulary()))
    sys.stdout.flush()


def take_snapshot(flags: ClusterFlags) -> tuple[str, "Bundle"]:
    """A cluster's name and its objects. Progress and notices go to standard error."""
    from schedviz.inputs.live.listing import read_cluster
    from schedviz.inputs.live.server import ApiServer
    from schedviz.scheduler.registry import vocabulary

    server = ApiServer(flags)
    with Progress() as progress:
        bundle = read_cluster(
            server, vocabulary(), lambda name, count: progress.show(f"Listing {name}", count)
        )
    for remark in bundle.remarks:
        click.echo(f"Notice {remark.code}: {remark.text}", err=True)
    return server.access.name, bundle
