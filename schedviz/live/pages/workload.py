"""One workload in a moment: where its pods stop, and when else it was stuck."""

from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import F
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from schedviz.analysis.stuck.selection import Record
from schedviz.clusters.storing import can_have_a_row
from schedviz.live.models import LiveCluster
from schedviz.live.pages.addresses import pod_url
from schedviz.live.pages.lookups import live_or_404
from schedviz.live.pages.shown import render_live, shown_by
from schedviz.live.pages.stuck import dated_records
from schedviz.simulation.ownership import WorkloadId

_MOST_STAYS = 20


@require_safe
def page(request: HttpRequest, live_id: UUID, kind: str, namespace: str, name: str) -> HttpResponse:
    """An alert links here, and may be opened after the workload has recovered, or has gone."""
    live = live_or_404(request, live_id, kind, namespace, name)
    id = WorkloadId(kind, namespace, name)
    if not can_have_a_row(id):
        raise Http404
    shown = shown_by(request, live)
    records = dated_records(live, shown.seen) if shown.seen else []
    record = next((each for each in records if each["object"] == str(id)), None)
    stays = live.stuck_workloads.filter(kind=kind, namespace=namespace, name=name)
    context = {
        "tab": "overview",
        "id": id,
        "record": record,
        "stops": _with_pod_links(live, record, shown.at) if record else [],
        "stays": stays.order_by(F("until").desc(nulls_first=True))[:_MOST_STAYS],
    }
    return render_live(request, "live/workload.html", shown, context)


def _with_pod_links(live: LiveCluster, record: Record, at: datetime | None) -> list[dict[str, Any]]:
    return [
        stop | {"links": [(key, pod_url(live, key, at)) for key in stop["pods"]]}
        for stop in record["stops"]
    ]
