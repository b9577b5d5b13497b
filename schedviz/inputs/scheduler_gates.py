"""The feature gates of a cluster's own kube-scheduler, where a dump has its static pod."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, TypeVar

from msgspec.structs import replace

from schedviz.inputs.parsing.documents import value_at
from schedviz.kube.errors import InputError
from schedviz.kube.meta import Object
from schedviz.kube.pods import DURING_THE_RUN, Container, Pod
from schedviz.kube.releases.gates import as_flag, known_gates, parse_gates

T = TypeVar("T", bound=Object)

GATES = "schedviz/feature-gates"  # On that pod, in place of its command line.

# kubeadm, kOps, RKE2, Talos and OpenShift all call it this, though their images differ.
_CONTAINER = "kube-scheduler"
_FLAG = re.compile(r"(?<!\S)--feature[-_]gates[= ](\S+)")


def is_kube_scheduler(container: Container) -> bool:
    return container.name == _CONTAINER


def with_schedulers_gates(found: T, content: Any) -> T:
    """Marks kube-scheduler's static pod. `content` is what it was decoded from."""
    if not isinstance(found, Pod) or not any(map(is_kube_scheduler, found.spec.containers)):
        return found
    containers = value_at(content, "spec", "containers")
    written = next(each for each in containers if value_at(each, "name") == _CONTAINER)
    lists = (written.get(field) for field in ("command", "args"))
    line = " ".join(str(word) for each in lists if isinstance(each, list) for word in each)
    gates = dict(_known_among(_FLAG.findall(line)))
    if not gates or not found.is_mirror:
        return found
    annotations = found.metadata.annotations | {GATES: as_flag(gates)}
    return replace(found, metadata=replace(found.metadata, annotations=annotations))


def schedulers_gates(pods: Iterable[Pod]) -> dict[str, bool]:
    """Those of the newest such pod, since control planes are changed a node at a time."""
    marked = [pod for pod in pods if GATES in pod.metadata.annotations and not pod.finished]
    if not marked:
        return {}
    newest = max(marked, key=lambda pod: pod.metadata.creation_timestamp or DURING_THE_RUN)
    return dict(_known_among([newest.metadata.annotations[GATES]]))


def _known_among(values: Iterable[str]) -> Iterator[tuple[str, bool]]:
    """Only Kubernetes' own names are kept, so nothing else on a command line can come through."""
    for item in ",".join(values).split(","):
        with suppress(InputError):
            yield from (each for each in parse_gates(item).items() if each[0] in known_gates())
