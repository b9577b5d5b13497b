"""The actions on the chosen workload or pod."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, ClassVar

from django import forms

from schedviz.kube.errors import FieldError, InputError
from schedviz.kube.pods import Container
from schedviz.kube.quantity import parse_quantity
from schedviz.scenarios.pages.explorer.forms.base import (
    ActionForm,
    QuantityField,
    TextField,
    without_the_empty,
)
from schedviz.scenarios.pages.explorer.subjects import Subjects
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.controllers.workloads.reconciler import Reconciler
from schedviz.simulation.controllers.workloads.registry import SCALABLE
from schedviz.simulation.controllers.workloads.scalers import scaler_of
from schedviz.simulation.ownership import KINDS
from schedviz.simulation.steps.objects import RESTARTABLE

_RESOURCES = ("cpu", "memory")
_MOST_CONTAINERS = 8


class WorkloadForm(ActionForm):
    """A step that names the chosen workload."""

    kinds: ClassVar[tuple[str, ...]]
    lacking = "Choose a workload of a kind that this can be done to."

    @classmethod
    def suits(cls, subjects: Subjects) -> bool:
        return subjects.workload is not None and subjects.workload.kind in cls.kinds

    @contextmanager
    def workload_now(self) -> Iterator[tuple[Reconciler[Any], ClusterState]]:
        """Raises InputError if the cluster has none of that name."""
        assert self.subjects.workload
        with self.subjects.exploration.ending() as ending:
            state = ending.simulation.state.fork()  # Finding it may give it a reconciler.
            try:
                reconciler = state.workloads.find(self.subjects.workload)
            except FieldError as error:
                raise InputError(error.cause) from None
            yield reconciler, state


class ScaleForm(WorkloadForm):
    """A `scale` step."""

    title = "Scale"
    hint = "Set its replicas"
    kinds = SCALABLE

    replicas = TextField("Replicas")

    def prepare(self) -> None:
        with self.workload_now() as (reconciler, state):
            scaler = scaler_of(reconciler.id, state.snapshot.catalog)
            self.initial["replicas"] = reconciler.wanted
            self.note = f"It has {reconciler.wanted:,}."
        if scaler:
            bounds = f"{scaler.least:,} to {scaler.most:,}"
            self.note += f" {scaler.title} allows {bounds}, for which you can write min and max."

    def clean_replicas(self) -> int | str:
        text: str = self.cleaned_data["replicas"].lower()
        if text in ("min", "max"):
            return text
        if not (text.isascii() and text.isdigit() and len(text) < 10):
            raise forms.ValidationError("Enter a whole number, such as 3.")
        return int(text)

    def action(self) -> dict[str, Any]:
        return {"scale": self.subjects.reference | self.cleaned_data}


class RestartForm(WorkloadForm):
    """A `restart` step."""

    title = "Restart"
    hint = "Roll its pods, as kubectl rollout restart does"
    kinds = RESTARTABLE
    has_fields = False

    def action(self) -> dict[str, Any]:
        return {"restart": self.subjects.reference}


class RequestsForm(WorkloadForm):
    """It has a field for each resource of each container, and patches those that were changed."""

    title = "Change requests"
    hint = "It rolls out with the new ones. A limit that is lower rises to its request."
    kinds = RESTARTABLE

    def prepare(self) -> None:
        with self.workload_now() as (reconciler, _):
            template = reconciler.workload.template
        if template is None:
            raise InputError(f"the input has neither a pod template nor a pod of {reconciler.id}")
        self._containers = template.spec.containers[:_MOST_CONTAINERS]
        for container in self._containers:
            stated = container.resources.limits | container.resources.requests
            for resource in _RESOURCES:
                label = f"{resource} of {container.name}" if self._containers[1:] else resource
                field = QuantityField(resource, label, "None", initial=stated.get(resource, ""))
                self.fields[f"{resource}.{container.name}"] = field

    def clean(self) -> None:
        if not self.errors and not any(map(self._changes_of, self._containers)):
            raise forms.ValidationError("Change a request. To have none, write 0.")

    def action(self) -> dict[str, Any]:
        changes = ((each.name, self._changes_of(each)) for each in self._containers)
        containers = [{"name": name, "resources": new} for name, new in changes if new]
        merge = {"spec": {"template": {"spec": {"containers": containers}}}}
        return {"patch": self.subjects.reference | {"merge": merge}}

    def _changes_of(self, container: Container) -> dict[str, Any]:
        old = container.resources
        requests = {}
        limits = {}
        for resource in _RESOURCES:
            written = self.cleaned_data[f"{resource}.{container.name}"]
            if not written or parse_quantity(written) == (old.limits | old.requests).get(resource):
                continue
            requests[resource] = written
            limit = old.limits.get(resource)
            if limit and limit.milli < parse_quantity(written).milli:
                limits[resource] = written
        return without_the_empty({"requests": requests, "limits": limits})


class DeleteForm(WorkloadForm):
    """A `delete` step for a workload."""

    title = "Delete"
    hint = "Delete the workload, with its pods"
    kinds = tuple(KINDS)
    has_fields = False

    @classmethod
    def suits(cls, subjects: Subjects) -> bool:
        return not subjects.choice.pod and super().suits(subjects)

    def action(self) -> dict[str, Any]:
        return {"delete": self.subjects.reference}


class DeletePodForm(ActionForm):
    """A `delete` step for a pod."""

    title = "Delete the pod"
    hint = "Its controller, if it has one, makes another"
    has_fields = False
    lacking = "Choose a pod that is in the cluster."

    @classmethod
    def suits(cls, subjects: Subjects) -> bool:
        return subjects.has_pod

    def action(self) -> dict[str, Any]:
        namespace, _, name = self.subjects.choice.pod.partition("/")
        return {"delete": {"kind": "Pod", "namespace": namespace, "name": name}}
