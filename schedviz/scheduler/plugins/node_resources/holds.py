"""Room that is held in a way that a list of running pods does not show, or that is never freed."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from schedviz.kube.daemons import is_daemon
from schedviz.kube.pods import Pod
from schedviz.kube.quantity import format_alike, format_amount
from schedviz.kube.requests import Amounts, running_requests
from schedviz.scheduler.arrays import Ints, Rows, only_at
from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.plugins.node_resources.usage import asked, held, holdings_of, is_resized
from schedviz.scheduler.state.hypothesis import Hypothesis
from schedviz.scheduler.state.measures import Held, Measure
from schedviz.scheduler.state.pods import PodInfo, PodTable
from schedviz.scheduler.state.templates import Template


class HeldForGood(Measure, frozen=True):
    """What a DaemonSet's pod or a static pod holds. It stays for as long as its node does."""

    resource: str

    def of(self, pods: PodTable, rows: Rows) -> Ints:
        infos = pods.infos.at(rows.tolist()) if isinstance(rows, np.ndarray) else pods.infos
        stays = np.fromiter((_stays(each.object) for each in infos), np.bool_, len(infos))
        return held(self.resource).of(pods, rows) * stays

    def of_one(self, pods: PodTable, pod: PodInfo) -> int:
        return held(self.resource).of_one(pods, pod) if _stays(pod.object) else 0


class _HeldInPassing(Measure, frozen=True):
    """All that a terminating pod holds, and what another holds only because of a resize."""

    resource: str

    def of(self, pods: PodTable, rows: Rows) -> Ints:
        whole = held(self.resource).of(pods, rows)
        for_resize = Held(_for_resize, self.resource).of(pods, rows)
        return np.where(pods.terminating[rows], whole, for_resize)

    def of_one(self, pods: PodTable, pod: PodInfo) -> int:
        holdings = holdings_of if pod.object.terminating else _for_resize
        return pod.template.derive(holdings).get(self.resource, 0)


class Hold(NamedTuple):
    """Room that one pod holds on a node while it resizes, terminates or waits as a nominee."""

    pod: str
    amount: int
    holder: str  # Reads on to "... holds the room".
    text: str  # A clause that starts with the pod's name.
    note: str = ""  # For its bar in a figure.


def held_in_passing(cycle: Cycle, hypothesis: Hypothesis, resource: str) -> Ints:
    """The sum of each node's holds."""
    return cycle.snapshot.total(_HeldInPassing(resource)) + hypothesis.change(held(resource))


def holds_on(cycle: Cycle, hypothesis: Hypothesis, resource: str, node: int) -> list[Hold]:
    """The largest first."""
    snapshot = cycle.snapshot
    there = snapshot.pods_on(only_at(node, len(snapshot.nodes)), _HeldInPassing(resource))
    found = [
        (_of_terminating if pod.object.terminating else _of_resize)(pod, resource, amount)
        for pod, _, amount in there
    ]
    if hypothesis:
        found += _of_nominees(cycle, resource, node)
    return sorted(found, key=lambda each: -each.amount)


def _of_terminating(pod: PodInfo, resource: str, amount: int) -> Hold:
    size = format_amount(resource, amount)
    text = f"{pod.key} is terminating, and holds {size} {resource} until it is gone"
    return Hold(pod.key, amount, f"the terminating pod {pod.key}", text)


def _of_resize(pod: PodInfo, resource: str, amount: int) -> Hold:
    running = running_requests(pod.spec, pod.template.resize).get(resource, 0)
    wanted = pod.template.derive(asked).get(resource, 0)
    now, then = format_alike(resource, running, wanted)
    condition = pod.template.resize.condition("PodResizePending")
    is_deferred = condition is not None and condition.reason == "Deferred"
    resize = "deferred resize" if is_deferred else "unfinished resize"
    counts = "already counts" if wanted > running else "has yet to free any"
    text = f"{pod.key} runs with {now} {resource}, but its {resize} to {then} {counts}"
    return Hold(pod.key, amount, f"the {resize} of {pod.key}", text, f"resizing from {now}")


def _of_nominees(cycle: Cycle, resource: str, node: int) -> Iterator[Hold]:
    pods = cycle.snapshot.pods
    rows, nodes = cycle.snapshot.nominees_against(cycle.pod)
    for pod in pods.infos.at(rows[nodes == node].tolist()):
        if amount := held(resource).of_one(pods, pod):
            size = format_amount(resource, amount)
            text = f"{pod.key} is nominated, so {size} {resource} is kept for it"
            yield Hold(pod.key, amount, f"the nominated pod {pod.key}", text)


def _stays(pod: Pod) -> bool:
    return (is_daemon(pod) or pod.is_mirror) and not pod.terminating


def _for_resize(template: Template) -> Amounts:
    """What it holds beyond the smaller of its two sizes."""
    if not is_resized(template):
        return {}
    condition = template.resize.condition("PodResizePending")
    if condition and condition.reason == "Infeasible":
        return {}
    wanted = template.derive(asked)
    running = running_requests(template.spec, template.resize)
    holdings = template.derive(holdings_of)
    smaller = {name: min(running.get(name, 0), wanted.get(name, 0)) for name in wanted | running}
    return {name: holdings[name] - size for name, size in smaller.items() if holdings[name] > size}
