"""Turns one document into a typed, pruned and checked object."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any, cast

import msgspec
from msgspec.structs import replace

from schedviz.inputs import limits
from schedviz.inputs.applying.applied_fields import APPLIED_FIELDS
from schedviz.inputs.cluster_autoscaler.flags import with_autoscalers_flags
from schedviz.inputs.karpenter_options import with_karpenters_options
from schedviz.inputs.parsing.parts import size_and_depth, too_deep
from schedviz.inputs.pruning.deployers import with_deployers_annotations
from schedviz.inputs.pruning.drift_digests import with_drift_digest
from schedviz.inputs.pruning.last_applied import with_applied_fields
from schedviz.inputs.pruning.objects import prune
from schedviz.inputs.pruning.templates import with_pruned_template
from schedviz.inputs.readers.catalog_reader import NO_STEP_CHANGES_IT, read_catalog
from schedviz.inputs.readers.older_versions import as_current, is_too_old
from schedviz.inputs.scheduler_gates import GATES, with_schedulers_gates
from schedviz.kube import kueue
from schedviz.kube.apiserver.decoding import decode, did_you_mean, plain
from schedviz.kube.apiserver.node_pool_validation import check_node_pool
from schedviz.kube.apiserver.validation import check_object
from schedviz.kube.cluster_autoscaler import FLAGS
from schedviz.kube.custom import Vocabulary, as_custom
from schedviz.kube.errors import FieldError, quoted
from schedviz.kube.events import Event
from schedviz.kube.instances import InstanceCatalog
from schedviz.kube.karpenter import OPTIONS, NodePool
from schedviz.kube.kinds import CLUSTER_KINDS, ClusterObject
from schedviz.kube.meta import Object, encode_quantity, fingerprint
from schedviz.kube.objects import BudgetStatus, PodDisruptionBudget
from schedviz.kube.workloads import Workload

_CONTROL = "[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]"
_CONTROL_IN_JSON = re.compile(r"\\u00|\\[bf]|[\x7f-\x9f]")
_EARLIEST = datetime.min.replace(tzinfo=UTC)
_LATEST = datetime.max.replace(tzinfo=UTC)
_CLUSTER_KINDS = frozenset(CLUSTER_KINDS)
_to_json = msgspec.json.Encoder(enc_hook=encode_quantity).encode


class ObjectReader:
    """Decodes, prunes and validates single objects. Its methods raise FieldError."""

    def __init__(self, vocabulary: Vocabulary, namespace: str = "") -> None:
        self.annotations = vocabulary.annotations
        self.kept_annotations = vocabulary.annotations | {APPLIED_FIELDS, FLAGS, GATES, OPTIONS}
        self.namespace = namespace
        # Events have a reader of their own, and no step can name one.
        self.kinds = (*vocabulary.kinds, *(each for each in CLUSTER_KINDS if each is not Event))
        self._kinds = {kind.__name__.lower(): kind for kind in self.kinds}
        self._unnamed = 0

    def kind_of(self, name: str, api_version: str) -> type[Object] | None:
        """The type to decode into, or None for something that has no bearing on scheduling."""
        kind = self._kinds.get(name.lower())
        group = api_version.rpartition("/")[0]
        if kind is None or ("." in group and group not in kind.groups):
            return None  # Operators reuse names: Longhorn has a Node, and Knative a Service.
        if is_too_old(api_version, name):
            return None
        if kind is kueue.Workload and api_version and "." not in group:
            return None
        if name != kind.__name__:
            raise FieldError("kind", f"write it as {kind.__name__}")
        return kind

    def kind_named(self, name: str) -> type[Object]:
        if name == InstanceCatalog.__name__:
            raise FieldError("kind", NO_STEP_CHANGES_IT)
        if kind := self.kind_of(name, ""):
            return kind
        hint = did_you_mean(name, [kind.__name__ for kind in self.kinds])
        raise FieldError("kind", f"{quoted(name)} is not a kind that bears on scheduling{hint}")

    def read(self, content: Any, kind: type[Object]) -> ClusterObject:
        content = plain(content)
        if kind is InstanceCatalog:
            return read_catalog(content)
        if isinstance(content, dict):
            content = as_current(content, kind.__name__)
        found = prune(decode(content, kind), self.kept_annotations)
        if not found.observed or kind not in _CLUSTER_KINDS:
            refuse_deep_nesting(content)
        if isinstance(found, Workload):
            found = with_pruned_template(found, content, self.annotations)
        if kind in _CLUSTER_KINDS:  # `DirectReader` must leave to us any object that these mark.
            found = with_applied_fields(found, content)
            found = with_drift_digest(found, content)
            # Only now, as no manifest of an author's takes them away.
            found = with_deployers_annotations(found, content)
            found = with_autoscalers_flags(found, content)
            found = with_karpenters_options(found, content)
            found = with_schedulers_gates(found, content)
        if isinstance(found, PodDisruptionBudget) and _has_placeholder_status(found, content):
            found = replace(found, status=BudgetStatus())
        if self.namespace and found.namespaced and not found.metadata.namespace:
            found = replace(found, metadata=replace(found.metadata, namespace=self.namespace))
        if not found.name and found.metadata.generate_name:
            self._unnamed += 1
            name = f"{found.metadata.generate_name}{self._unnamed}"
            found = replace(found, metadata=replace(found.metadata, name=name))
        refuse_unstorable(found)
        check_object(found)
        if isinstance(found, NodePool) and not found.observed:
            check_node_pool(found)
        if kind in _CLUSTER_KINDS:
            return cast(ClusterObject, found)
        refuse_huge_numbers(found)
        return as_custom(found)


def _has_placeholder_status(budget: PodDisruptionBudget, content: dict[str, Any]) -> bool:
    """`kubectl create --dry-run` and other generators print a zero for each count."""
    status = content.get("status") or {}
    return not budget.observed and "expectedPods" in status and not any(status.values())


def refuse_deep_nesting(content: Any) -> None:
    """YAML is held to this as it is parsed, but JSON only to the parser's own, higher, limit."""
    try:
        data = _to_json(content)
        if data.count(b"{") + data.count(b"[") <= limits.MAX_DEPTH:  # Each level takes one.
            return
    except (ValueError, TypeError, AttributeError, OverflowError, RecursionError):
        pass
    if size_and_depth(content)[1] > limits.MAX_DEPTH:
        raise FieldError("", too_deep())


def refuse_huge_numbers(found: Object) -> None:
    """For objects with untyped parts, such as a patch. Stored blocks hold 64 bits."""
    try:
        fingerprint(found)
    except OverflowError:
        raise FieldError("", "a number in this is larger than 64 bits can hold") from None


def refuse_unstorable(found: Object) -> None:
    """Control characters, and times that an offset puts outside the years 1 to 9999.

    Kubernetes allows none in what we keep. Terminals obey the first, and PostgreSQL refuses some.
    """
    with suppress(UnicodeError):
        data = _to_json(found).decode()
        if is_surely_storable(data) or not (_CONTROL_IN_JSON.search(data) or _has_far_date(data)):
            return
    content = msgspec.to_builtins(found, enc_hook=encode_quantity, builtin_types=[datetime])
    for path, value in _texts_and_times(content, ""):
        if isinstance(value, str):
            if re.search(_CONTROL, value):
                raise FieldError(path.lstrip("."), "this text holds a control character")
        elif value.tzinfo and not _EARLIEST <= value <= _LATEST:
            raise FieldError(path.lstrip("."), "in UTC, this time is outside the years 1 to 9999")


def is_surely_storable(data: str) -> bool:
    """A quick look at JSON text. True if `refuse_unstorable` could find nothing in it."""
    is_simple = data.isascii() and "\\" not in data and "\x7f" not in data
    return is_simple and not _has_far_date(data)


def _has_far_date(data: str) -> bool:
    """Only an offset with a + takes a time before the year 1, and that is the quicker to look for."""
    return ("+" in data and "0001-01-01" in data) or "9999-12-31" in data


def _texts_and_times(value: Any, path: str) -> Iterator[tuple[str, str | datetime]]:
    if isinstance(value, str | datetime):
        yield path, value
    elif isinstance(value, dict):
        for key, item in value.items():
            yield path, key
            yield from _texts_and_times(item, f"{path}.{key}")
    elif isinstance(value, list | tuple):
        for index, item in enumerate(value):
            yield from _texts_and_times(item, f"{path}[{index}]")
