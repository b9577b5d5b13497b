"""`schedviz snapshot`: a live cluster as a pruned dump."""

import sys
from dataclasses import replace

import click

from schedviz.cli.cluster_options import cluster_options
from schedviz.cli.command import Command
from schedviz.cli.command_input import LiveCluster, read_live
from schedviz.cli.exits import exiting_on_bad_input
from schedviz.inputs.live.flags import ClusterFlags


@click.command(cls=Command)
@click.option(
    "-n",
    "--namespace",
    default="",
    metavar="NS",
    help="Read this namespace if you may not read all.  [default: the context's]",
)
@click.option("-A", "--all-namespaces", is_flag=True, expose_value=False, hidden=True)
@cluster_options
def snapshot(namespace: str, flags: ClusterFlags) -> None:
    """Read a live cluster, and print a dump with nothing secret in it.

    It only reads. It never asks for Secrets, nor for ConfigMaps but Cluster Autoscaler's two. What it
    may not read is skipped with a notice. Exits 2 if the cluster cannot be read.
    """
    from schedviz.inputs.writing.dumps import dump
    from schedviz.scheduler.registry import vocabulary

    with exiting_on_bad_input():
        cluster = read_live(replace(flags, namespace=namespace))
    echo_notices(cluster)
    sys.stdout.buffer.writelines(dump(cluster.bundle, vocabulary()))
    sys.stdout.flush()


def echo_notices(cluster: LiveCluster) -> None:
    for remark in cluster.bundle.remarks:
        click.echo(f"Notice {remark.code}: {remark.text}", err=True)
