"""The explorer's actions, through its page. Times are the CPU time of the server's web process."""

import html
import json
import re
from collections.abc import Iterator
from pathlib import Path
from statistics import mean, median
from urllib.parse import urlsplit

import click

from benchmarks import engine
from benchmarks.measuring import TRIES, Target, in_new_process
from benchmarks.server import Server, serving
from benchmarks.varied import varied

_ACTIONS = 10  # In each tray.
_DRAIN = re.compile('id="do-drain" href="/(.*?)"')
_AS_HTMX = {"HX-Request": "true", "HX-Target": "explorer"}


def actions(nodes: int, folder: Path) -> Iterator[Target]:
    """On a tenth of the nodes, since this dump has twenty pods for each."""
    size = max(nodes // 10, _ACTIONS + 1)
    path = folder / "varied.json"
    path.write_text(json.dumps(varied(size)))
    loading = median(in_new_process(engine.seconds_to_load, path) for _ in range(TRIES))
    with serving(has_examples=False) as server:
        page = f"runs/{server.upload(path)['id']}/"
        server.visit(page)
        before = server.web_seconds()
        server.visit(f"{page}warm/")  # As a browser does once a node is chosen.
        warming = server.web_seconds() - before
        [unplayed] = _drain_in_turn(server, page, [size - 1])
        # Each tray starts with another node. So no result is cached, and every place has every node.
        drained = list(range(_ACTIONS))
        trays = [_drain_in_turn(server, page, drained[n:] + drained[:n]) for n in drained]
    by_place = [mean(each) for each in zip(*trays, strict=True)]
    click.echo(
        f"Loading {size:,} nodes: {loading:.2f} s. Playing the start: {warming:.2f} s. "
        f"The very first drain: {unplayed:.2f} s. "
        f"Drains 1 to {_ACTIONS}: {', '.join(f'{s:.3f}' for s in by_place)} s"
    )
    yield Target("  The first drain of a tray, over loading", by_place[0] / loading, 0.2)
    yield Target("  The tenth, over loading", by_place[-1] / loading, 0.2)
    yield Target("  The tenth, over the first", by_place[-1] / by_place[0], 1.2)


def _drain_in_turn(server: Server, page: str, nodes: list[int]) -> list[float]:
    """Each time is that of a click on Drain, which gives the whole screen anew."""
    tray = ""
    seconds = []
    for count, node in enumerate(nodes, 1):
        chosen = server.visit(f"{page}?{tray}&pick=node-{node:05}", _AS_HTMX)
        [button] = _DRAIN.findall(chosen.text)
        before = server.web_seconds()
        shown = server.visit(html.unescape(button), _AS_HTMX)
        seconds.append(server.web_seconds() - before)
        if f'id="entry-{count}"' not in shown.text or "tray-problem" in shown.text:
            raise click.ClickException(f"{shown.url} does not show the drain's result")
        tray = urlsplit(shown.url).query
    return seconds
