"""`schedviz push`: prunes and compresses input on this machine, and uploads what is left."""

import os
import re
import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING
from uuid import UUID

import click

from schedviz.cli.cluster_options import cluster_options_but
from schedviz.cli.command import Command
from schedviz.cli.command_input import CommandInput, chosen_live, laid_over, live_option
from schedviz.cli.exits import EXIT_PENDING, exiting_on_bad_input
from schedviz.cli.options import (
    Gates,
    feature_gates_option,
    kubernetes_option,
    namespace_option,
    url_option,
)
from schedviz.cli.progress import Progress
from schedviz.cli.snapshot import echo_notices
from schedviz.inputs.live.flags import ClusterFlags
from schedviz.kube.errors import InputError
from schedviz.words import counted, listed, printable

if TYPE_CHECKING:
    from schedviz.cli.api_client import ApiClient, Run, StuckWorkload
    from schedviz.inputs.bundle import Bundle

LONGEST_NAME = 200
_MOST_STUCK = 10


@click.command(cls=Command)
@click.argument("paths", metavar="[PATH...]", nargs=-1)
@live_option
@click.option(
    "--snapshot",
    is_flag=True,
    help="As --live, but objects with no namespace go to default, and not to the context's.",
)
@namespace_option
@click.option(
    "--name",
    metavar="NAME",
    help="The scenario's name.  [default: the context's and the files' names]",
)
@click.option(
    "--cluster", type=click.UUID, metavar="ID", help="Apply the files to a stored cluster."
)
@click.option(
    "--history", metavar="NAME", help="Add it to this live cluster's history, and run nothing."
)
@url_option
@kubernetes_option
@feature_gates_option
@click.option("--wait", is_flag=True, help="Wait for the run, and exit as explain would.")
@cluster_options_but("--cluster")
def push(
    paths: tuple[str, ...],
    live: bool | None,
    snapshot: bool,
    flags: ClusterFlags,
    namespace: str,
    name: str | None,
    cluster: UUID | None,
    history: str | None,
    url: str,
    kubernetes: str | None,
    feature_gates: Gates,
    wait: bool,
) -> None:
    """Prune files or a live cluster here, upload what is left, and print the run's link.

    The API token comes from $SCHEDVIZ_TOKEN; `schedviz token` prints one. Exits 2 for unusable
    input, or if the server does not take it.
    """
    from schedviz.cli.api_client import ApiClient
    from schedviz.inputs.capture_time import capture_time
    from schedviz.inputs.release_choice import on_release
    from schedviz.kube.releases.gates import as_flag
    from schedviz.simulation.dry_run import prepare

    if snapshot or cluster:
        live = snapshot or bool(live)
    live = chosen_live(live, has_paths=True)  # A stray --context is no reason to upload a cluster.
    if not paths and live is False:
        raise click.UsageError("Give a PATH, or --live.")
    if live and cluster:
        raise click.UsageError("Give --live or --cluster, not both.")
    if history and (name or cluster or kubernetes or feature_gates or wait):
        raise click.UsageError("--history makes no scenario, so it takes no option for one.")
    given = CommandInput(paths, namespace, flags, live)
    if snapshot:
        given.default_namespace = namespace
    with exiting_on_bad_input(), Progress() as progress:
        client = ApiClient(url, os.environ.get("SCHEDVIZ_TOKEN", ""))
        files = given.read_files(paths, progress)
        observed = given.read_cluster(progress, files)
        bundle = laid_over(observed, files)
        names = ["standard input" if path == "-" else Path(path).resolve().name for path in paths]
        if observed:
            echo_notices(observed)
            names = [observed.name, *names]
        progress.show("Pruning and uploading")
        if history:
            # What is piped in was listed just now, and a file may be days old.
            taken_at = bundle.captured_at if "-" in paths else capture_time(bundle)
            page = client.add_dump(history, _compressed(bundle), taken_at)
            progress.stop()
            click.echo(printable(page))
            return
        if not cluster:
            # The server would find the same faults, but not their files and lines.
            prepare(on_release(bundle, kubernetes, feature_gates))
        title = printable(name or listed(names))[:LONGEST_NAME]
        run = client.create_scenario(
            title,
            _file_name(names),
            _compressed(bundle),
            cluster=str(cluster or ""),
            kubernetes=kubernetes or "",
            featureGates=as_flag(feature_gates or {}),
        )
        progress.stop()
        click.echo(printable(run.page))
        if wait and not _ends_cleanly(client, run):
            sys.exit(EXIT_PENDING)


def _file_name(names: list[str]) -> str:
    stems = (re.sub(r"(\.(ya?ml|json|zip|tar|tgz|gz))+$", "", name) for name in names)
    return re.sub(r"[^\w.+-]+", "-", "+".join(stems))[:100].strip(".") + ".pruned.json.gz"


def _compressed(bundle: "Bundle") -> bytes:
    import gzip
    import io

    from schedviz.inputs.writing.dumps import dump
    from schedviz.scheduler.registry import vocabulary

    content = io.BytesIO()
    with gzip.GzipFile(fileobj=content, mode="wb", compresslevel=6, mtime=0) as stream:
        stream.writelines(dump(bundle, vocabulary()))
    return content.getvalue()


def _ends_cleanly(client: "ApiClient", run: "Run") -> bool:
    """Wait for the run, and say on standard error what is wrong with its result."""
    pause = 0.1
    with Progress() as progress:
        while not run.has_ended:
            doing = run.progress.doing if run.status == "Running" else None
            progress.show(doing or run.status, run.progress.tried, run.progress.total)
            pause = min(pause * 1.5, 2)
            time.sleep(pause)
            run = client.refresh(run)
    if run.status != "Succeeded":
        raise InputError(f"the run ended as {run.status}: {run.error or ''}".removesuffix(": "))
    head = client.report_head(run)
    stuck = head.stuck or []
    for line in _stuck_lines(stuck):
        click.echo(printable(line), err=True)
    blocked = [step for step in head.steps if step.status != "Done"]
    said = " ".join(step.text for step in blocked)
    blocked += [each for each in head.workloads if each.status != "Done" and each.text not in said]
    faults = [f"{each.status}: {each.text}" for each in blocked]
    faults += [f"Not met: {each.text}" for each in head.expectations if not each.met]
    pending = head.pending
    if pending:
        faults.append(f"{counted(len(pending), 'pod')} left pending: {listed(pending)}")
    notices = [f"Notice {each.code}: {each.text}" for each in head.notices]
    for line in (*notices, *faults):
        click.echo(printable(line), err=True)
    return not faults and all(each.stage == "Container" for each in stuck)


def _stuck_lines(stuck: list["StuckWorkload"]) -> list[str]:
    """Those that only have Pending pods are left to the line that lists the pods."""
    told = [each for each in stuck if each.stage not in ("Scheduler", "Autoscaler")]
    lines = [f"Stuck at {each.stage}: {each.object}. {each.text}" for each in told[:_MOST_STUCK]]
    if hidden := len(told) - len(lines):
        lines.append(f"... and {counted(hidden, 'more stuck workload')}.")
    return lines
