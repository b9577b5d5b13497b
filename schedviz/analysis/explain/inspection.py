"""Rebuilds the moment of a decision, and asks a plugin for its evidence on one node."""

import dataclasses
from collections.abc import Iterable
from functools import cached_property, reduce

from msgspec.structs import replace

from schedviz.analysis.explain.weights import weights_of, with_weights
from schedviz.kube.meta import as_plain
from schedviz.scheduler.arrays import indices
from schedviz.scheduler.cycle.filtering import Filtering
from schedviz.scheduler.cycle.scoring import run_pre_score, score_nodes
from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.framework.evidence import Evidence, evidence
from schedviz.scheduler.framework.obstacles import Field
from schedviz.scheduler.framework.plugin import Plugin, PluginError, ScorePlugin, call
from schedviz.scheduler.framework.trace import FilterResult, Scores, Trace
from schedviz.scheduler.profile import Profile
from schedviz.scheduler.state.changes import Change
from schedviz.simulation.initial_state import InitialState


class Inspection:
    """The cluster as one decision saw it. No extender is called again: the trace has what it said."""

    def __init__(
        self, initial: InitialState, earlier: Iterable[Change], pod: str, trace: Trace
    ) -> None:
        snapshot = initial.snapshot(earlier)
        self._initial = initial
        self._trace = trace
        self._cycle = Cycle(
            snapshot.pods.by_key[pod], snapshot, nodes_look_empty=trace.nodes_look_empty
        )
        self._profile = initial.profiles[self._cycle.pod.object.scheduler]
        self._extenders = {
            each.name: each for each in (*self._profile.extenders, *initial.left_out.extenders)
        }

    def of_filter(self, name: str, node_name: str) -> Evidence:
        cycle = self._cycle
        node = cycle.snapshot.nodes.index[node_name]
        stored = next(
            (each for each in self._trace.filters if each.plugin == name), FilterResult(name)
        )
        if name in self._extenders:
            return self._of_extender(stored, node)
        if errors := [
            each.reason for each in stored.rejections if each.is_error and each.nodes[node]
        ]:
            return evidence(f"the plugin failed on this node: {errors[0]}")
        try:
            filtering = self._filtering
            if refusal := filtering.before.refusals.get(name):
                found = evidence(
                    refusal.explanation or f"the plugin refused every node: {refusal.reason}"
                )
                return replace(found, fields=self._read_by(self._profile.plugins[name], node))
            plugin = next((each for each in filtering.plugins if each.name == name), None)
            if plugin is None:
                return evidence("the plugin has no filter of its own for this pod")
            hypotheses = filtering.hypotheses(cycle.snapshot.as_it_is)
            size = self._trace.node_count
            failing = (
                each for each in hypotheses if filtering.judge(plugin, each).rejected(size)[node]
            )
            hypothesis = next(failing, hypotheses[0])
            found = call(plugin, "Filter", plugin.explain_filter, cycle, hypothesis, node)
            obstacles = call(plugin, "Filter", lambda: list(plugin.obstacles(cycle, hypothesis)))
            here = (o for o in obstacles if o.nodes[node] and stored.rejected(size)[node])
            fields = [field for each in here for field in each.fields(cycle.pod.key, node_name)]
            return replace(
                found, fields=tuple(dict.fromkeys(fields)) or self._read_by(plugin, node)
            )
        except PluginError as error:
            return _no_evidence(error)

    def of_score(self, name: str, node_name: str) -> Evidence:
        node = self._cycle.snapshot.nodes.index[node_name]
        feasible = self._trace.feasible()
        if name in self._extenders:
            return evidence(
                f"the extender at {self._extenders[name].url} gave this raw score, out of 10"
            )
        try:
            took_part = any(each.name == name for each in self._profile.score)
            scorers = self._scorers if took_part else self._pre_scored(self._turned_off)
            plugin = next((each for each in scorers if each.name == name), None)
            if plugin is None or not feasible[node]:
                return evidence("the plugin gives this node no score for this pod")
            found = call(
                plugin, "Score", plugin.explain_score, self._cycle, indices(feasible), node
            )
            return replace(found, fields=self._read_by(plugin, node))
        except PluginError as error:
            return _no_evidence(error)

    @cached_property
    def scores_turned_off(self) -> tuple[Scores, ...]:
        """What the scorers that the profile turns off would have given, at a weight of 0."""
        try:
            assert self._filtering
            return score_nodes(self._turned_off, self._cycle, indices(self._trace.feasible()))
        except PluginError:
            return ()

    def _read_by(self, plugin: Plugin, node: int) -> tuple[Field, ...]:
        """Those of the fields that it reads which are set."""
        cycle = self._cycle
        read = (
            (cycle.pod.object, plugin.pod_fields),
            (cycle.snapshot.nodes.objects[node], plugin.node_fields),
        )
        return tuple(
            Field(found.kind, found.key, path)
            for found, paths in read
            for path in paths
            if reduce(lambda part, key: part.get(key) or {}, path.split("."), as_plain(found))
        )

    def _of_extender(self, result: FilterResult, node: int) -> Evidence:
        who = f"the extender at {self._extenders[result.plugin].url}"
        if result.asked is not None and not result.asked[node]:
            return evidence(f"{who} was not sent this node, as it was already ruled out")
        for rejection in result.rejections:
            if rejection.nodes[node]:
                return evidence(
                    f"{who} rejected the node, and "
                    + (f'said "{rejection.reason}"' if rejection.reason else "gave no reason")
                )
        return evidence(f"{who} passed the node")

    @cached_property
    def _filtering(self) -> Filtering:
        return Filtering(self._profile, self._cycle)

    @cached_property
    def _scorers(self) -> list[ScorePlugin]:
        return self._pre_scored(self._profile)

    def _pre_scored(self, profile: Profile) -> list[ScorePlugin]:
        assert self._filtering  # A scorer may read what its PreFilter wrote.
        return run_pre_score(profile, self._cycle, indices(self._trace.feasible()))

    @cached_property
    def _turned_off(self) -> Profile:
        """A profile that scores with only the plugins which the pod's own turns off."""
        config = self._initial.configuration
        name = self._profile.name
        weights = weights_of(config, name, self._initial.release)
        off = [plugin for plugin, weight in weights.items() if not weight]
        all_on = with_weights(config, name, dict.fromkeys(off, 1))
        profile = self._initial.with_configuration(all_on).profiles[name]
        return dataclasses.replace(
            profile,
            pre_score=[each for each in profile.pre_score if each.name in off],
            score=[each for each in profile.score if each.name in off],
            weights=dict.fromkeys(off, 0),
        )


def _no_evidence(error: PluginError) -> Evidence:
    return evidence(f"there is no evidence, because {error.plugin} failed: {error.problem}")
