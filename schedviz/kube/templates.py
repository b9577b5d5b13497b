"""Changes a workload's pod template, and names the annotations that stand for its pruned fields."""

from typing import Any, TypeVar

from msgspec.structs import replace

from schedviz.kube import cluster_autoscaler, karpenter
from schedviz.kube.apiserver.decoding import fields_of
from schedviz.kube.workloads import PodTemplate, Workload

W = TypeVar("W", bound=Workload)

DIGEST = "schedviz/pruned"
PATCHED = "schedviz/patched"
RESTARTED = "schedviz/restarted"
# The digest of the manifest that was last applied, if others have only added to it since.
APPLIED = "schedviz/applied"
MARKS = frozenset((APPLIED, DIGEST, PATCHED, RESTARTED))
# These were once pruned, so stored digests cover them, and every digest has to.
ALWAYS_DIGESTED_ANNOTATIONS = cluster_autoscaler.ANNOTATIONS | karpenter.ANNOTATIONS


def with_template(workload: W, template: PodTemplate | None) -> W:
    changed: W = _put(template, workload, workload.template_path)
    return changed


def _put(template: PodTemplate | None, holder: Any, path: tuple[str, ...]) -> Any:
    if not path:
        return template
    name = fields_of(holder.__class__)[path[0]].name
    return replace(holder, **{name: _put(template, getattr(holder, name), path[1:])})


def marked(template: PodTemplate, mark: str, value: str) -> PodTemplate:
    annotations = template.metadata.annotations | {mark: value}
    return replace(template, metadata=replace(template.metadata, annotations=annotations))
