"""The form behind every what-if button. Each button posts an action, and the fields that it needs."""

from typing import Any

from django import forms

from schedviz.simulation.steps.replace_nodes.presets import PRESETS
from schedviz.words import counted

_FIELDS = {
    "drain": ("node",),
    "cordon": ("node",),
    "uncordon": ("node",),
    "fail": ("node",),
    "taint": ("node", "taint"),
    "addNodes": ("node", "count"),
    "replaceNodes": ("node",),
    "failZone": ("zone",),
    "scale": ("kind", "namespace", "name", "replicas"),
    "scaleToMax": ("kind", "namespace", "name"),
    "scaleAllToMax": (),
    "consolidate": (),
    "consolidateNode": ("node",),
    "restart": ("kind", "namespace", "name"),
    "delete": ("kind", "namespace", "name"),
}
_OPTIONAL = {
    "replaceNodes": ("selector", "preset", "max_surge", "max_unavailable", "instance_type")
}


class _AmountField(forms.RegexField):
    """A number of nodes, or a percentage."""

    def __init__(self, label: str) -> None:
        messages = {"invalid": "Enter a whole number, or a percentage such as 25%."}
        super().__init__(
            r"^[0-9]{1,9}%?\Z", label=label, required=False, strip=True, error_messages=messages
        )

    def clean(self, value: Any) -> int | str:
        text: str = super().clean(value)
        return int(text) if text.isdigit() else text


def _text() -> forms.CharField:
    return forms.CharField(required=False, max_length=500)


class StepForm(forms.Form):
    """One what-if step. Which fields are required depends on its `action`."""

    action = forms.ChoiceField(
        choices=[(action, action) for action in _FIELDS], widget=forms.HiddenInput
    )
    node = _text()
    zone = _text()
    kind = _text()
    namespace = _text()
    name = _text()
    taint = _text()
    count = forms.IntegerField(required=False)
    replicas = forms.IntegerField(required=False)
    selector = _text()
    preset = forms.ChoiceField(
        choices=[(name, name or "kubectl") for name in PRESETS], required=False
    )
    max_surge = _AmountField("maxSurge")
    max_unavailable = _AmountField("maxUnavailable")
    instance_type = _text()
    force = forms.BooleanField(required=False)

    def clean(self) -> dict[str, Any] | None:
        for field in self.needed:
            if self.cleaned_data.get(field.name) in (None, "") and not field.errors:
                self.add_error(field.name, "This field is required.")
        return super().clean()

    @property
    def needed(self) -> list[forms.BoundField]:
        return [self[name] for name in _FIELDS.get(self.data.get("action", ""), ())]

    @property
    def optional(self) -> list[forms.BoundField]:
        return [self[name] for name in _OPTIONAL.get(self.data.get("action", ""), ())]

    def step(self) -> tuple[str, dict[str, Any]]:
        """A title, and the step as a Scenario has it."""
        given = self.cleaned_data
        action = given["action"]
        node = given["node"]
        nodes = {"nodes": [given["node"]]}
        workload = {field: given[field] for field in ("kind", "namespace", "name")}
        named = f"{given['namespace']}/{given['name']}"
        match action:
            case "drain":
                return f"Drain {node}", {
                    action: nodes | ({"force": True} if given["force"] else {})
                }
            case "fail":
                return f"Lose {node}", {action: nodes}
            case "taint":
                return f"Taint {node}", {action: nodes | {"taint": given["taint"]}}
            case "addNodes":
                count = given["count"]
                return f"Add {counted(count, 'node')} like {node}", {
                    action: {"like": node, "count": count}
                }
            case "replaceNodes":
                return self._roll()
            case "failZone":
                return f"Lose {given['zone']}", {"fail": {"zone": given["zone"]}}
            case "scale":
                replicas = given["replicas"]
                return f"Scale {named} to {replicas:,}", {action: workload | {"replicas": replicas}}
            case "scaleToMax":
                return f"Scale {named} to its maximum", {"scale": workload | {"replicas": "max"}}
            case "scaleAllToMax":
                return "Scale every autoscaler to its maximum", {"scale": {"replicas": "max"}}
            case "consolidate":
                return "Consolidate", {action: {}}
            case "consolidateNode":
                return f"Consolidate {node}", {"consolidate": nodes}
            case "restart" | "delete":
                return f"{action.title()} {named}", {action: workload}
        return f"{action.title()} {node}", {action: nodes}

    def _roll(self) -> tuple[str, dict[str, Any]]:
        given = self.cleaned_data
        selector = given["selector"]
        body = {
            "selector": selector,
            "nodes": "" if selector else [given["node"]],
            "preset": given["preset"],
            "maxSurge": given["max_surge"],
            "maxUnavailable": given["max_unavailable"],
            "instanceType": given["instance_type"],
        }
        title = f"Replace the nodes of {selector}" if selector else f"Replace {given['node']}"
        return title, {"replaceNodes": {name: each for name, each in body.items() if each != ""}}
