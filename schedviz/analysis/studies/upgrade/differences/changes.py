"""Compares what two releases make of a cluster, workload by workload."""

import re
from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from schedviz.analysis.studies.upgrade.differences.behaviour import Behaviour, Choice
from schedviz.kube.quantity import format_alike
from schedviz.words import counted, listed

# What stands between the reasons in a FailedScheduling message, with their counts of nodes.
_BETWEEN_REASONS = re.compile(
    r"(?:preemption: )?0/\d+ nodes are available: (?:\d+ )?|[.,](?: \d+ | |$)(?![^{]*})"
)


class ChangeType(StrEnum):
    """How a workload fares otherwise. The most serious comes first."""

    REFUSED = "Refused"
    PENDING = "Pending"
    NO_NODE = "NoNode"
    PLACED = "Placed"
    ACCEPTED = "Accepted"
    REQUESTS = "Requests"
    FITS = "Fits"
    MESSAGE = "Message"
    MOVED = "Moved"


class Change(NamedTuple):
    """One way in which one workload fares otherwise."""

    type: ChangeType
    workload: str
    text: str  # It reads on from the workload's name and a colon.
    before: str = ""
    after: str = ""

    @property
    def key(self) -> tuple[ChangeType, str]:
        return self.type, self.workload


def changes_between(old: Behaviour, new: Behaviour) -> list[Change]:
    found = list(_of_pending(old.pending, new.pending))
    for name, before in old.next_pods.items():
        found += _of_next_pod(name, before, new.next_pods.get(name, before))
    for name, before in old.first_pods.items():
        if name not in old.next_pods:
            found += _moved(name, before, new.first_pods.get(name, before))
    for name, asked in old.requests.items():
        found += _of_requests(name, asked, new.requests.get(name, asked))
    outcomes = {each.workload for each in found if each.type is ChangeType.PLACED}
    for name, message in old.messages.items():
        if name not in outcomes:
            found += _of_message(name, message, new.messages.get(name, message))
    return found


def _of_pending(old: Counter[str], new: Counter[str]) -> Iterator[Change]:
    for name, count in (new - old).items():
        pods = counted(count, "pod that gets a node today", "pods that get a node today")
        yield Change(ChangeType.PENDING, name, f"{pods} would stay Pending.")
    for name, count in (old - new).items():
        yield Change(ChangeType.PLACED, name, f"{counted(count, 'Pending pod')} would get a node.")


def _of_next_pod(name: str, old: Choice, new: Choice) -> Iterator[Change]:
    if new.refusal and not old.refusal:
        yield Change(ChangeType.REFUSED, name, f"Its next pod would be refused: {new.refusal}.")
    elif old.best and not new.best:
        text = f"Its next pod would fit on no node: {new.message}"
        yield Change(ChangeType.NO_NODE, name, text, old.best[0])
    elif new.best and not old.best:
        text = f"Its next pod, which fits on no node today, would go to {new.best[0]}."
        yield Change(ChangeType.ACCEPTED, name, text, after=new.best[0])
    elif old.fitting != new.fitting:
        text = f"Its next pod would fit on {counted(new.fitting, 'node')}, and not {old.fitting:,}."
        yield Change(ChangeType.FITS, name, text, str(old.fitting), str(new.fitting))
    else:
        yield from _moved(name, old, new)


def _moved(name: str, old: Choice, new: Choice) -> Iterator[Change]:
    """kube-scheduler picks among tied nodes at random, so a node that is best in both is no change."""
    if old.best and new.best and set(old.best).isdisjoint(new.best):
        text = f"Its next pod would go to {new.best[0]}, and not {old.best[0]}."
        yield Change(ChangeType.MOVED, name, text, old.best[0], new.best[0])


def _of_requests(name: str, old: Counter[str], new: Counter[str]) -> Iterator[Change]:
    resources = sorted(each for each in {*old, *new} if old[each] != new[each])
    if not resources:
        return
    amounts = [(each, *format_alike(each, old[each], new[each])) for each in resources]
    before = listed([f"{amount} {resource}" for resource, amount, _ in amounts])
    after = listed([f"{amount} {resource}" for resource, _, amount in amounts])
    text = f"Its running pods would count as {after}, and not {before}."
    yield Change(ChangeType.REQUESTS, name, text, before, after)


def _of_message(name: str, old: str, new: str) -> Iterator[Change]:
    """An alert matches on words, so other counts of nodes are no change."""
    before = _reasons_in(old)
    after = _reasons_in(new)
    lost = listed([f'"{each}"' for each in before if each not in after])
    gained = listed([f'"{each}"' for each in after if each not in before])
    if lost and gained:
        text = f"FailedScheduling would say {gained} in place of {lost}."
    elif lost or gained:
        text = f"FailedScheduling would {'no longer' if lost else 'also'} say {lost or gained}."
    else:
        return
    yield Change(ChangeType.MESSAGE, name, text, old, new)


def _reasons_in(message: str) -> list[str]:
    return list(dict.fromkeys(filter(None, _BETWEEN_REASONS.split(message))))
