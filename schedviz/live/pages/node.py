"""One node in a moment, with its pods."""

from collections import Counter
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from schedviz.analysis.live.owners import workload_of
from schedviz.clusters.fills import Holder, node_context
from schedviz.inputs.live.deltas import Moment
from schedviz.inputs.release_choice import release_of
from schedviz.kube.objects import Node
from schedviz.kube.pods import Pod
from schedviz.kube.requests import held_by
from schedviz.live.history import NoSuchMoment
from schedviz.live.models import LiveCluster
from schedviz.live.moments import opened
from schedviz.live.pages.addresses import pod_url
from schedviz.live.pages.lookups import asked_time, live_or_404
from schedviz.simulation.ownership import WorkloadId

_MOST_PODS = 500


class PodRow(NamedTuple):
    """A pod on the node."""

    pod: Pod
    url: str
    owner: WorkloadId
    requests: dict[str, int]


@require_safe
def page(request: HttpRequest, live_id: UUID, name: str) -> HttpResponse:
    live = live_or_404(request, live_id, name)
    at = asked_time(request)
    context: dict[str, Any] = {"live": live, "tab": "overview", "name": name}
    try:
        with opened(live, at) as found:
            context |= {"time": found.moment.time, "gap": found.gap, "past": at}
            node = found.moment.get(Node, name)
            if node:
                context |= _node_context(node, _rows(live, found.moment, name, at))
    except NoSuchMoment as error:
        context["refusal"] = str(error)
    return render(request, "live/node.html", context)


def _rows(live: LiveCluster, moment: Moment, node: str, at: datetime | None) -> list[PodRow]:
    release = release_of(moment.keyframe())
    pods = (pod for pod in moment.of(Pod) if pod.spec.node_name == node and not pod.finished)
    return [
        PodRow(pod, pod_url(live, pod.key, at), workload_of(pod, moment), held_by(pod, release))
        for pod in sorted(pods, key=lambda pod: pod.key)
    ]


def _node_context(node: Node, rows: list[PodRow]) -> dict[str, Any]:
    owners: dict[WorkloadId, Holder] = {}
    for row in rows:
        holder = owners.setdefault(row.owner, Holder(row.owner.key, "", Counter()))
        holder.amounts.update(row.requests | {"pods": 1})
    listed = {"pod_count": len(rows), "rows": rows[:_MOST_PODS]}
    return node_context(node, list(owners.values())) | listed
