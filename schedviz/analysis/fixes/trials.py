"""Proves a fix: takes its steps on a fork of the settled run, and sees how that ends."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from schedviz.analysis.fixes.harm import Harm
from schedviz.analysis.fixes.remedy import Plain
from schedviz.analysis.fixes.target import FixTarget
from schedviz.analysis.loading import load
from schedviz.inputs.sources.files import Source
from schedviz.kube.errors import InputError, QuotaExceeded
from schedviz.kube.objects import Node
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.finished_run import FinishedRun
from schedviz.simulation.outcomes.costs import change_since
from schedviz.simulation.outcomes.quotas import refused_objects
from schedviz.simulation.outcomes.workloads import why_blocked
from schedviz.simulation.ownership import WorkloadId

# Replicas are often fixed by the same steps, and other workloads by the same new nodes. Each result
# holds a fork, so fewer are kept of a large cluster.
_FEWEST_KEPT = 8
_MOST_KEPT = 32
_PODS_IN_ALL_KEPT = 400_000


class Pods(NamedTuple):
    """Some pods by key, each with its owner."""

    owners: dict[str, WorkloadId | None]

    def of(self, owner: WorkloadId | None) -> list[str]:
        return [key for key, its in self.owners.items() if owner and its == owner]

    def not_of(self, owner: WorkloadId | None) -> list[str]:
        return [key for key, its in self.owners.items() if not owner or its != owner]


class TrialResult(NamedTuple):
    """What the added steps did."""

    placed: dict[str, str]  # Pods, and the nodes that they are on at the end.
    newly_placed: Pods
    pending: Pods
    blocked: dict[WorkloadId, str]
    refusal: str = ""
    refused: Mapping[str, str] = {}  # Objects that a quota refuses only now, each with why.
    # Workloads that a quota leaves with fewer pods than they want: by the fix, or as they were before.
    made_short: Mapping[WorkloadId, str] = {}
    still_short: Mapping[WorkloadId, str] = {}
    steps: Sequence[Plain] = ()  # Their entries in the report.
    harm: Harm = Harm()
    nodes: Mapping[str, Node] = {}  # Those in `placed`.
    state: ClusterState | None = None  # At its end, unless it was refused.
    cost: Plain | None = None  # How it changes, if there is anything to tell.

    def node_for(self, target: FixTarget) -> str:
        """Where the pod ends up, or one that replaces it. Empty if the fix does not work."""
        owner = target.owner
        if self.refusal or target.key in self.pending.owners or (owner and owner in self.blocked):
            return ""
        if target.key in self.placed:
            return self.placed[target.key]
        successors = self.newly_placed.of(owner)
        is_better = len(self.pending.of(owner)) < len(target.waiting)
        return self.placed[successors[0]] if successors and is_better else ""


class _Trial(NamedTuple):
    result: TrialResult
    only_adds_nodes: bool


def as_scenario(steps: list[Plain]) -> Plain:
    return {
        "apiVersion": "schedviz/v1",
        "kind": "Scenario",
        "metadata": {"name": "fix"},
        "steps": steps,
    }


class Trials:
    """Tries lists of steps after one run, and remembers the latest results."""

    def __init__(self, run: FinishedRun) -> None:
        self._run = run
        self._recent: dict[str, _Trial] = {}  # The one last asked for comes last.
        room = _PODS_IN_ALL_KEPT // max(1, len(run.ended.snapshot.pods))
        self._most_kept = min(max(room, _FEWEST_KEPT), _MOST_KEPT)

    def of(self, steps: list[Plain]) -> TrialResult:
        text = json.dumps(as_scenario(steps))
        trial = self._recent.pop(text, None)
        if trial is None:
            starts_with_nodes = bool(steps) and "addNodes" in steps[0]
            start = self._start_for_new_nodes if starts_with_nodes else self._start
            only_adds_nodes = all("addNodes" in step for step in steps)
            trial = _Trial(self._try(text, start), only_adds_nodes)
        self._recent[text] = trial
        if len(self._recent) > self._most_kept:
            self._forget_one()
        return trial.result

    def _forget_one(self) -> None:
        """One of the older half, and if possible one that no other workload will ask for."""
        older = islice(self._recent, self._most_kept // 2)
        del self._recent[min(older, key=lambda text: self._recent[text].only_adds_nodes)]

    def _try(self, text: str, start: FinishedRun) -> TrialResult:
        try:
            simulation = start.with_steps(load([Source("the fix", text)]))
        except InputError as error:
            return TrialResult({}, Pods({}), Pods({}), {}, error.cause)
        state = simulation.state
        snapshot = state.snapshot
        before = self._run.ended.state.store

        def with_owners(keys: Iterable[str]) -> Pods:
            pods = snapshot.pods.by_key
            return Pods({key: state.workloads.owner_of(pods[key].object) for key in keys})

        moved = dict.fromkeys(each.pod for each in snapshot.moves.news if each)
        now = {key: state.store.node_of(key) for key in moved}
        placed = {key: node for key, node in now.items() if node and node != before.node_of(key)}
        blocked = {id: why_blocked(each, state) for id, each in state.workloads.reconcilers.items()}
        made_short, still_short = _short_of_quota(self._run.ended.state, state)
        refused_before = refused_objects(self._run.ended.state)
        blocked = {id: why for id, why in blocked.items() if why and id not in still_short}
        pending = with_owners(pod.key for pod in snapshot.pending())
        steps = simulation.steps[len(self._run.ended.steps) :]
        stuck = [id for id in blocked if id in made_short or id not in self._blocked_before]
        cost = change_since(before.snapshot.nodes, snapshot)
        harm = Harm.of(steps, made_pending(self._run.ended.state, state), [*map(str, stuck)])
        return TrialResult(
            placed,
            with_owners(placed),
            pending,
            blocked,
            refused={
                k: why for k, why in refused_objects(state).items() if k not in refused_before
            },
            made_short=made_short,
            still_short=still_short,
            steps=steps,
            state=state,
            cost=cost.as_record()
            if cost.has_prices or any("launched" in e for e in steps)
            else None,
            harm=harm._replace(gone=self._gone_in(state, harm)),
            nodes={
                name: snapshot.nodes.objects[snapshot.nodes.index[name]] for name in placed.values()
            },
        )

    def _gone_in(self, state: ClusterState, harm: Harm) -> list[str]:
        """A step does not report the bare pod that it was told to delete, but a fix must."""
        earlier = set(self._run.ended.state.workload_controller.unreplaced())
        deleted = (key for key in state.workload_controller.unreplaced() if key not in earlier)
        return list(dict.fromkeys((*harm.gone, *deleted)))

    @cached_property
    def _start(self) -> FinishedRun:
        ready = self._run.settled.fork()
        ready.get_ready_for_a_step()
        return self._run._replace(settled=ready)

    @cached_property
    def _start_for_new_nodes(self) -> FinishedRun:
        """A new node starts each DaemonSet's reconciler, which is far quicker to fork than to start."""
        ready = self._start.settled.fork()
        ready.state.workloads.daemon_sets()
        return self._run._replace(settled=ready)

    @cached_property
    def _blocked_before(self) -> set[WorkloadId]:
        state = self._run.ended.state
        return {id for id, each in state.workloads.reconcilers.items() if why_blocked(each, state)}


def made_pending(before: ClusterState, after: ClusterState) -> list[str]:
    """Not one that only stands in for a pod of its workload that was pending already."""
    waited = _pending_in(before)
    pending = _pending_in(after)
    places = Counter(owner for key, owner in waited.items() if key not in pending)
    made = []
    for key, owner in pending.items():
        if key in waited:
            continue
        places[owner] -= 1
        if not owner or places[owner] < 0:
            made.append(key)
    return made


def _pending_in(state: ClusterState) -> dict[str, WorkloadId | None]:
    return {pod.key: state.workloads.owner_of(pod.object) for pod in state.snapshot.pending()}


def _short_of_quota(
    before: ClusterState, after: ClusterState
) -> tuple[dict[WorkloadId, str], dict[WorkloadId, str]]:
    """Those that are worse off, and those that are not, each with the quota's reason."""
    worse: dict[WorkloadId, str] = {}
    as_before: dict[WorkloadId, str] = {}
    for id, now in after.workloads.reconcilers.items():
        if not isinstance(now.refusal, QuotaExceeded):
            continue
        then = before.workloads.reconcilers.get(id)
        is_as_before = (
            then is not None
            and then.refusal is not None
            and len(now.pods()) >= len(then.pods())
            and not (now.outdated() and now.rollouts > then.rollouts)
        )
        (as_before if is_as_before else worse)[id] = now.refusal.reason
    return worse, as_before
