"""The report on a moment of a live cluster."""

from collections.abc import Iterator
from datetime import datetime

from schedviz.analysis.report import json_report
from schedviz.analysis.report.json_report import Selection
from schedviz.analysis.stuck.selection import pod_record
from schedviz.kube.pods import Pod
from schedviz.live.agreement.bindings import first_seen_bound
from schedviz.live.agreement.when_bound import when_bound
from schedviz.live.models import LiveCluster
from schedviz.live.moments import opened


def report_at(live: LiveCluster, time: datetime | None, selection: Selection) -> Iterator[bytes]:
    """If a pod with a node is asked for, its decision is of the moment at which it was bound.

    Raises NoSuchMoment and InputError.
    """
    with opened(live, time) as found:
        initial = found.initial.with_new_plugins()
        pod = found.moment.get(Pod, selection.pod_key or "")
        if not (pod and pod.spec.node_name):
            return json_report.report_for(initial, selection)[1]
        result, _ = json_report.execute(initial, Selection(), lambda pods, nodes: None)
        record = pod_record(initial, pod.key, result.summary.stuck or [])
        position = first_seen_bound(live, pod, found.moment.position)
    assert record
    extras: json_report.Extras = {}
    with when_bound(live, pod, position) as bound:
        record |= {"binding": bound.record}
        result = json_report.Result(result.summary, [], [], pod=record)
        if bound.why_here:
            result = json_report.with_only(*bound.why_here, result.summary, record)
        if result.decisions and selection.node:
            [decision] = result.decisions
            extras = json_report.why_not_there(bound.initial, decision, result.log, selection.node)
    return json_report.write_report(
        result.summary, result.decisions, selection.brief, extras, pod=record
    )
