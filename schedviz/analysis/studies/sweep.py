"""The resilience sweep: each zone is failed and each node drained, one at a time, after the run."""

from collections.abc import Iterable
from functools import cached_property
from itertools import chain
from typing import Any, Literal, NamedTuple

import msgspec

from schedviz.analysis.studies.hopeless import set_aside_the_hopeless
from schedviz.analysis.studies.risks.report import headline, risks_in
from schedviz.analysis.studies.risks.survival import caveat, launch_fields, survival_of
from schedviz.analysis.studies.risks.trial_causes import TrialCauses
from schedviz.inputs.scenario import Drain, Fail, Step
from schedviz.kube.objects import ZONE_LABEL
from schedviz.scheduler.scheduler import attempts_in
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.finished_run import FinishedRun
from schedviz.simulation.outcomes.launches import Launches, launched_first
from schedviz.simulation.simulation import Simulation
from schedviz.words import counted, listed, sentence

MOST_LISTED = 10
NO_ZONES = f"No node has the label {ZONE_LABEL}, so no loss of a zone was tried."

# What these call unresolvable depends on the pod's spec and the node's object alone.
_STATIC_FILTERS = {"NodeUnschedulable", "TaintToleration", "NodeAffinity", "NodeResourcesFit"}

Finding = dict[str, Any]  # `docs/what-if.md` describes the fields.


class Trial(NamedTuple):
    """One thing that a sweep tries."""

    action: Literal["fail", "drain"]
    target: str  # A zone to fail, or a node to drain.

    @property
    def step(self) -> Step:
        if self.action == "fail":
            return Step(fail=Fail(zone=self.target))
        return Step(drain=Drain(nodes=(self.target,)))


class Sweep:
    """The trials of one finished run. Each is tried on a fork of its end."""

    def __init__(self, run: FinishedRun) -> None:
        self._run = run
        nodes = run.ended.snapshot.nodes
        self._zones = sorted({node.zone for node in nodes.objects} - {""})
        self.trials = [
            *(Trial("fail", zone) for zone in self._zones),
            *(Trial("drain", name) for name in nodes.names),
        ]

    @property
    def notices(self) -> list[dict[str, str]]:
        notices = self._run.ended.state.fork().notices
        if not self._zones:
            notices.post("NoZones", NO_ZONES)
        return [*notices.as_records(), *launched_first(self._run.ended.state)]

    def attempt(self, trial: Trial) -> Finding:
        return self.examine(trial)[0]

    def examine(self, trial: Trial) -> tuple[Finding, TrialCauses]:
        simulation = self._ready.fork() if self._run.can_fork else self._run.fork()
        notices = simulation.state.notices
        said_before = len(notices)
        batches = len(simulation.state.provisioning.batches)
        for each in attempts_in(chain(simulation.take(trial.step), simulation.finish())):
            notices.places_for(each.pod.object)
        step = simulation.steps[-1]
        disrupted = step.get("workloads", ())
        lists = {
            "outages": [f"{each['kind']} {each['name']}" for each in disrupted if each["outage"]],
            "pending": step.get("leftPending", []),
            "gone": step.get("gone", []),
        }
        drained = {trial.target} if trial.action == "drain" else set()
        launched = Launches.since(simulation.state, batches).nodes
        finding = {
            "action": trial.action,
            "target": trial.target,
            "blocked": step["status"] != "Done" or "stalled" in step,
            **{f"{name}Count": len(items) for name, items in lists.items()},
            **{name: items[:MOST_LISTED] for name, items in lists.items()},
            **launch_fields(Launches(launched, step.get("waited", [])), simulation.state),
            "text": step["text"],
            **({"uncertain": step["uncertain"]} if "uncertain" in step else {}),
            "notices": notices.as_records()[said_before:],
        }
        causes = TrialCauses(self._start, simulation.state, step, drained)
        finding["causes"] = msgspec.to_builtins(list(causes.found.values()))
        return finding, causes

    @cached_property
    def _start(self) -> ClusterState:
        """What every trial starts from, to look at."""
        return self._run.ended.state.fork()

    @cached_property
    def _ready(self) -> Simulation:
        """The run's end, with what every trial begins with done, and what none can affect set aside."""
        simulation = self._run.fork()
        state = simulation.state
        workloads = state.workloads
        needed = set(workloads.reconcilers)
        simulation.get_ready_for_a_step()
        hopeful = set_aside_the_hopeless(state, lambda pod: _STATIC_FILTERS)
        needed.update(filter(None, map(workloads.owner_of, hopeful)))
        for id in workloads.reconcilers.keys() - needed:
            workloads.forget_if_idle(id)
        return simulation


def breaks(finding: Finding) -> bool:
    return any(_harm(finding))


def ranked(findings: Iterable[Finding], notices: list[dict[str, str]]) -> dict[str, Any]:
    """The report. Its trials have outages first, then pods left pending, pods lost, and blocks."""
    trials = sorted(
        findings,
        key=lambda f: (
            *(-n for n in _harm(f)),
            "uncertain" in f,
            -f.get("launchedCount", 0),
            f["action"] == "drain",
            f["target"],
        ),
    )
    parts = []
    for action, noun, plural in (
        ("fail", "zone loss", "zone losses"),
        ("drain", "drain", "drains"),
    ):
        if tried := [each for each in trials if each["action"] == action]:
            parts.append(f"{sum(map(breaks, tried)):,} of {counted(len(tried), noun, plural)}")
    broken = sum(map(breaks, trials))
    # Each trial has its own in full, and one of each code is an example for the whole.
    examples = {notice["code"]: notice for each in reversed(trials) for notice in each["notices"]}
    text = (
        f"{listed(parts)} {'breaks' if broken == 1 else 'break'} something"
        if parts
        else "there was no zone or node to try"
    )
    report = {
        "apiVersion": "schedviz/v1",
        "kind": "Sweep",
        "text": sentence(text),
        "broken": broken,
        "notices": [*notices, *examples.values()],
    }
    if all("causes" in each for each in trials):  # One that 0.1.0 stored has none.
        risks = risks_in(trials)
        report |= {"headline": headline(risks, [each["action"] for each in trials]), "risks": risks}
    if "risks" in report and all("launchedCount" in each for each in trials):
        report["survival"] = survival_of(trials, breaks)
        report["headline"] = f"{report['headline']} {caveat(trials)}".strip()
    return report | {"trials": list(map(_for_report, trials))}


def _for_report(finding: Finding) -> Finding:
    """It names its risks, in place of its causes."""
    trial = dict(finding)
    if "causes" in trial:
        trial["risks"] = [each["id"] for each in trial.pop("causes")]
    return trial


def _harm(finding: Finding) -> tuple[int, ...]:
    return (
        finding["outagesCount"],
        finding["pendingCount"],
        finding["goneCount"],
        finding["blocked"],
    )
