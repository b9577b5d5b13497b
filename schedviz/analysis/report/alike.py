"""Which pods and which stuck workloads are so alike that one can speak for the rest."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

from schedviz.words import listed

T = TypeVar("T")

_Record = dict[str, Any]
_SHORTEST_SERIES = 4
_NUMBER = re.compile(r"(?<!\S)[\d,]+(?!\S)")
_POD_COUNT = re.compile(r"(?<![\d,])[\d,]+ pods ")
_SERIAL = re.compile(r"-?\d+$|-[bcdfghj-np-tv-z24-9]{5}$")  # The second is generateName's.


class Likeness(NamedTuple):
    """What the pods of a group share."""

    owner: str  # A workload, or the namespace of pods that have none.
    cause: str  # Empty if they got a node.
    detail: str = ""


def likeness(pod: str, workload: str, cause: str, answer: str, is_placed: bool) -> Likeness:
    """Bare pods are alike if they fail with one answer, or are placed and numbered as a series."""
    if workload:
        return Likeness(workload, "" if is_placed else cause)
    namespace, _, name = pod.partition("/")
    if is_placed:
        return Likeness(namespace, "", _SERIAL.sub("", name))
    return Likeness(namespace, cause, _less_the_name(answer, name))


def grouped(items: Iterable[T], key: Callable[[T], Hashable]) -> list[list[T]]:
    """In the order of each group's first."""
    groups = defaultdict(list)
    for each in items:
        groups[key(each)].append(each)
    return list(groups.values())


def less_short_series(groups: Iterable[list[T]], is_series: Callable[[T], bool]) -> list[list[T]]:
    """Splits those of two or three placed bare pods, whose names are too little to go by."""
    kept = []
    for group in groups:
        is_short = len(group) < _SHORTEST_SERIES and is_series(group[0])
        kept += [[each] for each in group] if is_short else [group]
    return kept


def by_node(nodes: Sequence[str]) -> str:
    """Where pods went: "2 on node-a and 1 on node-b", or how thinly they are spread."""
    counts = Counter(nodes).most_common()
    if len(counts) == 1:
        return f"on {nodes[0]}"
    if counts[0][1] == 1:
        return f"on {listed(sorted(nodes))}"
    if len(counts) <= 3:
        return listed([f"{count:,} on {node}" for node, count in sorted(counts)])
    fullest, most = counts[0]
    return f"on {len(counts):,} nodes, with at most {most:,} on one ({fullest})"


def stuck_alike(
    stuck: Iterable[_Record], most: int, also: Callable[[_Record], Hashable] = lambda record: None
) -> list[list[_Record]]:
    """Those of which the same is said. One dead node or one queue can hold up hundreds.

    If that leaves more than `most` groups, numbers and quoted messages may differ within one.
    """

    def reasons(record: _Record, reason: Callable[[_Record], Hashable]) -> Hashable:
        return record["alreadyStuck"], also(record), *map(reason, record["stops"])

    stuck = list(stuck)
    groups = grouped(stuck, lambda each: reasons(each, _reason))
    if len(groups) > most:
        return grouped(stuck, lambda each: reasons(each, _rough_reason))
    return groups


def _reason(stop: _Record) -> Hashable:
    texts = (stop["text"], *(quote["text"] for quote in stop["quotes"]))
    return _POD_COUNT.sub("", _less_its_pod(" ".join(texts), stop), count=1)


def _rough_reason(stop: _Record) -> Hashable:
    return _NUMBER.sub("", _less_its_pod(stop["text"], stop))


def _less_its_pod(text: str, stop: _Record) -> str:
    return _less_the_name(text, stop["pods"][0].partition("/")[2]) if stop["pods"] else text


def _less_the_name(text: str, name: str) -> str:
    """Only where it is a whole word: a pod named "a" is in many others."""
    if name not in text:
        return text
    return "".join(word for word in re.split(r"([\s/,:\"]|\.(?!\S))", text) if word != name)
