"""How a run ended."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from schedviz.analysis.explain.provisioning.history import History
from schedviz.analysis.report.pool_findings import drift_headline, pool_findings
from schedviz.analysis.report.provisioning import provisioning_records
from schedviz.analysis.stuck.finder import StuckFinder
from schedviz.analysis.stuck.stops import PENDING_STAGES, Stage
from schedviz.analysis.stuck.unscheduled import Answers
from schedviz.kube.releases.choice import ReleaseChoice
from schedviz.kube.releases.release import Release
from schedviz.scheduler.arrays import count
from schedviz.scheduler.state.hypothesis import UNPLACED
from schedviz.simulation.initial_state import InitialState
from schedviz.simulation.node_pool_changes import changed_pools
from schedviz.simulation.outcomes.costs import cost_record
from schedviz.simulation.outcomes.expectations import judge
from schedviz.simulation.outcomes.workloads import outcomes
from schedviz.simulation.simulation import Simulation
from schedviz.words import counted, listed, sentence

if TYPE_CHECKING:
    from schedviz.analysis.report.pool_changes import PoolChanges

Records = list[dict[str, Any]]  # `docs/report.md` describes each kind.


class Summary(NamedTuple):
    """The state at the end of a run, and what came of each step."""

    nodes: int
    running: int
    pending: list[str]
    notices: Records
    steps: Records
    expectations: Records
    workloads: Records
    gone: list[str]
    node_pools: Records
    disruptions: Records  # Before the first step.
    already_pending: list[str]
    choice: ReleaseChoice
    stuck: Records | None  # None in a run that was stored before schedviz looked for them.
    provisioning: Records
    cost: dict[str, Any] | None  # None in a run that was stored before schedviz knew prices.
    node_pool_changes: dict[str, Any] | None  # None unless a NodePool changed.

    @classmethod
    def of(cls, simulation: Simulation, answers: Answers | None = None) -> "Summary":
        """Without `answers`, a Pending workload's text does not say why."""
        state = simulation.state
        snapshot = state.snapshot
        pool_changes = _pool_changes(simulation)
        return cls(
            len(snapshot.nodes),
            count(snapshot.node_of != UNPLACED),
            sorted(pod.key for pod in snapshot.pending()),
            state.notices.as_records(),
            list(simulation.steps),
            _expectations(simulation, pool_changes),
            outcomes(state),
            sorted(state.workload_controller.unreplaced()),
            state.autoscaler.outcome,
            list(simulation.first_disruptions),
            sorted(simulation.initial.derive(_pending_in_the_dump)),
            simulation.initial.choice,
            StuckFinder(state, answers or {}).stuck(),
            provisioning_records(state),
            cost_record(state),
            pool_changes.as_record() if pool_changes else None,
        )

    @property
    def release(self) -> Release:
        return self.choice.release

    @property
    def final_cost(self) -> dict[str, Any] | None:
        """Once any nodes that have drifted are replaced."""
        return (self.node_pool_changes or {}).get("cost") or self.cost

    @property
    def counts(self) -> dict[str, int]:
        return {"nodes": self.nodes, "running": self.running, "pending": len(self.pending)}

    @property
    def new_nodes(self) -> Counter[str]:
        """How many the autoscalers launched in each pool."""
        declared = Counter({pool["name"]: pool["added"] for pool in self.node_pools})
        return Counter(declared | History(self.provisioning).launches_by_pool)

    @property
    def launched(self) -> set[str]:
        """The nodes that autoscalers added: for Pending pods, and in the place of others."""
        batches = (each for batch in self.provisioning for each in batch["launched"])
        actions = (each["launched"] for step in self.steps for each in step.get("actions", ()))
        for_drift = (each for step in self.steps for each in step.get("replacements", ()))
        return {launch["node"] for launch in (*batches, *actions, *for_drift) if launch}

    @property
    def is_clean(self) -> bool:
        return not (self.pending or self.stuck_before_start or any(self.obstacles()))

    @property
    def stuck_before_start(self) -> Records:
        """The stuck, less those whose pods are placed and only have yet to start or be ready."""
        return [each for each in self.stuck or () if each["stage"] != Stage.CONTAINER]

    @property
    def workloads_to_show(self) -> Records:
        """Worst first, and without the text that a step already has."""
        said = " ".join(step["text"] for step in self.steps)
        shown = (each | {"text": ""} if each["text"] in said else each for each in self.workloads)
        return sorted(
            shown,
            key=lambda w: (w["status"] == "Done", not w["pending"], w["change"] == "unchanged"),
        )

    def harms(self, beside_steps: bool = False) -> Iterator[str]:
        """What is lost on the way, though nothing is left pending or blocked for it.

        `beside_steps` leaves out what the steps' own texts name.
        """
        in_steps = (each for step in self.steps for each in step.get("workloads", ()))
        dips = (*self.disruptions, *in_steps)
        down = dict.fromkeys(f"{each['kind']} {each['name']}" for each in dips if each["outage"])
        for lead, names in (("There is an outage of", down), ("Nothing replaces", self.gone)):
            said = self._named_by_steps(lead) if beside_steps else set()
            if unsaid := [name for name in names if name not in said]:
                yield f"{lead} {listed(unsaid, 10)}{', as well' * bool(said)}."

    def _named_by_steps(self, lead: str) -> set[str]:
        lists = (re.search(rf"{lead} (.*?)[.:](?!\S)", step["text"]) for step in self.steps)
        return {name for found in lists if found for name in re.split(", | and ", found[1])}

    def obstacles(self) -> Iterator[str]:
        """All that went wrong, other than pods left pending."""
        blocked = [each["text"] for each in self.steps if each["status"] != "Done"]
        yield from blocked
        stuck = (each["text"] for each in self.workloads if each["status"] != "Done")
        yield from (text for text in stuck if not any(text in each for each in blocked))
        findings = pool_findings(self.node_pool_changes)
        yield from (each.text for each in findings if each.level == "fails")
        yield from (
            f"An expectation is not met. {each['text']}"
            for each in self.expectations
            if not each["met"]
        )


def _pending_in_the_dump(initial: InitialState) -> list[str]:
    return [pod.key for pod in initial.admitted if pod.observed and not pod.spec.node_name]


def _pool_changes(simulation: Simulation) -> "PoolChanges | None":
    changed = changed_pools(simulation.state)
    if not changed:
        return None
    from schedviz.analysis.report.pool_changes import PoolChanges

    return PoolChanges(simulation, changed)


def _expectations(simulation: Simulation, changes: "PoolChanges | None") -> Records:
    """Karpenter replaces drifted nodes unasked, so what should hold must hold after that."""
    ended = (changes and changes.replaced) or simulation
    proviso = changes.proviso if changes else ""
    judged = (judge(each, ended.state) for each in simulation.initial.expectations)
    return [each | {"text": f"{each['text']} {proviso}".strip()} for each in judged]


def growth(summary: Summary) -> str:
    """What the autoscalers did, in a sentence; empty if they had nothing to do."""
    actions = (each for step in summary.steps for each in step.get("actions", ()))
    # A consolidation tells of the nodes that it had to launch again, which are no growth.
    again = Counter(launch["nodePool"] for action in actions for launch in action["relaunched"])
    grown = summary.new_nodes - again
    where = listed([f"{count:,} in {pool}" for pool, count in grown.items()], 5)
    added = f"{counted(grown.total(), 'new node')} ({where})"
    if not summary.pending:
        has_failed = any(each["stage"] == Stage.AUTOSCALER for each in summary.stuck or ())
        return f"Everything {'would fit' if has_failed else 'fits'} after {added}." * bool(grown)
    if not summary.node_pools:  # What is stuck says why.
        pending = counted(len(summary.pending), "pod stays", "pods stay")
        return f"After {added}, {pending} Pending." * bool(grown)
    full = [pool["name"] for pool in summary.node_pools if pool["full"]]
    why = "no pool's nodes would take them"
    if full:
        why = f"{listed(full)} {'are' if full[1:] else 'is'} at the maximum size"
    lead = f"After {added}, pods" if grown else "Pods"
    return f"{lead} stay pending: {why}."


def stuck_headline(stuck: Records) -> str:
    names = [each["name"] for each in stuck]
    subject = counted(len(names), "workload") if names[2:] else listed(names)
    if all(each["stage"] == Stage.CONTAINER for each in stuck):
        return f"Scheduling is done, but {subject} {'are' if names[1:] else 'is'} not ready"
    return f"{subject} {'are' if names[1:] else 'is'} stuck"


def headline(summary: Summary, tried: int) -> str:
    """The worst news first. `tried` counts the pods that wanted a node, and are there at the end."""
    pending = len(summary.pending)
    if not summary.nodes and not summary.provisioning and (tried or summary.workloads):
        return "There are no nodes for these pods"
    # What the dump already showed is counted with all else that is stuck.
    old = {
        (each["kind"], each["name"]) for each in summary.stuck_before_start if each["alreadyStuck"]
    }
    news = (each for each in summary.workloads if (each["kind"], each["name"]) not in old)
    stuck = [each["name"] for each in news if each["status"] != "Done"]
    is_or_are = "are" if stuck[1:] else "is"
    if blocked := [str(n) for n, step in enumerate(summary.steps, 1) if step["status"] != "Done"]:
        steps = f"Steps {listed(blocked)} are" if blocked[1:] else f"Step {blocked[0]} is"
        return f"{steps} blocked" + f", and so {is_or_are} {listed(stuck, 2)}" * bool(stuck)
    if stuck:
        return f"{listed(stuck, 2)} {is_or_are} blocked"
    if any(each["stage"] not in PENDING_STAGES for each in summary.stuck_before_start):
        return stuck_headline(summary.stuck_before_start)
    if pending:
        of = f" of {tried:,} pods" if tried > 1 else " pod"
        return f"{pending:,}{of} {'stays' if pending == 1 else 'stay'} Pending"
    if unmet := sum(not each["met"] for each in summary.expectations):
        return f"{counted(unmet, 'expectation is', 'expectations are')} not met"
    if drift := drift_headline(summary.node_pool_changes):
        return sentence(drift).removesuffix(".")
    dips = (
        *summary.disruptions,
        *(each for step in summary.steps for each in step.get("workloads", ())),
    )
    if down := list(dict.fromkeys(each["name"] for each in dips if each["outage"])):
        return f"No pod is left Pending, but {listed(down, 2)} {'have' if down[1:] else 'has'} an outage"
    if summary.stuck:
        return stuck_headline(summary.stuck)
    has_consolidated = any(step.get("actions") for step in summary.steps)
    if not has_consolidated and (added := summary.new_nodes.total()):
        return f"Everything fits after {counted(added, 'new node')}"
    if not tried:
        return "No pod is waiting for a node"
    if summary.steps:
        return "No pod is left Pending"
    return "The pod was placed" if tried == 1 else f"All {tried:,} pods were placed"
