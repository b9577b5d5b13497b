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
    after_a_loss: int | None  # The lowest; None if it lost no ready pod.


def dips(stage: Stage, since: int, group_of: Callable[[Pod], G | None]) -> dict[G, Dip]:
    """For each group whose ready pods changed after this many of the snapshot's moves."""
    snapshot, net, lowest, set_aside = stage.snapshot, Counter[G](), dict[G, int](), set[str]()
    moves = snapshot.moves.since(since)
    for row, sign, news in zip(
        moves.rows.tolist(), moves.signs.tolist(), snapshot.moves.news[since:], strict=True
    ):
        pod = snapshot.pods.infos[row].object
        if not (sign and news and (group := group_of(pod))):
            continue
        if (
            sign < 0 and row in stage.rescheduled
        ):  # It only supposes that the pod had gone elsewhere.
            set_aside.add(pod.key)
        elif sign > 0 and pod.key in set_aside:
            set_aside.remove(pod.key)
        elif stage.editor.is_ready_on_a_node(pod):
            net[group] += sign
            if sign < 0:
                lowest[group] = min(lowest.get(group, net[group]), net[group])
    return {g: Dip(-net[g], lowest[g] - net[g] if g in lowest else None) for g in net}


def disruptions(stage: Stage, since: int) -> list[dict[str, Any]]:
    """The workloads that lost a ready pod, worst first."""
    found, has_losses = [], (stage.snapshot.moves.since(since).signs < 0).any()
    for id, dip in dips(stage, since, stage.workloads.owner_of).items() if has_losses else ():
        if dip.after_a_loss is None:
            continue
        now, is_wanted = stage.workloads.ready_count(id), stage.workloads.size_of(id) > 0
        before, lowest = now + dip.at_first, now + min(dip.at_first, dip.after_a_loss)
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
