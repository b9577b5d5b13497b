"""The actions that need nothing to be chosen."""

from collections.abc import Iterable
from typing import Any

from django import forms

from schedviz.analysis.explorer.schedulers import (
    STRATEGIES,
    configuration_in,
    other_profiles,
    strategy_of,
)
from schedviz.inputs.limits import MAX_ADDED_NODES
from schedviz.kube.objects import zone_in
from schedviz.kube.pools import pool_in
from schedviz.kube.quantity import format_amount
from schedviz.kube.releases.release import PLAYED_VERSIONS
from schedviz.scenarios.pages.explorer.forms.base import (
    ActionForm,
    QuantityField,
    without_the_empty,
)
from schedviz.scenarios.pages.explorer.subjects import Subjects
from schedviz.simulation.controllers.workloads.scalers import all_scalers, as_scaler
from schedviz.words import short_name

_MOST_MODELS = 50
_IN_TURN = "*"  # No zone can have this name.


class AddNodesForm(ActionForm):
    """Like one of the chosen nodes, or else of all."""

    title = "Add nodes"
    hint = "They come empty, and get their DaemonSet pods first."
    lacking = "The cluster has no node to copy."

    count = forms.IntegerField(label="Nodes", min_value=1, max_value=MAX_ADDED_NODES, initial=1)
    model = forms.ChoiceField(label="Like", required=False)
    zones = forms.ChoiceField(label="In", required=False)
    cpu = QuantityField("cpu", example="The same")
    memory = QuantityField("memory", example="The same")

    @classmethod
    def suits(cls, subjects: Subjects) -> bool:
        return bool(subjects.exploration.reader.timeline.nodes)

    def prepare(self) -> None:
        subjects = self.subjects
        everyone = range(len(subjects.known.names))  # A lost node is a model too.
        nodes = subjects.nodes or list(subjects.states) or everyone
        self._models = self._one_of_each_sort(nodes)
        self.set_choices("model", self._models)
        self._zones = self._zones_of(subjects.states)
        own = self._zones_of(nodes)
        if not self._zones or (own == self._zones and not own[1:]):
            del self.fields["zones"]
            return
        in_turn = {_IN_TURN: "Each zone in turn"} if self._zones[1:] else {}
        self.set_choices("zones", in_turn | {zone: zone for zone in self._zones})
        self.initial["zones"] = own[0] if len(own) == 1 else _IN_TURN

    def action(self) -> dict[str, Any]:
        given = self.cleaned_data
        like = given["model"] or next(iter(self._models))
        zones = self._zones if given.get("zones") == _IN_TURN else [given.get("zones")]
        is_its_own = zones in ([""], [None], self._zones_of([self.subjects.known.numbers[like]]))
        size = without_the_empty({"cpu": given["cpu"], "memory": given["memory"]})
        body = {"count": given["count"], "like": like, "zones": [] if is_its_own else zones}
        return {"addNodes": without_the_empty(body | {"size": size})}

    def _one_of_each_sort(self, nodes: Iterable[int]) -> dict[str, str]:
        """Names, with their descriptions. The sort with the most nodes comes first."""
        known = self.subjects.known
        sorts: dict[tuple[str, int, int], list[int]] = {}
        for node in nodes:
            cpu, memory, *_ = known.sizes[node]
            sorts.setdefault((pool_in(known.labels[node]), cpu, memory), []).append(node)
        commonest = sorted(sorts.items(), key=lambda each: -len(each[1]))[:_MOST_MODELS]
        models = {}
        for (pool, cpu, memory), (first, *_) in commonest:
            size = f"{format_amount('cpu', cpu)} cpu, {format_amount('memory', memory)}"
            name = known.names[first]
            models[name] = f"{short_name(name)} ({f'{pool}, ' * bool(pool)}{size})"
        return models

    def _zones_of(self, nodes: Iterable[int]) -> list[str]:
        return sorted({zone_in(self.subjects.known.labels[node]) for node in nodes} - {""})


class ScaleToMaximumForm(ActionForm):
    """A `scale` step for every autoscaled workload."""

    title = "Every HPA at its maximum"
    hint = "Scale each autoscaled workload as far as it may go"
    has_fields = False
    lacking = "No workload has an autoscaler."

    @classmethod
    def suits(cls, subjects: Subjects) -> bool:
        exploration = subjects.exploration
        if exploration.played:
            with exploration.ending() as ending:
                return bool(all_scalers(ending.simulation.snapshot.catalog))
        start = exploration.start
        is_added = any(as_scaler(entry.object) for entry in start.additions.entries)
        return is_added or start.cluster.workloads.exclude(autoscaler="").exists()

    def action(self) -> dict[str, Any]:
        return {"scale": {"replicas": "max"}}


class SchedulerForm(ActionForm):
    """A profile or a scoring strategy, which holds for the whole run."""

    title = "Switch scheduler"
    hint = "It places every pod that needs a node in this run. Running pods stay where they are."

    scheduler = forms.ChoiceField(label="Strategy or profile")

    def prepare(self) -> None:
        exploration = self.subjects.exploration
        config = configuration_in(exploration.start.additions)
        now = exploration.settings.scheduler or strategy_of(config)
        choices = {name: f"{name}, which {does}" for name, does in STRATEGIES.items()}
        choices |= {name: f"Profile {name}" for name in other_profiles(config)}
        self.set_choices("scheduler", {name: each for name, each in choices.items() if name != now})
        self.note = f"It is now {now}. {self.hint}"

    def action(self) -> dict[str, Any]:
        return self.cleaned_data


class ReleaseForm(ActionForm):
    """A Kubernetes release, which holds for the whole run."""

    title = "Switch release"
    hint = "The whole run is played by that release's rules."

    kubernetes = forms.ChoiceField(label="Kubernetes")

    def prepare(self) -> None:
        now = self.subjects.exploration.summary.release.version.minor_release
        others = sorted({each.minor_release for each in PLAYED_VERSIONS} - {now})
        self.set_choices("kubernetes", {str(each): str(each) for each in others})
        self.initial["kubernetes"] = str(next((each for each in others if each > now), others[-1]))
        self.note = f"It is now {now}. {self.hint}"

    def action(self) -> dict[str, Any]:
        return self.cleaned_data
