"""The notices for quotas on the number of objects that schedviz does not read, such as Secrets."""

from collections.abc import Iterator

from schedviz.kube.pods import Pod
from schedviz.kube.quotas.usage import full_name
from schedviz.simulation.initial_state import InitialState
from schedviz.simulation.notices.notices import PodTest, Rule


def rules_for_unread_objects(initial: InitialState) -> Iterator[Rule]:
    """Only where there would be no room if all those in the manifests were new."""
    ledger = initial.ledger.fork()
    for key, count in initial.bundle.skipped_manifests.items():
        namespace, _, resource = key.partition("/")
        for row in ledger.rows(namespace, initial.catalog):
            if full_name(row.resource) == f"count/{resource}" and count * 1000 > row.left.milli:
                text = (
                    f"Quota {row.quota} has room for {row.in_words(row.left)} more {resource}, and "
                    f"the manifests have {count:,}. schedviz cannot tell which of those are new."
                )
                yield Rule("Quota", text, _new_pods_in(namespace))


def _new_pods_in(namespace: str) -> PodTest:
    def is_new_there(pod: Pod) -> bool:
        return pod.namespace == namespace and not pod.observed

    return is_new_there
