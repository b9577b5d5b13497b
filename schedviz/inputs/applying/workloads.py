"""What a workload keeps when a manifest is applied over it."""

from functools import partial
from typing import Any, TypeVar

from msgspec.structs import replace

from schedviz.inputs.applying.applied_fields import applied_fields, marked_with
from schedviz.inputs.applying.overlay import overlaid, stated_paths
from schedviz.kube.templates import APPLIED, DIGEST, MARKS, RESTARTED, with_template
from schedviz.kube.workloads import PodTemplate, Workload

W = TypeVar("W", bound=Workload)

# People and controllers set these on the live object, far more often than manifests do.
_SET_BY_OTHERS = ("replicas", "paused", "suspend", "restart_at")


def applied_workload(live: W, manifest: W, previous: W | None = None) -> W:
    """`previous` is the manifest that was last applied, if we have it.

    Where the fields that were last applied are not known, the spec is taken to be all the author's.
    """
    known = set(stated_paths(previous, "")) if previous else applied_fields(live)
    old: Any = live.any_spec
    spec: Any = manifest.any_spec
    if known is None:
        unstated = (name for name in _SET_BY_OTHERS if getattr(spec, name, False) is None)
        spec = replace(spec, **{name: getattr(old, name) for name in unstated})
    else:
        spec = overlaid(old, spec, "spec", partial(_was_applied, known))
    new = replace(_with_identity_of(live, manifest, known or set()), spec=spec)
    template = new.template if manifest.template else live.template
    if template and manifest.template and live.template:
        template = _with_marks(template, live.template, manifest.template)
    return with_template(new, template)


def replaced_workload(live: W, manifest: W) -> W:
    """For a manifest that stands for the whole object, as an edited one does. The count stays."""
    live = marked_with(replace(live, metadata=replace(live.metadata, labels={})), None)
    spec: Any = live.any_spec
    switches = (name for name in ("paused", "suspend") if hasattr(spec, name))
    return applied_workload(replace(live, spec=replace(spec, **dict.fromkeys(switches))), manifest)


def as_written(workload: W) -> W:
    """Less its status, and what reading noted of how it was applied."""
    metadata = replace(workload.metadata, generation=0)
    written = marked_with(
        replace(workload, metadata=metadata, status=type(workload.status)()), None
    )
    template = workload.template
    if template is None or APPLIED not in template.metadata.annotations:
        return written
    kept = {key: text for key, text in template.metadata.annotations.items() if key != APPLIED}
    return with_template(
        written, replace(template, metadata=replace(template.metadata, annotations=kept))
    )


def _with_identity_of(live: W, manifest: W, known: set[str]) -> W:
    """With the uid, owners, status and labels that the server and controllers gave the live one."""
    stated = manifest.metadata
    metadata = replace(
        live.metadata,
        labels=overlaid(live.metadata.labels, stated.labels, "metadata.labels", known.__contains__),
        annotations=live.metadata.annotations | stated.annotations,
        owner_references=stated.owner_references or live.metadata.owner_references,
    )
    status = live.status if live.observed else manifest.status
    return marked_with(replace(manifest, metadata=metadata, status=status), None)


def _was_applied(known: set[str], path: str) -> bool:
    if path in known or path.startswith("spec.selector"):
        return True
    # managedFields names no key of a nodeSelector, which is replaced whole.
    selector = path.partition(".nodeSelector.")[0] + ".nodeSelector"
    return selector in known and not any(each.startswith(f"{selector}.") for each in known)


def _with_marks(template: PodTemplate, live: PodTemplate, manifest: PodTemplate) -> PodTemplate:
    """The restart stamp stays, and so do pruned fields that others added, if the rest are the same."""
    before = live.metadata.annotations
    marks = {key: text for key, text in manifest.metadata.annotations.items() if key in MARKS}
    if RESTARTED in before:
        marks.setdefault(RESTARTED, before[RESTARTED])
    if APPLIED in before and before[APPLIED] == marks.get(DIGEST):
        marks |= {key: before[key] for key in (DIGEST, APPLIED)}
    own = {key: text for key, text in template.metadata.annotations.items() if key not in MARKS}
    return replace(template, metadata=replace(template.metadata, annotations=own | marks))
