"""Rebuilds the moment of a decision, and asks a plugin for its evidence on one node."""

import hashlib
from collections.abc import Iterable
from functools import cache, cached_property
from pathlib import Path

from schedviz.scheduler.arrays import count, indices
from schedviz.scheduler.cycle import Cycle
from schedviz.scheduler.evidence import Evidence, evidence
from schedviz.scheduler.filtering import Filtering
from schedviz.scheduler.plugin import PluginError, ScorePlugin, call
from schedviz.scheduler.scoring import run_pre_score
from schedviz.scheduler.snapshot import Change
from schedviz.simulation.world import World


@cache
def engine_digest() -> str:
    """Changes whenever the code behind verdicts or evidence does."""
    root, digest = Path(__file__).parent.parent, hashlib.sha256()
    for package in ("kube", "scheduler", "simulation"):
        for file in sorted((root / package).rglob("*.py")):
            digest.update(file.read_bytes())
    return digest.hexdigest()[:16]


class Inspection:
    def __init__(self, world: World, earlier: Iterable[Change], pod: str) -> None:
        self._cycle = Cycle(world.pods.by_key[pod], world.snapshot(earlier))
        self._profile = world.profiles[self._cycle.pod.object.scheduler]

    def of_filter(self, name: str, node_name: str) -> Evidence:
        cycle, node = self._cycle, self._cycle.snapshot.nodes.index[node_name]
        try:
            filtering = self._filtering
            if refusal := filtering.refusals.get(name):
                return evidence(
                    f"the plugin refused every node before looking at any: {refusal.reason}"
                )
            plugin = next((each for each in filtering.plugins if each.name == name), None)
            if plugin is None:
                return evidence("the plugin has no filter of its own for this pod")
            hypotheses = filtering.hypotheses(cycle.snapshot.as_it_is)
            failing = (
                h
                for h in hypotheses
                if filtering.judge(plugin, h).rejected(len(cycle.snapshot.nodes))[node]
            )
            hypothesis = next(failing, hypotheses[0])
            return call(plugin, "Filter", plugin.explain_filter, cycle, hypothesis, node)
        except PluginError as error:
            return _no_evidence(error)

    def of_score(self, name: str, node_name: str) -> Evidence:
        node = self._cycle.snapshot.nodes.index[node_name]
        try:
            feasible = self._filtering.feasible
            plugin = next((each for each in self._scorers if each.name == name), None)
            if plugin is None or not feasible[node]:
                return evidence("the plugin gives this node no score for this pod")
            return call(plugin, "Score", plugin.explain_score, self._cycle, indices(feasible), node)
        except PluginError as error:
            return _no_evidence(error)

    @cached_property
    def _filtering(self) -> Filtering:
        return Filtering(self._profile, self._cycle)

    @cached_property
    def _scorers(self) -> list[ScorePlugin]:
        feasible = self._filtering.feasible
        return (
            run_pre_score(self._profile, self._cycle, indices(feasible)) if count(feasible) else []
        )


def _no_evidence(error: PluginError) -> Evidence:
    return evidence(f"there is no evidence, because {error.plugin} failed: {error.problem}")
