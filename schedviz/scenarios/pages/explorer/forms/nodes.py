"""The actions on the chosen nodes."""

from collections import Counter
from typing import Any, ClassVar

from django import forms

from schedviz.analysis.playback.timeline import NodeState
from schedviz.kube.errors import quoted
from schedviz.kube.taints import CORDON, parse_taint_change
from schedviz.scenarios.pages.explorer.forms.base import ActionForm, TextField, without_the_empty
from schedviz.scenarios.pages.explorer.subjects import Subjects
from schedviz.simulation.steps.replace_nodes.presets import PRESETS, preset_in

_MOST_TAINTS_OFFERED = 6


class NodesForm(ActionForm):
    """A step that names the chosen nodes."""

    verb: ClassVar[str]
    lacking = "Choose nodes that are in the cluster."

    @classmethod
    def suits(cls, subjects: Subjects) -> bool:
        return bool(subjects.nodes)

    def action(self) -> dict[str, Any]:
        return {self.verb: without_the_empty(self.subjects.node_choice | self.body())}

    def body(self) -> dict[str, Any]:
        return self.cleaned_data


class DrainForm(NodesForm):
    """A `drain` step."""

    title = "Drain"
    hint = "Evict the pods, within their budgets"
    verb = "drain"
    has_fields = False

    force = forms.BooleanField(required=False)


class LoseForm(NodesForm):
    """A `fail` step."""

    title = "Lose"
    hint = "The nodes go at once, with their pods"
    verb = "fail"
    has_fields = False


class CordonForm(NodesForm):
    """A `cordon` step."""

    title = "Cordon"
    hint = "Take no new pods"
    verb = "cordon"
    has_fields = False
    lacking = "Choose nodes that are not cordoned."

    @classmethod
    def suits(cls, subjects: Subjects) -> bool:
        return any(subjects.states[node] == NodeState.READY for node in subjects.nodes)


class UncordonForm(NodesForm):
    """An `uncordon` step."""

    title = "Uncordon"
    hint = "Take new pods again"
    verb = "uncordon"
    has_fields = False
    lacking = "Choose nodes that are cordoned."

    @classmethod
    def suits(cls, subjects: Subjects) -> bool:
        return any(subjects.states[node] == NodeState.CORDONED for node in subjects.nodes)


class ConsolidateForm(NodesForm):
    """Of the chosen nodes, or else of all."""

    title = "Consolidate"
    hint = "Have the autoscaler remove what it can"
    verb = "consolidate"
    has_fields = False

    @classmethod
    def suits(cls, subjects: Subjects) -> bool:
        return bool(subjects.nodes) or not (subjects.choice.picked or subjects.choice.group)


class TaintForm(NodesForm):
    """A `taint` step, which adds a taint or removes one."""

    title = "Taint"
    hint = "NoSchedule keeps new pods off, and NoExecute also evicts."
    verb = "taint"

    taint = TextField("Taint", "spot=true:NoExecute")

    def prepare(self) -> None:
        with self.subjects.exploration.ending() as ending:
            table = ending.simulation.snapshot.nodes
            nodes = filter(None, map(table.get, self.subjects.node_names))
            taints = Counter(t for node in nodes for t in node.spec.taints if t != CORDON)
        self.removable = [str(each) for each, _ in taints.most_common(_MOST_TAINTS_OFFERED)]

    def clean_taint(self) -> str:
        written: str = self.cleaned_data["taint"]
        taint = written if ":" in written or written.endswith("-") else f"{written}:NoSchedule"
        try:
            parse_taint_change(taint)
        except ValueError:
            raise forms.ValidationError(
                "Write key=value:EFFECT, where that is NoSchedule, PreferNoSchedule or NoExecute."
            ) from None
        return taint


class LabelForm(NodesForm):
    """A `label` step."""

    title = "Label"
    hint = "As for kubectl label: key=value sets one, and key- removes one."
    verb = "label"

    labels = TextField("Labels", "disk=ssd team=shop")

    def clean_labels(self) -> dict[str, Any]:
        labels = {}
        removed = []
        known = self.subjects.known.labels
        for term in self.cleaned_data["labels"].replace(",", " ").split():
            key, equals, value = term.partition("=")
            if equals:
                labels[key] = value
            elif not term.endswith("-"):
                raise forms.ValidationError(f"Give {quoted(term)} a value, as in disk=ssd.")
            elif any(term[:-1] in known[node] for node in self.subjects.nodes):
                removed.append(term[:-1])
            else:
                raise forms.ValidationError(f"No chosen node has the label {quoted(term[:-1])}.")
        return {"labels": labels, "remove": removed}

    def body(self) -> dict[str, Any]:
        return dict(self.cleaned_data["labels"])


class _AmountField(TextField):
    """A number of nodes, or a percentage."""

    def __init__(self, label: str) -> None:
        super().__init__(label, "Default", required=False)

    def clean(self, value: Any) -> int | str:
        text: str = super().clean(value)
        number = text.removesuffix("%")
        if text and not (number.isascii() and number.isdigit() and len(number) < 10):
            raise forms.ValidationError("Enter a whole number, or a percentage such as 25%.")
        return int(text) if text.isdigit() else text


class ReplaceForm(NodesForm):
    """A `replaceNodes` step."""

    title = "Replace"
    hint = "Each node is drained, and a new one takes its place."
    verb = "replaceNodes"

    preset = forms.ChoiceField(
        label="By the rules of",
        choices=[(name, name or "kubectl") for name in PRESETS],
        required=False,
    )
    max_surge = _AmountField("maxSurge")
    max_unavailable = _AmountField("maxUnavailable")
    instance_type = TextField("Instance type", "The same", required=False)

    def prepare(self) -> None:
        self.initial["preset"] = preset_in(self.subjects.known.labels[self.subjects.nodes[0]])

    def body(self) -> dict[str, Any]:
        given = self.cleaned_data
        return {
            "preset": given["preset"],
            "maxSurge": given["max_surge"],
            "maxUnavailable": given["max_unavailable"],
            "instanceType": given["instance_type"],
        }
