"""The form that release 0.1.0's what-if buttons posted. Pages now use the explorer, but programs may."""

from typing import Any

from django import forms

from schedviz.analysis.explorer.actions import action_text
from schedviz.analysis.explorer.titles import title_of

_FIELDS = {
    "drain": ("node",),
    "cordon": ("node",),
    "uncordon": ("node",),
    "fail": ("node",),
    "taint": ("node", "taint"),
    "addNodes": ("node", "count"),
    "failZone": ("zone",),
    "scale": ("kind", "namespace", "name", "replicas"),
    "restart": ("kind", "namespace", "name"),
    "delete": ("kind", "namespace", "name"),
}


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
    force = forms.BooleanField(required=False)

    def clean(self) -> dict[str, Any] | None:
        for field in self.needed:
            if self.cleaned_data.get(field.name) in (None, "") and not field.errors:
                self.add_error(field.name, "This field is required.")
        return super().clean()

    @property
    def needed(self) -> list[forms.BoundField]:
        return [self[name] for name in _FIELDS.get(self.data.get("action", ""), ())]

    def step(self) -> tuple[str, dict[str, Any]]:
        """A title, and the step as a Scenario has it."""
        action = self.cleaned_data["action"]
        body = {name: self.cleaned_data[name] for name in _FIELDS[action]}
        if action == "addNodes":
            body["like"] = body.pop("node")
        elif "node" in body:
            body["nodes"] = [body.pop("node")]
        if action == "drain" and self.cleaned_data["force"]:
            body["force"] = True
        step = {"fail" if action == "failZone" else action: body}
        return title_of(action_text(step)), step
