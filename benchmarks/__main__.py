"""Scheduling speed beside kube-scheduler, and how it scales: `python -m benchmarks`."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click

from benchmarks import engine, explorer, peer, web
from benchmarks.commands import commands
from benchmarks.measuring import TRIES, Target, in_new_process, print_all
from benchmarks.varied import varied
from benchmarks.workloads import WORKLOADS, Workload, fleet

_TOO_MUCH_CPU = 64_000  # Millicores: all that the largest node of `fleet` has.
# How many times kube-scheduler's rates, on every node and sampling, where that is above the usual.
_COMMAND_TARGETS = {"basic": (70, 8), "fleet": (50, 50), "preemption": (15, 15)}


def beside_peer(name: str, nodes: int, peer_pods: int, folder: Path) -> Iterator[Target]:
    workload, evicts = WORKLOADS[name](nodes), name == "preemption"
    theirs = peer.rates_of(workload.with_pending(peer_pods), evicts)
    ours = _run(workload, folder)
    if ours.placed < len(workload.pending):
        raise click.ClickException(f"{name} left pods pending, so its rate would mislead")
    full = workload.write(folder / "full.json")
    idle = workload.with_pending(0).write(folder / "idle.json")
    extra = median(
        engine.seconds_of_command(full) - engine.seconds_of_command(idle) for _ in range(TRIES)
    )
    rates = {"engine": ours.placed / ours.seconds, "command": ours.placed / extra}
    click.echo(
        f"{name}, pods a second: kube-scheduler {theirs.every_node:,.0f} on every node and "
        f"{theirs.sampling:,.0f} sampling; engine {rates['engine']:,.0f}; "
        f"command {rates['command']:,.0f}"
    )
    usual = (10, 10) if evicts else (50, 5)
    targets = {"engine": usual, "command": _COMMAND_TARGETS.get(name, usual)}
    for way, rate in rates.items():
        over_all, over_sample = targets[way]
        yield Target(f"  {way} over every node", rate / theirs.every_node, over_all, is_floor=True)
        yield Target(f"  {way} over sampling", rate / theirs.sampling, over_sample, is_floor=True)


def scaling(nodes: int, folder: Path) -> Iterator[Target]:
    workload = fleet(nodes)
    whole = _run(workload, folder)
    yield Target("KB of a stored decision", whole.bytes_each / 1000, 4)
    few_pods = _run(workload.with_pending(nodes // 10), folder)
    yield Target("Time for ten times the pods", whole.seconds / few_pods.seconds, 12)
    few_nodes = _run(fleet(nodes // 10), folder)
    growth = whole.seconds_each / few_nodes.seconds_each
    yield Target("Time of a decision on ten times the nodes", growth, 10)

    too_large = fleet(nodes, extra_cpu=_TOO_MUCH_CPU)
    stuck = _run(too_large, folder)
    yield Target("Time if no pod fits, over time if all do", stuck.seconds / whole.seconds, 3)

    one_stuck = too_large.pending[-1:]
    for others in (0, len(workload.pending) - 1):
        path = Workload(workload.cluster, workload.pending[:others] + one_stuck).write(
            folder / "fix.json"
        )
        fixing = in_new_process(engine.fix_first_pending, path)
        name = f"Time for {fixing.fixes} fixes after {others:,} other decisions, over loading"
        yield Target(name, fixing.seconds / fixing.seconds_to_load, 1)


def forks(nodes: int, folder: Path) -> Iterator[Target]:
    """On two fifths of the nodes, since this dump has twenty pods for each."""
    sizes = nodes * 2 // 5, nodes // 25
    large, small = paths = [folder / f"varied-{size}.json" for size in sizes]
    for size, path in zip(sizes, paths, strict=True):
        path.write_text(json.dumps(varied(size)))

    def seconds(path: Path, *command: str) -> float:
        return median(engine.seconds_of_command(path, command) for _ in range(TRIES))

    sweep = seconds(large, "sweep", "--only", "nodes")
    click.echo(f"Draining each of {sizes[0]:,} nodes in turn: {sweep:.0f} s")
    yield Target("  Over explain --brief", sweep / seconds(large, "explain", "--brief"), 8)
    growth = sweep / seconds(small, "sweep", "--only", "nodes")
    yield Target(f"  Over the same on {sizes[1]:,} nodes", growth, 20)


def _run(workload: Workload, folder: Path) -> engine.Run:
    """The one of median time."""
    path = workload.write(folder / "workload.json")
    runs = (in_new_process(engine.run, path) for _ in range(TRIES))
    return sorted(runs, key=lambda each: each.seconds)[TRIES // 2]


_PARTS = {
    "scaling": scaling,
    "forks": forks,
    "commands": commands,
    "uploads": web.uploads,
    "what-if": web.what_if,
    "explorer": explorer.actions,
    "pages": web.pages,
    "memory": web.memory,
    "sweep": web.sweep,
}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice([*WORKLOADS, *_PARTS]))
@click.option("--nodes", default=5000, show_default=True, type=click.IntRange(100))
@click.option(
    "--peer-pods",
    default=1000,
    show_default=True,
    type=click.IntRange(1),
    help="How many of a workload's pending pods kube-scheduler is timed on.",
)
def main(parts: tuple[str, ...], nodes: int, peer_pods: int) -> None:
    """Measure the named parts, or all. Exits 1 if a target is missed.

    A workload needs KUBE_BIN, and `uploads` needs TEST_POSTGRES_URL.
    """
    all_met = True
    with TemporaryDirectory() as name:
        for part in parts or (*WORKLOADS, *_PARTS):
            if part in _PARTS:
                all_met &= print_all(_PARTS[part](nodes, Path(name)))
            else:
                all_met &= print_all(beside_peer(part, nodes, peer_pods, Path(name)))
    sys.exit(not all_met)


if __name__ == "__main__":
    main()
