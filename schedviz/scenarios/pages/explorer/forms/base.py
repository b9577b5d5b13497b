"""What the forms of all actions share."""

from typing import Any, ClassVar

from django import forms
from django.http import QueryDict

from schedviz.kube.errors import quoted
from schedviz.kube.quantity import parse_quantity
from schedviz.scenarios.pages.explorer.subjects import Subjects


class ActionForm(forms.Form):
    """One action on what is chosen. Making one may load the cluster, and raise InputError."""

    title: ClassVar[str]  # On its button.
    hint: ClassVar[str]
    has_fields: ClassVar[bool] = True  # If not, its button takes the action at once.
    lacking: ClassVar[str] = ""  # What to say if it does not suit the choice.

    def __init__(self, subjects: Subjects, data: QueryDict | None = None) -> None:
        super().__init__(data, auto_id="action-%s", label_suffix="")
        self.subjects = subjects
        self.note = self.hint  # Shown with the fields.
        self.prepare()

    @classmethod
    def suits(cls, subjects: Subjects) -> bool:
        return True

    def prepare(self) -> None:
        """Give the fields their choices and first values."""

    def action(self) -> dict[str, Any]:
        """Of a form that is valid: a step as a Scenario has it, or a setting."""
        raise NotImplementedError

    def set_choices(self, name: str, choices: dict[str, str]) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.choices = list(choices.items())


class TextField(forms.CharField):
    """One short line, which no browser should complete or correct."""

    def __init__(self, label: str, example: str = "", **options: Any) -> None:
        attributes = {"placeholder": example, "autocomplete": "off", "spellcheck": "false"}
        widget = forms.TextInput(attributes | {"autocapitalize": "off"})
        super().__init__(label=label, max_length=500, widget=widget, **options)


class QuantityField(TextField):
    """An amount of cpu or of memory, which may be left empty."""

    def __init__(self, resource: str, label: str = "", example: str = "", **options: Any) -> None:
        super().__init__(label or resource, example, required=False, **options)
        self._resource = resource

    def validate(self, value: str) -> None:
        if not value:
            return
        is_cpu = self._resource == "cpu"
        try:
            is_sound = parse_quantity(value).milli >= 0
        except ValueError:
            is_sound = False
        # Kubernetes would take 4Gi of cpu, and 512m of memory as half a byte.
        if not is_sound or value.endswith(tuple("ikMGTPE") if is_cpu else "m"):
            example = "500m or 2" if is_cpu else "512Mi or 2Gi"
            text = f"{quoted(value)} is no amount of {self._resource}. Write one such as {example}."
            raise forms.ValidationError(text)


def without_the_empty(body: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in body.items() if value or type(value) is int}
