"""How far the number of ready pods fell, which the state at the end no longer shows."""

from collections import Counter
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple, TypeVar

from schedviz.kube.pods import Pod
from schedviz.simulation.stage import Stage

G = TypeVar("G", bound=Hashable)

_RUN_TO_AN_END = ("Job", "CronJob")


class Dip(NamedTuple):
    """Both are relative to the number that are ready now."""

    at_first: int
    lowest: int


def dips(stage: Stage, since: int, group_of: Callable[[Pod], G | None]) -> dict[G, Dip]:
    """For each group that lost a ready pod after this many of the snapshot's moves."""
    snapshot, net, lowest = stage.snapshot, Counter[G](), dict[G, int]()
    moves = snapshot.moves.since(since)
    if not (moves.signs < 0).any():
        return {}
    for row, sign, news in zip(
        moves.rows.tolist(), moves.signs.tolist(), snapshot.moves.news[since:], strict=True
    ):
        pod = snapshot.pods.infos[row].object
        if sign and news and (group := group_of(pod)) and stage.editor.is_ready_on_a_node(pod):
            net[group] += sign
            if sign < 0:
                lowest[group] = min(lowest.get(group, net[group]), net[group])
    return {group: Dip(-net[group], low - net[group]) for group, low in lowest.items()}


def disruptions(stage: Stage, since: int) -> list[dict[str, Any]]:
    """The workloads that lost a ready pod, worst first."""
    found = []
    for id, dip in dips(stage, since, stage.workloads.owner_of).items():
        now, is_wanted = stage.workloads.ready_count(id), stage.workloads.size_of(id) > 0
        before, lowest = now + dip.at_first, now + min(dip)
        found.append(
            {
                "kind": id.kind,
                "name": id.key,
                "readyBefore": before,
                "lowestReady": lowest,
                "readyAfter": now,
                "outage": lowest == 0 < before
                and is_wanted
                and id.is_known
                and id.kind not in _RUN_TO_AN_END,
            }
        )
    return sorted(found, key=_severity)


def _severity(found: dict[str, Any]) -> tuple[object, ...]:
    share = found["lowestReady"] / max(found["readyBefore"], 1)
    return not found["outage"], share, found["name"], found["kind"]
