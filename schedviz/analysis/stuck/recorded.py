"""What the cluster itself recorded of an object, in its conditions and in Events."""

from collections import defaultdict
from collections.abc import Collection
from operator import attrgetter

from schedviz.analysis.stuck.stops import Quote
from schedviz.kube.conditions import Condition
from schedviz.kube.events import Event
from schedviz.kube.meta import Object
from schedviz.kube.pods import Pod
from schedviz.kube.storage import PersistentVolumeClaim
from schedviz.simulation.cluster_state import ClusterState
from schedviz.simulation.initial_state import InitialState


def events_of(initial: InitialState, found: Object, reasons: Collection[str] = ()) -> list[Event]:
    """Newest first. Those of an earlier object of the same name are left out."""
    uid = found.metadata.uid
    return [
        event
        for event in initial.derive(_by_object).get((found.kind, found.key), ())
        if (not reasons or event.reason in reasons)
        and (not uid or event.involved_object.uid in ("", uid))
    ]


def provisioning_failures(pod: Pod, state: ClusterState) -> list[Quote]:
    """What provisioners said of the pod's claims that were unbound in the dump."""
    initial = state.initial
    quotes: list[Quote] = []
    for name in pod.claim_names if initial.derive(_by_object) else ():
        claim = initial.catalog.get(PersistentVolumeClaim, name, pod.namespace)
        if claim and not claim.is_bound:
            quotes += map(quote_event, events_of(initial, claim, ["ProvisioningFailed"])[:1])
    return quotes


def quote_event(event: Event) -> Quote:
    return Quote(event.source, event.message or event.reason)


def quote_condition(found: Object, condition: Condition) -> Quote:
    source = f"{condition.type} condition of {found.kind} {found.name}"
    return Quote(source, condition.message or condition.reason)


def _by_object(initial: InitialState) -> dict[tuple[str, str], list[Event]]:
    events = defaultdict(list)
    for event in sorted(initial.catalog.all(Event), key=attrgetter("time"), reverse=True):
        about = event.involved_object
        events[about.kind, f"{about.namespace or event.namespace}/{about.name}"].append(event)
    return events
