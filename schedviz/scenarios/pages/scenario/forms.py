"""The forms that take manifests: for a new scenario, a revision, or rescheduling."""

from collections.abc import Sequence
from typing import Any

from django import forms

from schedviz.accounts.models import Team
from schedviz.analysis.editing.problems import MOST_CHARACTERS, EditorText, Problem
from schedviz.clusters.models import Cluster
from schedviz.kube.errors import InputError
from schedviz.scenarios.intake import PASTED, Upload


class ManifestsForm(forms.Form):
    """Uploaded files and pasted text.

    Files come from the inputs named `file` and `folder`, since Django's own field takes only one.
    """

    text = forms.CharField(required=False, strip=False)
    # Django drops the folders from a file's name, so the page's script sends them, one to a line.
    paths = forms.CharField(required=False)
    namespace = forms.CharField(required=False, max_length=63)
    # The latest revision when the page was shown.
    seen = forms.IntegerField(required=False, min_value=0, max_value=2**31 - 1)

    problems: Sequence[Problem] = ()

    @property
    def is_empty(self) -> bool:
        return not self.files and not self.cleaned_data.get("text", "").strip()

    def clean(self) -> dict[str, Any] | None:
        if not self.errors and self.is_empty:
            raise forms.ValidationError("Choose a file, or paste some YAML or JSON.")
        return super().clean()

    def refuse(self, error: InputError) -> None:
        self.add_error(None, str(error))
        text = self.cleaned_data["text"]
        if error.file == PASTED and len(text) <= MOST_CHARACTERS:
            self.problems = [EditorText(PASTED, text).of_error(error)]

    def upload(self) -> Upload:
        given = self.cleaned_data
        files = self.files.getlist("folder")
        paths = given["paths"].splitlines()
        if len(paths) != len(files):
            paths = [file.name or "" for file in files]
        folder = zip(paths, files, strict=True)
        return Upload.of(self.files.getlist("file"), given["text"], given["namespace"], folder)


class _ClusterField(forms.ModelChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, cluster: Cluster) -> str:
        """An edit of a cluster keeps its name."""
        return f"{cluster.name} ({cluster.created_at:%d %b, %H:%M} UTC)"


class ScenarioForm(ManifestsForm):
    """A new scenario: its manifests, its name, and perhaps a stored cluster to lay them over."""

    name = forms.CharField(max_length=200, required=False)
    cluster = _ClusterField(
        Cluster.objects.none(), required=False, empty_label="The one in these files"
    )

    def __init__(self, team: Team, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        field = self.fields["cluster"]
        assert isinstance(field, forms.ModelChoiceField)
        field.queryset = team.clusters.order_by("-created_at")


class RescheduleForm(ManifestsForm):
    """Which pods to schedule again, and under which configuration and profile."""

    profile = forms.CharField(required=False, max_length=253)
    selector = forms.CharField(required=False, max_length=1000)

    def clean(self) -> dict[str, Any] | None:
        return self.cleaned_data  # With no configuration, the cluster's own is used.
