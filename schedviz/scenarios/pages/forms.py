from collections.abc import Iterator
from typing import Any

from django import forms

from schedviz.accounts.models import Team
from schedviz.clusters.models import Cluster
from schedviz.kube.sources import Source
from schedviz.scenarios.intake import sources_from


class ManifestsForm(forms.Form):
    """Files come from the input named `file`. Django's own field takes only one."""

    text = forms.CharField(required=False, strip=False)

    def clean(self) -> dict[str, Any] | None:
        if (
            not self.errors
            and not self.files.getlist("file")
            and not self.cleaned_data["text"].strip()
        ):
            raise forms.ValidationError("Choose a file, or paste some YAML or JSON.")
        return super().clean()

    def sources(self) -> Iterator[Source]:
        return sources_from(self.files.getlist("file"), self.cleaned_data["text"])


class ScenarioForm(ManifestsForm):
    name = forms.CharField(max_length=200, required=False)
    cluster = forms.ModelChoiceField(
        Cluster.objects.none(), required=False, empty_label="The one in these files"
    )

    def __init__(self, team: Team, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        field = self.fields["cluster"]
        assert isinstance(field, forms.ModelChoiceField)
        field.queryset = team.clusters.order_by("-created_at")
