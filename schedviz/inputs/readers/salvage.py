"""Reads an observed object without the parts that cannot be read, such as a later release's."""

import re
from typing import Any

from schedviz.inputs.readers.object_reader import ObjectReader
from schedviz.kube.apiserver.workload_validation import check_workload
from schedviz.kube.errors import FieldError
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.meta import Object
from schedviz.kube.workloads import Workload

_MOST_FAULTS = 20
_INDEX = re.compile(r"\[(\d+)\]\.?")
# Without these, what is left would be another object.
_ESSENTIAL = re.compile(r"(metadata(\.(name|namespace|creationTimestamp))?|spec(\.containers)?)?\Z")
_HARMLESS = re.compile(
    r"status\.(images|nodeInfo)\b|status\.conditions\[\d+\]\.(last\w+|message)\Z"
    r"|spec\..*metadata\.creationTimestamp\Z"
)


def read_observed(
    content: dict[str, Any], kind: type[Object], reader: ObjectReader
) -> tuple[ClusterObject, list[FieldError]]:
    """The object, and the faults that cost it something. Raises FieldError if it cannot be read."""
    faults: list[FieldError] = []
    while True:
        try:
            found = reader.read(content, kind)
            if isinstance(found, Workload):
                check_workload(found)
            return found, [each for each in faults if not _HARMLESS.match(each.field)]
        except FieldError as error:
            faults.append(error.with_traceback(None))
        keys = _keys_along(content, faults[-1].field)
        if len(faults) > _MOST_FAULTS or _ESSENTIAL.match(".".join(map(str, keys))):
            raise faults[0]
        content = _without(content, keys)


def _keys_along(value: Any, path: str) -> list[str | int]:
    """As far as the path leads. A required field that is absent so costs what should have had it."""
    index = _INDEX.match(path)
    if isinstance(value, list) and index:
        # Reading skips nulls, and so does not count them.
        places = [place for place, item in enumerate(value) if item is not None]
        place = places[int(index[1])] if int(index[1]) < len(places) else None
        return [] if place is None else [place, *_keys_along(value[place], path[index.end() :])]
    if not isinstance(value, dict):
        return []
    fitting = (key for key in value if path == key or path.startswith((f"{key}.", f"{key}[")))
    key = max(fitting, key=len, default=None)
    return [key, *_keys_along(value[key], path[len(key) :].removeprefix("."))] if key else []


def _without(value: Any, keys: list[str | int]) -> Any:
    first, *rest = keys
    copied = value.copy()
    if rest:
        copied[first] = _without(value[first], rest)
    else:
        del copied[first]
    return copied
