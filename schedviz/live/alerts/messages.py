"""What each type of message says."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from typing import Any
from urllib.parse import urlencode

from schedviz.analysis.studies.risks.report import Risk
from schedviz.live.alerts.payloads import MOST_ITEMS, Item, Message, short
from schedviz.live.history import gap_at
from schedviz.live.models import DailySweep, Delivery, Episode, Incident, StuckWorkload, Webhook
from schedviz.live.pages.addresses import moment_url, workload_url
from schedviz.live.pages.times import rfc3339
from schedviz.simulation.ownership import WorkloadId
from schedviz.words import at_time, counted, duration, listed

MOST_RECORDS = 25  # In `data`. Standard Webhooks asks for payloads of under 20 KB.


def stuck(webhook: Webhook, workloads: list[StuckWorkload], checked_at: datetime) -> Message:
    """Its links are to that moment, so they still give the answer once the wait is over."""
    live = webhook.live
    workloads = sorted(workloads, key=lambda each: (each.ready > 0, each.since))
    items = []
    records = []
    for each in workloads[:MOST_RECORDS]:
        link = _link_to(webhook, each, checked_at)
        length = f"{'' if each.is_exact else 'at least '}{duration(checked_at - each.since)}"
        counts = f", with {each.ready:,} of {each.wanted:,} pods ready" if each.wanted else ""
        items.append(Item(str(each), link, f"Stuck for {length}{counts}. {each.text}"))
        details = {"stage": each.stage, "cause": each.cause, "text": short(each.text)}
        records.append(_record(each, link) | details)
    causes = Counter(each.cause or each.stage for each in workloads)
    by_cause = listed([f"{cause} ({count:,})" for cause, count in causes.most_common()], 5)
    return Message(
        Delivery.Type.STUCK,
        f"{_subject(workloads)} stuck in {live.name}",
        webhook.link_to(moment_url(live, checked_at)),
        _data(webhook, count=len(workloads), workloads=records),
        items[:MOST_ITEMS],
        _the_rest(len(workloads), f" All by cause: {by_cause}."),
    )


def recovered(webhook: Webhook, incidents: list[Incident], still_stuck: int) -> Message:
    items = []
    records = []
    for each in sorted(incidents, key=lambda each: each.since)[:MOST_RECORDS]:
        assert each.clear_since
        link = _link_to(webhook, each)
        ending = _ending_of(webhook, each)
        text = f"It was over by {at_time(each.clear_since)}. {ending}".strip()
        items.append(Item(str(each), link, text))
        details = {"overAt": rfc3339(each.clear_since), "text": short(ending)}
        records.append(_record(each, link) | details)
    others = f"{counted(still_stuck, 'other is', 'others are')} still stuck." * bool(still_stuck)
    return Message(
        Delivery.Type.RECOVERED,
        f"{_subject(incidents)} no longer stuck in {webhook.live.name}",
        webhook.link_to(moment_url(webhook.live)),
        _data(webhook, count=len(incidents), workloads=records, stillStuck=still_stuck),
        items[:MOST_ITEMS],
        f"{_the_rest(len(incidents))} {others}".strip(),
    )


def risks(webhook: Webhook, sweep: DailySweep, found: list[Risk]) -> Message:
    assert sweep.study
    page = webhook.link_to(sweep.study.get_absolute_url())
    items = []
    records = []
    for risk in found[:MOST_RECORDS]:
        link = f"{page}?{urlencode({'risk': risk['id']})}"
        standing = {"worse": ", and worse than before", "expired": ", and no longer accepted"}
        severity = risk["severity"].capitalize() + standing.get(risk["status"], "")
        items.append(Item(risk["title"], link, f"{severity}. {risk['text']} {risk['impact']}"))
        kept = ("id", "type", "severity", "status", "title", "text")
        records.append({name: short(risk[name]) for name in kept} | {"url": link})
    return Message(
        Delivery.Type.RISKS,
        f"The daily sweep of {webhook.live.name} found {counted(len(found), 'new risk')}",
        page,
        _data(webhook, count=len(found), risks=records, study=str(sweep.study.pk)),
        items[:MOST_ITEMS],
        _the_rest(len(found)),
    )


def stale(webhook: Webhook, checked_at: datetime) -> Message:
    live = webhook.live
    gap = gap_at(live)
    behind = "Its watcher is sending, and the server's follower has stopped or is behind."
    cause = gap.cause if gap else behind
    return Message(
        Delivery.Type.STALE,
        f"{live.name} has not been checked since {at_time(checked_at)}",
        webhook.link_to(moment_url(live)),
        _data(webhook, since=rfc3339(checked_at)),
        note=f"{cause} Until that is mended, no message does not mean that all is well.",
    )


def current(webhook: Webhook, stale_since: datetime) -> Message:
    return Message(
        Delivery.Type.CURRENT,
        f"{webhook.live.name} is being checked again",
        webhook.link_to(moment_url(webhook.live)),
        _data(webhook, since=rfc3339(stale_since)),
        note=f"It had not been since {at_time(stale_since)}.",
    )


def test(webhook: Webhook) -> Message:
    return Message(
        Delivery.Type.TEST,
        f"A test of the alerts for {webhook.live.name}",
        webhook.link_to(moment_url(webhook.live)),
        _data(webhook),
        note=f"The webhook “{webhook.name}” works.",
    )


def _subject(workloads: Sequence[object]) -> str:
    return f"{len(workloads):,} workloads are" if workloads[1:] else f"{workloads[0]} is"


def _the_rest(count: int, summary: str = "") -> str:
    return f"And {count - MOST_ITEMS:,} more.{summary}" if count > MOST_ITEMS else ""


def _data(webhook: Webhook, **fields: Any) -> dict[str, Any]:
    return {"liveCluster": webhook.live.name, **fields}


def _record(workload: StuckWorkload | Incident, link: str) -> dict[str, Any]:
    return {"object": short(str(workload)), "since": rfc3339(workload.since), "url": link}


def _link_to(webhook: Webhook, each: StuckWorkload | Incident, time: datetime | None = None) -> str:
    id = WorkloadId(each.kind, each.namespace, each.name)
    return webhook.link_to(workload_url(webhook.live, id, time) or moment_url(webhook.live, time))


def _ending_of(webhook: Webhook, incident: Incident) -> str:
    """The change that ended its last wait, if it had one."""
    own = Episode.objects.filter(
        live=webhook.live,
        workload_kind=incident.kind,
        namespace=incident.namespace,
        name=incident.name,
        ended_at__gte=incident.since,
    )
    return own.order_by("-ended_at").values_list("ending_text", flat=True).first() or ""
