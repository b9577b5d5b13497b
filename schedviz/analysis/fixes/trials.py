"""Proves a fix: runs the whole scenario again with the fix's steps added, and sees how it ends."""

import json
from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from schedviz.analysis.fixes.remedy import Plain
from schedviz.analysis.fixes.target import FixTarget
from schedviz.analysis.loading import load
from schedviz.inputs.sources.files import Source
from schedviz.kube.errors import InputError
from schedviz.scheduler.precedent import Precedent
from schedviz.simulation.controllers.workloads.outcomes import why_blocked
from schedviz.simulation.ownership import WorkloadId
from schedviz.simulation.simulation import Simulation

_RECENT = 8  # Replicas are fixed one after another, and often by the same steps.


class Pods(NamedTuple):
    """Some pods by key, each with its owner."""

    owners: dict[str, WorkloadId | None]

    def of(self, owner: WorkloadId | None) -> list[str]:
        return [key for key, its in self.owners.items() if owner and its == owner]

    def not_of(self, owner: WorkloadId | None) -> list[str]:
        return [key for key, its in self.owners.items() if not owner or its != owner]


class Outcome(NamedTuple):
    """What the added steps did."""

    placed: dict[str, str]  # Pods, and the nodes that they are on at the end.
    newly_placed: Pods
    removed: Pods  # From a node that they had.
    pending: Pods
    blocked: dict[WorkloadId, str]
    refusal: str = ""

    def node_for(self, patient: FixTarget) -> str:
        """Where the pod ends up, or one that replaces it. Empty if the fix does not work."""
        owner = patient.owner
        if self.refusal or patient.key in self.pending.owners or (owner and owner in self.blocked):
            return ""
        if patient.key in self.placed:
            return self.placed[patient.key]
        successors = self.newly_placed.of(owner)
        is_better = len(self.pending.of(owner)) < len(patient.waiting)
        return self.placed[successors[0]] if successors and is_better else ""


def as_scenario(steps: list[Plain]) -> Plain:
    return {
        "apiVersion": "schedviz/v1",
        "kind": "Scenario",
        "metadata": {"name": "fix"},
        "steps": steps,
    }


class Trials:
    def __init__(self, base: Simulation) -> None:
        self._base = base
        self._recent: dict[str, Outcome] = {}

    def of(self, steps: list[Plain]) -> Outcome:
        if (text := json.dumps(as_scenario(steps))) not in self._recent:
            self._recent = dict(list(self._recent.items())[-_RECENT:]) | {text: self._run(text)}
        return self._recent[text]

    def _run(self, text: str) -> Outcome:
        try:
            trial = Simulation(self._base.initial.followed_by(load([Source("the fix", text)])))
            trial.scheduler.precedent = Precedent(self._base.snapshot.log, trial.initial.profiles)
            deque(trial, maxlen=0)
        except InputError as error:
            return Outcome({}, Pods({}), Pods({}), Pods({}), {}, error.cause)
        state, before = trial.state, self._base.state.store

        def with_owners(keys: Iterable[str]) -> Pods:
            pods = trial.snapshot.pods.by_key
            return Pods({key: state.workloads.owner_of(pods[key].object) for key in keys})

        news = filter(None, trial.snapshot.moves.news)
        moved = dict.fromkeys(each.pod for each in news)
        now = {key: state.store.node_of(key) for key in moved}
        placed = {key: node for key, node in now.items() if node and node != before.node_of(key)}
        removed = (key for key, node in now.items() if before.node_of(key) not in ("", node))
        blocked = {id: why_blocked(each, state) for id, each in state.workloads.controllers.items()}
        return Outcome(
            placed,
            with_owners(placed),
            with_owners(removed),
            with_owners(pod.key for pod in trial.snapshot.pending()),
            {id: why for id, why in blocked.items() if why},
        )
