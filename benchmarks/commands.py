"""The commands that people wait for, timed from outside on a dump in which every workload differs."""

import compileall
import io
import json
import subprocess
import tarfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

import click

import schedviz
from benchmarks.measuring import TRIES, Target, seconds_of_schedviz
from benchmarks.varied import ZONE, ZONES, varied
from schedviz.cli.exits import EXIT_BAD_INPUT

RELEASE = "8f242b2"  # The commit of 0.1.0.

_ROOT = Path(__file__).parent.parent
_BRIEF = ("explain", "--brief", "-o", "json")
_TRIES_OF_A_START = 15
_RESTART = {"restart": {"kind": "DaemonSet", "namespace": "kube-system", "name": "agent-0"}}

Timed = Callable[[], float]


def commands(nodes: int, folder: Path) -> Iterator[Target]:
    """On two fifths of the nodes at most, since this dump has twenty pods for each."""
    release = check_out(RELEASE, folder / "release")
    compileall.compile_dir(_ROOT / "schedviz", quiet=1)
    sizes = 10, nodes // 25, nodes // 10, nodes * 2 // 5
    ten, small, medium, large = (_write(folder / f"varied-{n}.json", varied(n)) for n in sizes)

    start = partial(seconds_of_schedviz, "explain", ten)
    ratio = _ratio(start, partial(start, source=release), _TRIES_OF_A_START)
    yield Target(f"explain on ten nodes, over {RELEASE}", ratio, 0.5)

    load = partial(seconds_to_load, large, ten)
    ratio = _ratio(load, partial(load, source=release))
    yield Target(f"Loading {sizes[3]:,} nodes, over {RELEASE}", ratio, 0.5)

    yield from restart(medium, sizes[2])

    zone = _scenario(folder / "zone.json", {"fail": {"selector": f"{ZONE}={ZONES[0]}"}})
    ratio = _ratio(_brief(large, zone), _brief(small, zone))
    yield Target(f"Losing a zone of {sizes[3]:,} nodes, over {sizes[1]:,}", ratio, 14)

    ratio = _ratio(_brief(medium, "--fixes"), _brief(medium))
    yield Target(f"--fixes on {sizes[2]:,} nodes, over explain", ratio, 4)


def restart(dump: Path, nodes: int) -> Iterator[Target]:
    step = _scenario(dump.with_name("restart.json"), _RESTART)
    calm = _write(dump.with_name("calm.json"), without_pending_pods(json.loads(dump.read_text())))
    ratio = _ratio(_brief(dump, step), _brief(calm, step))
    yield Target(
        f"Restarting a DaemonSet of {nodes:,}, over the same with none Pending", ratio, 1.5
    )
    decisions = schedviz.explain(dump, step, brief=True)["decisions"]
    yield Target("  Decisions for each pod that it replaces", len(decisions) / nodes, 1.5)


def seconds_to_load(dump: Path, tiny: Path, source: Path | None = None) -> float:
    """A step that names no node is refused once the cluster is read, admitted and in its tables."""
    step = _scenario(dump.with_name("refused.json"), {"cordon": {"nodes": ["x"]}})
    seconds = partial(seconds_of_schedviz, source=source, exits=(EXIT_BAD_INPUT,), says='"x"')
    return seconds(*_BRIEF, dump, step) - seconds(*_BRIEF, tiny, step)


def check_out(commit: str, folder: Path) -> Path:
    """The package as that commit had it, compiled as an installation would be."""
    done = subprocess.run(["git", "archive", commit, "schedviz"], cwd=_ROOT, capture_output=True)
    if done.returncode:
        raise click.ClickException(f"this needs a clone with the commit {commit}")
    with tarfile.open(fileobj=io.BytesIO(done.stdout)) as archive:
        archive.extractall(folder, filter="data")
    compileall.compile_dir(folder, quiet=1)
    return folder


def without_pending_pods(dump: dict[str, Any]) -> dict[str, Any]:
    items = (each for each in dump["items"] if each["kind"] != "Pod" or "nodeName" in each["spec"])
    return dump | {"items": list(items)}


def _ratio(first: Timed, second: Timed, tries: int = TRIES) -> float:
    """They take turns, since a machine's speed drifts."""
    firsts, seconds = zip(*((first(), second()) for _ in range(tries)), strict=True)
    click.echo(f"{median(firsts):.2f} s and {median(seconds):.2f} s:")
    return float(median(firsts) / median(seconds))


def _brief(*arguments: Path | str) -> Timed:
    return partial(seconds_of_schedviz, *_BRIEF, *arguments)


def _scenario(path: Path, step: dict[str, Any]) -> Path:
    return _write(path, {"apiVersion": "schedviz/v1", "kind": "Scenario", "steps": [step]})


def _write(path: Path, content: dict[str, Any]) -> Path:
    path.write_text(json.dumps(content))
    return path
