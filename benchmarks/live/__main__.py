"""What a live cluster costs, on a real control plane: `python -m benchmarks.live`.

Exits 1 if a target is missed. `docs/performance.md` says how each figure is measured.
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks.live import objects
from benchmarks.live.churn import Churn
from benchmarks.live.controlplane import FilledPlane
from benchmarks.live.watched import Watched
from benchmarks.measuring import print_all
from benchmarks.server import serving


@click.command()
@click.option("--nodes", default=1000, type=click.IntRange(20), show_default=True)
@click.option("--pods-per-node", default=20, type=click.IntRange(5, 40), show_default=True)
@click.option(
    "--rate", default=50, type=click.IntRange(1), show_default=True, help="Changes a second."
)
@click.option(
    "--minutes",
    default=10,
    type=click.IntRange(1),
    show_default=True,
    help="How long it measures. Segments are merged once a minute.",
)
@click.option(
    "--keep",
    type=click.Path(file_okay=False, path_type=Path),
    help="A folder in which the filled etcd and a dump are kept, for later runs of the same size.",
)
@click.option("--postgres", default="", metavar="URL", help="A server to use in place of SQLite.")
def main(
    nodes: int, pods_per_node: int, rate: int, minutes: int, keep: Path | None, postgres: str
) -> None:
    """Watch a cluster that keeps changing, with its page open. Needs the programs in $KUBE_BIN."""
    if "KUBE_BIN" not in os.environ:
        raise click.UsageError(
            "Set KUBE_BIN to a folder with etcd, kube-apiserver, kube-scheduler."
        )
    cluster = list(objects.cluster(nodes, pods_per_node))
    with TemporaryDirectory() as name:
        folder = Path(name)
        size = f"{nodes}-{pods_per_node}"
        kept = (keep or folder) / f"etcd-{size}"
        with (
            FilledPlane.holding(cluster, folder, kept) as plane,
            serving(postgres, has_examples=False) as server,
        ):
            churn = Churn(plane.connect, cluster)
            churn.add_stuck_pods()
            watched = Watched(plane, server, kept.with_name(f"dump-{size}.json"))
            all_met = print_all(watched.targets(churn, rate, minutes * 60))
    sys.exit(not all_met)


if __name__ == "__main__":
    main()
