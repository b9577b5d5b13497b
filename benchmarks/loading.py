"""What loading a dump costs, beside Python's usual parsers: `python -m benchmarks.loading`.

Each figure is from a process of its own. Times are CPU seconds, so a busy machine matters less.
Exits 1 if a target is missed.
"""

import json
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import click
import yaml

from benchmarks import dumps
from benchmarks.measuring import Target, in_new_process, peak_mebibytes, print_all
from schedviz.analysis.loading import load
from schedviz.inputs.sources.files import sources_at

Loader = Callable[[Path], object]


class Cost(NamedTuple):
    seconds: float
    mebibytes: float


def schedviz(path: Path) -> object:
    return load(sources_at([path]))


def json_load(path: Path) -> object:
    with path.open() as file:
        return json.load(file)


def pyyaml(path: Path) -> object:
    with path.open() as file:
        return yaml.load(file, yaml.CSafeLoader)


def _run(loader: Loader, path: Path) -> Cost:
    start = time.process_time()
    loaded = loader(path)
    seconds = time.process_time() - start
    del loaded  # Only now, so that freeing it is not timed.
    return Cost(seconds, peak_mebibytes())


def cost(loader: Loader, path: Path, runs: int = 1) -> Cost:
    """The median of the runs."""
    costs = [in_new_process(_run, loader, path) for _ in range(runs)]
    found, size = sorted(costs)[runs // 2], path.stat().st_size / 10**6
    click.echo(
        f"{path.name:24}{size:7,.0f} MB  {loader.__name__:10}"
        f"{found.seconds:7.1f} s{found.mebibytes:7,.0f} MiB"
    )
    return found


def _small_and_large(small: Path, large: Path) -> tuple[Cost, Cost]:
    """A machine's speed drifts, so the small one is measured on both sides of the large."""
    before, found, after = cost(schedviz, small, 3), cost(schedviz, large), cost(schedviz, small, 3)
    return before._replace(seconds=(before.seconds + after.seconds) / 2), found


def _json_targets(folder: Path, nodes: int, form: str) -> Iterator[Target]:
    small, large = (folder / f"{form}-{count}.json" for count in (nodes // 10, nodes))
    for path, count in ((small, nodes // 10), (large, nodes)):
        dumps.write_json(path, count, 4 if form == "indented" else None)
    (tenth, ours), theirs = _small_and_large(small, large), cost(json_load, large)
    large.unlink()
    yield Target(f"{form} JSON: time over json.load's", ours.seconds / theirs.seconds, 2)
    yield Target(f"{form} JSON: peak GiB", ours.mebibytes / 2**10, 3)
    yield Target(f"{form} JSON: time for ten times the input", ours.seconds / tenth.seconds, 12)


def _yaml_targets(folder: Path, nodes: int) -> Iterator[Target]:
    """On a smaller cluster: PyYAML cannot hold the largest in memory."""
    small, large = (folder / f"list-{count}.yaml" for count in (nodes // 50, nodes // 5))
    dumps.write_yaml(small, nodes // 50)
    dumps.write_yaml(large, nodes // 5)
    (tenth, ours), theirs = _small_and_large(small, large), cost(pyyaml, small)
    yield Target("YAML: time over PyYAML's", tenth.seconds / theirs.seconds, 0.25)
    yield Target("YAML: time for ten times the input", ours.seconds / tenth.seconds, 12)


@click.command()
@click.option("--nodes", default=5000, type=click.IntRange(50), help="Each has 30 pods.")
@click.option("--form", "forms", multiple=True, type=click.Choice(["compact", "indented", "yaml"]))
def main(nodes: int, forms: tuple[str, ...]) -> None:
    targets: list[Target] = []
    with TemporaryDirectory() as name:
        for form in forms or ("compact", "indented", "yaml"):
            if form == "yaml":
                targets += _yaml_targets(Path(name), nodes)
            else:
                targets += _json_targets(Path(name), nodes, form)
    sys.exit(not print_all(targets))


if __name__ == "__main__":
    main()
