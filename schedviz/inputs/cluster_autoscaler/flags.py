"""The flags of Cluster Autoscaler that change what it does."""

import difflib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Annotated, Any, TypeVar, get_origin

import msgspec
from msgspec import Meta, Struct, field
from msgspec.structs import replace

from schedviz.inputs.parsing.documents import value_at
from schedviz.inputs.pruning.images import as_written
from schedviz.kube.apiserver.decoding import fields_of
from schedviz.kube.cluster_autoscaler import FLAGS, is_cluster_autoscaler
from schedviz.kube.durations import parse_duration
from schedviz.kube.errors import FieldError
from schedviz.kube.meta import Count, Int32, Object
from schedviz.kube.pods import Container, Pod
from schedviz.kube.workloads import Workload

T = TypeVar("T", bound=Object)

_EXPANDER = "(least-waste|most-pods|least-nodes|priority|price|random|grpc)"
_RANGE = r"\d{1,9}:\d{1,9}"
_NAME = r"[\w./-]{1,317}"

_Name = Annotated[str, Meta(pattern=rf"\A{_NAME}\Z", description="a name")]
_Range = Annotated[str, Meta(pattern=rf"\A{_RANGE}\Z", description="MIN:MAX")]
_Gpus = Annotated[str, Meta(pattern=rf"\A{_NAME}:{_RANGE}\Z", description="TYPE:MIN:MAX")]
_Group = Annotated[
    str, Meta(pattern=rf"\A{_RANGE}:[\w./:-]{{1,500}}\Z", description="MIN:MAX:NAME")
]
_Share = Annotated[float, Meta(ge=0, le=100)]
_Duration = Annotated[str, Meta(max_length=30)]
_Expanders = Annotated[
    str,
    Meta(
        pattern=rf"\A{_EXPANDER}(,{_EXPANDER}){{0,6}}\Z",
        description="least-waste, most-pods, least-nodes, priority, price or random, with commas",
    ),
]
# What stands for a value that cannot be read, such as one that comes from the environment.
UNREAD = "?"


class Flags(Struct, rename="kebab", frozen=True):
    """Each under its own name, with its default. One that is a tuple may be given many times."""

    namespace: _Name = "kube-system"
    nodes: tuple[_Group, ...] = ()
    expander: _Expanders = "least-waste"
    expendable_pods_priority_cutoff: Int32 = -10
    max_nodes_total: Count = 0
    max_nodes_per_scaleup: Count = 1000
    cores_total: _Range = "0:320000"
    memory_total: _Range = "0:6400000"  # In GiB.
    gpu_total: tuple[_Gpus, ...] = ()
    enforce_node_group_min_size: bool = False
    ok_total_unready_count: Count = 3
    max_total_unready_percentage: _Share = 45
    force_ds: bool = False
    enable_csi_node_aware_scheduling: bool = False
    startup_taint: tuple[_Name, ...] = ()
    startup_taint_prefix: tuple[_Name, ...] = ()
    ignore_taint: tuple[_Name, ...] = ()
    status_taint: tuple[_Name, ...] = ()

    balance_similar_node_groups: bool = False
    balancing_label: tuple[_Name, ...] = ()
    balancing_ignore_label: tuple[_Name, ...] = ()
    memory_difference_ratio: _Share = 0.015
    max_allocatable_difference_ratio: _Share = 0.05
    max_free_difference_ratio: _Share = 0.05

    scale_down_enabled: bool = True
    scale_down_unready_enabled: bool = True
    scale_down_utilization_threshold: _Share = 0.5
    scale_down_gpu_utilization_threshold: _Share = 0.5
    scale_down_unneeded_time: _Duration = "10m"
    scale_down_unready_time: _Duration = "20m"
    max_bulk_soft_taint_count: Count = 10
    ignore_daemonsets_utilization: bool = False
    ignore_mirror_pods_utilization: bool = False
    skip_nodes_with_system_pods: bool = True
    skip_nodes_with_local_storage: bool = True
    skip_nodes_with_custom_controller_pods: bool = True
    min_replica_count: Count = 0
    # The flag is misspelt in Cluster Autoscaler.
    system_pod_timeout: _Duration = field(
        default="1h", name="blocking-system-pod-distruption-timeout"
    )

    def given(self, arguments: Iterable[str]) -> "Flags":
        """With those of a command line. One that cannot be read stays as it was."""
        changes: dict[str, Any] = {}
        for name, text in _stated(arguments):
            if name in fields_of(Flags):
                key = fields_of(Flags)[name].name
                with suppress(FieldError):
                    value = _value_of(name, text)
                    if isinstance(value, tuple):
                        value = (*changes.get(key, getattr(self, key)), *value)
                    changes[key] = value
        return replace(self, **changes)


def checked_flags(arguments: tuple[str, ...]) -> tuple[str, ...]:
    """Those that matter, of an author's. Raises FieldError for a bad value or a misspelt name."""
    for each in arguments:
        if (name := each.lstrip("-").partition("=")[0]) in fields_of(Flags) and each[:2] != "--":
            raise FieldError("", f"{name} is a flag, so start it with --")
    kept = []
    for name, text in _stated(arguments):
        if name in fields_of(Flags):
            _value_of(name, text)
            kept.append(f"--{name}={text}")
        elif close := difflib.get_close_matches(name[:100], fields_of(Flags), 1, cutoff=0.9):
            raise FieldError("", f"there is no --{name[:100]}; did you mean --{close[0]}?")
    return tuple(kept)


def with_autoscalers_flags(found: T, content: Any) -> T:
    """Marks Cluster Autoscaler's pod or workload. `content` is what it was decoded from."""
    container = autoscalers_container(found)
    if container is None or FLAGS in found.metadata.annotations:
        return found
    path = found.template_path if isinstance(found, Workload) else ()
    containers = value_at(content, *path, "spec", "containers")
    written = as_written(container, containers)
    lists = (
        each for each in (written.get("command"), written.get("args")) if isinstance(each, list)
    )
    stated = _stated(str(argument) for each in lists for argument in each)
    kept = " ".join(_kept(name, text) for name, text in stated if name in fields_of(Flags))
    annotations = found.metadata.annotations | {FLAGS: kept}
    return replace(found, metadata=replace(found.metadata, annotations=annotations))


def autoscalers_container(found: Object) -> Container | None:
    holder = found if isinstance(found, Pod) else isinstance(found, Workload) and found.template
    return next(filter(is_cluster_autoscaler, holder.spec.containers), None) if holder else None


def _kept(name: str, text: str) -> str:
    try:
        _value_of(name, text)
    except FieldError:
        text = UNREAD
    return f"--{name}={text}"


def _stated(arguments: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Each flag's name and value. An argument may be a whole line for a shell."""
    words = [word for each in arguments for word in each.split()]
    for word, following in zip(words, [*words[1:], ""], strict=False):
        if word.startswith("--"):
            name, equals, text = word[2:].partition("=")
            name = name.replace("_", "-")
            if not equals:
                is_a_switch = name in fields_of(Flags) and fields_of(Flags)[name].type is bool
                text = "true" if is_a_switch else following
            yield name, text.strip("\"'")


def _value_of(name: str, text: str) -> Any:
    kind = fields_of(Flags)[name].type
    try:
        if kind == _Duration:
            parse_duration(text or UNREAD)
        return msgspec.convert([text] if get_origin(kind) is tuple else text, kind, strict=False)
    except (ValueError, msgspec.ValidationError):
        raise FieldError("", f"--{name} takes {_described(kind)}") from None


def _described(kind: Any) -> str:
    kind = kind.__args__[0] if get_origin(kind) is tuple else kind
    plain = {bool: "true or false", _Duration: "a duration, such as 10m", _Share: "a number"}
    return plain.get(kind) or kind.__metadata__[0].description or "a whole number"
