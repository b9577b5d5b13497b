"""The options of Karpenter's controller that change what it launches and removes."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from schedviz.inputs.parsing.documents import value_at
from schedviz.inputs.pruning.images import as_written
from schedviz.kube.karpenter import OPTIONS, is_karpenter
from schedviz.kube.meta import Object
from schedviz.kube.pods import Pod
from schedviz.kube.workloads import Workload

T = TypeVar("T", bound=Object)

# Only these words are kept, so nothing else in its environment can come through.
_NOT_THE_DEFAULT = {
    "ignores_preferences": "preference-policy=Ignore",
    "relaxes_min_values": "min-values-policy=BestEffort",
    "tries_device_claims": "ignore-dra-requests=false",
    "spot_to_spot": "SpotToSpotConsolidation=true",
}
_FLAG = re.compile(r"(?<!\S)--?([a-z-]+)[= ](?!-)(\S+)")


class Options(NamedTuple):
    """All are off by default."""

    ignores_preferences: bool = False
    relaxes_min_values: bool = False
    tries_device_claims: bool = False
    spot_to_spot: bool = False

    @classmethod
    def of(cls, marked: Object) -> "Options":
        kept = marked.metadata.annotations[OPTIONS].split()
        return cls(**{name: word in kept for name, word in _NOT_THE_DEFAULT.items()})


def with_karpenters_options(found: T, content: Any) -> T:
    """Marks Karpenter's pod or workload. `content` is what it was decoded from."""
    holder = found if isinstance(found, Pod) else isinstance(found, Workload) and found.template
    container = next(filter(is_karpenter, holder.spec.containers), None) if holder else None
    if container is None or OPTIONS in found.metadata.annotations:
        return found
    path = found.template_path if isinstance(found, Workload) else ()
    containers = value_at(content, *path, "spec", "containers")
    written = as_written(container, containers)
    settings = dict(_settings(written))
    gates = settings.pop("feature-gates", "").replace(" ", "").split(",")
    stated = {*gates, *(f"{name}={value}" for name, value in settings.items())}
    lowered = {each.lower() for each in stated}
    kept = " ".join(word for word in _NOT_THE_DEFAULT.values() if word.lower() in lowered)
    annotations = found.metadata.annotations | {OPTIONS: kept}
    return replace(found, metadata=replace(found.metadata, annotations=annotations))


def _settings(container: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """Under the names of their flags. A flag outranks a variable, and so comes later."""
    for variable in _items(container, "env"):
        name = str(value_at(variable, "name")).lower().replace("_", "-")
        yield name, str(value_at(variable, "value"))
    words = (*_items(container, "command"), *_items(container, "args"))
    yield from _FLAG.findall(" ".join(map(str, words)))


def _items(container: dict[str, Any], field: str) -> list[Any]:
    found = container.get(field)
    return found if isinstance(found, list) else []
