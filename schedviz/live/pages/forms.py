"""The forms that add a live cluster, change its retention, and delete it."""

import re
from typing import Any

from django import forms

from schedviz.accounts.models import Team
from schedviz.kube.quantity import exact_value, format_amount
from schedviz.live.models import LiveCluster

_SIZE = re.compile(r"(\d{1,16}(?:\.\d{1,6})?) ?([MGTP])(I?)B?")


class SizeField(forms.CharField):
    """A number of bytes, written as Kubernetes does, or as in "1.5 GB"."""

    def prepare_value(self, value: Any) -> Any:
        if not isinstance(value, int):
            return value
        written = format_amount("storage", value)
        return str(value) if "~" in written else written

    def clean(self, value: Any) -> int:
        text = super().clean(value)
        size = _SIZE.fullmatch(text.upper())
        if size:
            return int(exact_value(f"{size[1]}{size[2]}{size[3].lower()}"))
        if text.isascii() and text.isdecimal() and len(text) < 19:
            return int(text)
        raise forms.ValidationError("Write a size with its unit, such as 500Mi or 2Gi.")


class RetentionForm(forms.ModelForm):  # type: ignore[type-arg]
    """How much history is kept."""

    retention_bytes = SizeField(
        label="Bytes to keep",
        widget=forms.TextInput({"placeholder": "500Mi or 2Gi"}),
        initial=LiveCluster._meta.get_field("retention_bytes").default,
        error_messages=dict.fromkeys(("min_value", "max_value"), "Give between 1Mi and 1Pi."),
    )

    class Meta:
        model = LiveCluster
        fields = ["retention_days", "retention_bytes"]
        labels = {"retention_days": "Days to keep"}


class NewLiveClusterForm(RetentionForm):
    """A name that the team does not have yet, with its retention."""

    class Meta(RetentionForm.Meta):
        fields = ["name", *RetentionForm.Meta.fields]
        help_texts = {"name": "Letters, digits, dots, hyphens and underscores"}
        widgets = {"name": forms.TextInput({"placeholder": "prod-eu", "autofocus": True})}

    def __init__(self, team: Team, data: Any) -> None:
        super().__init__(data)
        self._team = team

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if self._team.live_clusters.filter(name=name).exists():
            raise forms.ValidationError(
                f"{self._team} already has {name}. Its settings can make another token."
            )
        return name
