"""Finds an exploration's pods and workloads, for the panel beside the map."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any, NamedTuple

from schedviz.analysis.playback.pod_directory import PodDirectory
from schedviz.analysis.stuck.members import BARE
from schedviz.scenarios.exploring import Exploration

_MOST_MATCHES = 6  # Of workloads, and of pods.
_MOST_PENDING = 30  # Workloads.


class Waiting(NamedTuple):
    """A workload's Pending pods."""

    name: str
    pods: int
    first: str


def directory_of(exploration: Exploration) -> PodDirectory:
    return exploration.remembered("pod directory", lambda: PodDirectory(exploration.placement))


def owners_in(exploration: Exploration, pods: Collection[str]) -> dict[str, str]:
    """Some pods' workloads. For a tray, a directory of all its pods would cost more than the action."""
    if exploration.is_stored:
        return directory_of(exploration).owners(pods)
    with exploration.ending() as ending:
        state = ending.simulation.state
        table = state.snapshot.pods
        found = (table.get(pod) for pod in pods)
        owners = ((info.key, state.workloads.owner_of(info.object)) for info in found if info)
        return {pod: str(owner) for pod, owner in owners if owner}


def found_context(exploration: Exploration, text: str) -> dict[str, Any]:
    matches = directory_of(exploration).search(text, _MOST_MATCHES) if text else None
    return {"find": text, "matches": matches}


def pending_context(exploration: Exploration) -> dict[str, Any]:
    """By workload, the largest first."""
    pending = exploration.summary.pending
    owners = owners_in(exploration, pending) if pending else {}
    pods = defaultdict(list)
    for pod in pending:
        pods[owners.get(pod, f"{BARE} {pod}")].append(pod)
    waiting = [Waiting(title.partition(" ")[2], len(own), own[0]) for title, own in pods.items()]
    waiting.sort(key=lambda each: -each.pods)
    return {
        "pending_count": len(pending),
        "waiting": waiting[:_MOST_PENDING],
        "more_waiting": len(waiting[_MOST_PENDING:]),
    }
