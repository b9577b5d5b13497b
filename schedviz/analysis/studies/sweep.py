"""The resilience sweep: each zone is failed and each node drained, one at a time, after the run."""

from collections import deque
from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from schedviz.inputs.scenario import Drain, NodeChoice, Step
from schedviz.kube.objects import ZONE_LABEL
from schedviz.simulation.initial_state import InitialState
from schedviz.simulation.simulation import Simulation
from schedviz.words import counted, listed, sentence

MOST_LISTED = 10
NO_ZONES = f"No node has the label {ZONE_LABEL}, so no loss of a zone was tried."

Finding = dict[str, Any]  # `docs/what-if.md` describes the fields.


class Trial(NamedTuple):
    action: Literal["fail", "drain"]
    target: str  # A zone to fail, or a node to drain.

    @property
    def step(self) -> Step:
        if self.action == "fail":
            return Step(fail=NodeChoice(selector=f"{ZONE_LABEL}={self.target}"))
        return Step(drain=Drain(nodes=(self.target,)))


def plan(initial: InitialState) -> tuple[list[Trial], list[dict[str, str]]]:
    """The trials, and the notices of the run that they follow."""
    deque(simulation := Simulation(initial), maxlen=0)
    nodes = simulation.snapshot.nodes
    zones = sorted(filter(None, nodes.topology(ZONE_LABEL).names))
    trials = [
        *(Trial("fail", zone) for zone in zones),
        *(Trial("drain", name) for name in nodes.names),
    ]
    if not zones:
        simulation.state.board.post("NoZones", NO_ZONES)
    return trials, simulation.state.board.notices


def attempt(initial: InitialState, trial: Trial) -> Finding:
    deque(simulation := Simulation(initial), maxlen=0)
    board = simulation.state.board
    said_before = len(board.notices)
    for each in simulation.take(trial.step):
        board.places_for(each.pod.object)
    step = simulation.steps[-1]
    outages = [
        f"{each['kind']} {each['name']}" for each in step.get("workloads", ()) if each["outage"]
    ]
    lists = {
        "outages": outages,
        "pending": step.get("leftPending", []),
        "gone": step.get("gone", []),
    }
    return {
        "action": trial.action,
        "target": trial.target,
        "blocked": step["status"] != "Done" or "stalled" in step,
        **{f"{name}Count": len(items) for name, items in lists.items()},
        **{name: items[:MOST_LISTED] for name, items in lists.items()},
        "text": step["text"],
        "notices": board.notices[said_before:],
    }


def breaks(finding: Finding) -> bool:
    return any(_harm(finding))


def ranked(findings: Iterable[Finding], notices: list[dict[str, str]]) -> dict[str, Any]:
    """The report: outages first, then pods left pending, pods lost, and drains that cannot finish."""
    trials = sorted(
        findings, key=lambda f: (*(-n for n in _harm(f)), f["action"] == "drain", f["target"])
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
    return {
        "apiVersion": "schedviz/v1",
        "kind": "Sweep",
        "text": sentence(text),
        "broken": broken,
        "notices": [*notices, *examples.values()],
        "trials": trials,
    }


def _harm(finding: Finding) -> tuple[int, ...]:
    return (
        finding["outagesCount"],
        finding["pendingCount"],
        finding["goneCount"],
        finding["blocked"],
    )
