"""The stops of suspended Jobs, and of pods and Workloads that Kueue holds."""

from collections import Counter
from collections.abc import Iterator, Sequence

from schedviz.analysis.stuck.recorded import quote_condition
from schedviz.analysis.stuck.stops import Quote, Stage, Stop, they
from schedviz.kube import kueue
from schedviz.kube.meta import Object
from schedviz.kube.pods import Pod, PodSpec
from schedviz.kube.quantity import amount_of, format_amount
from schedviz.kube.workloads import Job
from schedviz.scheduler.framework.evidence import Table, row, table
from schedviz.scheduler.state.catalog import Catalog
from schedviz.simulation.queues import Assignment, NotAdmitted, assign, total_request
from schedviz.words import sentence

_NOT_PLAYED = "schedviz does not play Kueue's ordering, borrowing or preemption."


def is_gated_by_kueue(pod: Pod) -> bool:
    return any(gate.name.startswith(f"{kueue.GROUP}/") for gate in pod.spec.scheduling_gates)


def is_waiting(record: kueue.Workload) -> bool:
    return not (record.status.is_true("Admitted") or record.status.is_true("Finished"))


def suspended_job_stop(job: Job, wanted: int, catalog: Catalog) -> Stop:
    record = _record_of(job, catalog)
    queue = job.metadata.labels.get(kueue.QUEUE_LABEL) or (record and record.spec.queue_name)
    if not queue:
        text = "It is suspended, and names no queue. It makes no pod until spec.suspend is false."
        return Stop(Stage.QUEUE, text, uncreated=wanted)
    spec = job.template.spec if job.template else PodSpec()
    assignment = assign(catalog, job.namespace, queue, total_request(spec, wanted), spec)
    return _stop("It is suspended, and waits", queue, assignment, record, catalog, uncreated=wanted)


def gated_pods_stop(pods: Sequence[Pod], catalog: Catalog) -> Stop:
    """For pods of one queue. Each asks for quota on its own, unless they are a group."""
    pod = pods[0]
    labels = pod.metadata.labels
    group = labels.get(kueue.POD_GROUP_LABEL, "")
    record = catalog.get(kueue.Workload, group, pod.namespace) or _record_of(pod, catalog)
    queue = labels.get(kueue.QUEUE_LABEL) or (record and record.spec.queue_name)
    lead = f"{they(pods, 'is', 'are')} held by the gate {pod.spec.scheduling_gates[0].name}"
    if not queue:
        return Stop(Stage.QUEUE, f"{lead}, which only Kueue removes.", pods)
    request = total_request(pod.spec, len(pods) if group else 1)
    assignment = assign(catalog, pod.namespace, queue, request, pod.spec)
    return _stop(f"{lead},", queue, assignment, record, catalog, pods)


def waiting_record_stop(record: kueue.Workload, catalog: Catalog) -> Stop:
    """For a job of a kind that is not read, such as a RayJob."""
    request = Counter[str]()
    for each in record.status.resource_requests:
        request.update({name: amount_of(name, q.milli) for name, q in each.resources.items()})
    queue = record.spec.queue_name
    assignment = assign(catalog, record.namespace, queue, request, None)
    return _stop("It waits", queue, assignment, record, catalog)


def never_admitted_stop(refusal: NotAdmitted, wanted: int) -> Stop:
    """For a Job in a manifest."""
    tables = _tables(refusal.assignment)
    return Stop(Stage.QUEUE, sentence(refusal.cause), uncreated=wanted, tables=tables)


def _stop(
    lead: str,
    queue: str,
    assignment: Assignment,
    record: kueue.Workload | None,
    catalog: Catalog,
    pods: Sequence[Pod] = (),
    uncreated: int = 0,
) -> Stop:
    cluster_queue = catalog.get(kueue.ClusterQueue, assignment.cluster_queue)
    feeds = f", which feeds ClusterQueue {assignment.cluster_queue}" * bool(cluster_queue)
    return Stop(
        Stage.QUEUE,
        f"{lead} in Kueue's queue {queue}{feeds}. {_why(assignment, record)}",
        pods,
        uncreated,
        list(_quotes(record, cluster_queue)),
        _tables(assignment),
        uncertain="" if assignment.refusal else _NOT_PLAYED,
    )


def _why(assignment: Assignment, record: kueue.Workload | None) -> str:
    if record and not record.spec.active:
        return "Its Workload is deactivated, so Kueue does not consider it."
    if record and record.status.is_true("QuotaReserved"):
        return "Its quota is reserved, so what remains is an admission check or Kueue's next turn."
    if assignment.refusal:
        return sentence(f"no waiting will get it admitted: {assignment.refusal}")
    if why := assignment.delay or assignment.gap:
        return sentence(why)
    return "The quota has room for it, so it may be waiting behind others."


def _quotes(record: kueue.Workload | None, queue: kueue.ClusterQueue | None) -> Iterator[Quote]:
    for found, type, status in (
        (record, "QuotaReserved", "False"),
        (record, "Admitted", "False"),
        (record, "Evicted", "True"),
        (queue, "Active", "False"),
    ):
        condition = found and found.status.condition(type)
        if found and condition and condition.status == status:
            yield quote_condition(found, condition)


def _tables(assignment: Assignment) -> list[Table]:
    rows = [
        row(
            use.flavor,
            use.resource,
            *(format_amount(use.resource, n) for n in (use.requested, use.reserved, use.nominal)),
            ok=use.is_free,
        )
        for use in assignment.uses
    ]
    title = f"Its request against ClusterQueue {assignment.cluster_queue}"
    return [table(title, "Flavor|Resource|Asks|Reserved|Nominal quota", rows)] if rows else []


def _record_of(owner: Object, catalog: Catalog) -> kueue.Workload | None:
    records = catalog.grouped(kueue.Workload, _owners).get((owner.kind, owner.key), {})
    return max(records.values(), key=is_waiting, default=None)


def _owners(record: kueue.Workload) -> list[tuple[str, str]]:
    owners = record.metadata.owner_references
    return [(each.kind, f"{record.namespace}/{each.name}") for each in owners]
