"""The stops of pods that the API server refuses, whether a run played that or a cluster recorded it."""

import re
from collections.abc import Sequence
from contextlib import suppress

from schedviz.analysis.stuck.stops import Quote, Stage, Stop
from schedviz.kube.errors import FieldError, QuotaExceeded
from schedviz.kube.quantity import amount_of, format_alike, parse_quantity
from schedviz.scheduler.framework.evidence import Table, row, table
from schedviz.simulation.failed_creates import BY_A_QUOTA
from schedviz.words import listed

EXCEEDED = re.compile(r"exceeded quota: (\S+), requested: (\S+), used: (\S+), limited: (\S+)")
_UNSPECIFIED = re.compile(r"failed quota: (\S+): must specify (.*)")
# Who refused, by a part of the API server's message. `{0}` stands for the pattern's first group.
_REFUSERS = {
    r'admission webhook "([^"]+)" denied': "the webhook {0} denies them",
    r'failed calling webhook "([^"]+)"': "the webhook {0} cannot be reached",
    r'violates PodSecurity "([^"]+)"': "they violate the namespace's Pod Security level, {0}",
    r"ValidatingAdmissionPolicy '([^']+)'": "the ValidatingAdmissionPolicy {0} denies them",
    r"(?:maximum|minimum) (\S+) usage per": "a LimitRange does not allow their {0}",
    r"(\S+) max limit to request ratio per": "a LimitRange does not allow their ratio of {0}",
    r'serviceaccount "([^"]+)" not found': "their ServiceAccount {0} does not exist",
    r"no PriorityClass with name (\S+) was found": "their PriorityClass {0} does not exist",
    r'RuntimeClass "([^"]+)" not found': "their RuntimeClass {0} does not exist",
    r"any security context constraint": "no SecurityContextConstraint allows them",
    r"because it is being terminated": "their namespace is being deleted",
    r" is invalid: ": "the API server finds them invalid",
}


def played_stop(lead: str, refusal: FieldError, namespace: str, uncreated: int) -> Stop:
    """`lead` says what the workload lacks, as in "It has 8 of 10 pods"."""
    if not isinstance(refusal, QuotaExceeded):
        text = f"{lead}, as the API server refuses the next: {refusal}"
        return Stop(
            Stage.ADMISSION, text if text.endswith("?") else f"{text}.", uncreated=uncreated
        )
    return Stop(
        Stage.QUOTA,
        f"{lead}, as {refusal.reason}.",
        uncreated=uncreated,
        quotes=[Quote("The API server would say", refusal.cause)],
        tables=_of_quota(refusal.cause, namespace)[1],
    )


def recorded_stop(lead: str, quote: Quote, namespace: str, uncreated: int) -> Stop:
    stage = Stage.QUOTA
    why, tables = _of_quota(quote.text, namespace)
    if not why:
        stage = Stage.ADMISSION
        why = _who_refused(quote.text)
    return Stop(stage, f"{lead}, as {why}.", uncreated=uncreated, quotes=[quote], tables=tables)


def _who_refused(message: str) -> str:
    for pattern, words in _REFUSERS.items():
        if found := re.search(pattern, message):
            return words.format(*found.groups())
    return "the API server refuses them"


def _of_quota(message: str, namespace: str) -> tuple[str, Sequence[Table]]:
    """Why in our words, and the amounts. Empty if the message is not a quota's."""
    if found := _UNSPECIFIED.search(message):
        resources = re.findall(r"(?:^|; )([\w./-]+) for: ", found[2]) or [found[2]]
        return (
            f"quota {namespace}/{found[1]} needs every container to state {listed(resources)}",
            (),
        )
    if found := EXCEEDED.search(message):
        with suppress(ValueError, KeyError):  # The message may have been cut short.
            return _exceeded(f"{namespace}/{found[1]}", *map(_amounts, found.groups()[1:]))
    return "a quota refuses them" if BY_A_QUOTA.search(message) else "", ()


def _exceeded(
    quota: str, requested: dict[str, int], used: dict[str, int], hard: dict[str, int]
) -> tuple[str, Sequence[Table]]:
    rows = []
    clauses = []
    for name, amount in requested.items():
        left = max(0, hard[name] - used[name])
        *cells, free = format_alike(_unit(name), amount, used[name], hard[name], left)
        rows.append(row(name, *cells, ok=False))
        clauses.append(
            f"{free} {name} left where a pod needs {cells[0]}" if left else f"no {name} left"
        )
    amounts = table(f"One more pod against quota {quota}", "Resource|Asks|Used|Hard", rows)
    return f"quota {quota} has {listed(clauses)}", [amounts]


def _amounts(written: str) -> dict[str, int]:
    pairs = (each.partition("=") for each in written.split(","))
    return {name: amount_of(_unit(name), parse_quantity(text).milli) for name, _, text in pairs}


def _unit(name: str) -> str:
    """The resource whose unit a quota's name has: cpu for limits.cpu."""
    return re.sub(r"^(.*/)?(requests|limits)\.", "", name)
