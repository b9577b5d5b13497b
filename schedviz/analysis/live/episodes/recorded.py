"""What a live cluster itself has recorded of a wait, in conditions and Events."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from schedviz.analysis.stuck.autoscaled import AUTOSCALERS_REASONS, is_an_autoscalers
from schedviz.analysis.stuck.recorded import quote_condition, quote_event
from schedviz.analysis.stuck.stops import Quote
from schedviz.kube.events import Event
from schedviz.kube.meta import Object
from schedviz.kube.pods import Pod


class Events:
    """A moment's Events, by the object that each is about."""

    def __init__(self, events: Iterable[Event]) -> None:
        self._by_object: dict[tuple[str, str], dict[tuple[str, ...], Event]] = defaultdict(dict)
        for event in events:
            self.add(event)

    def add(self, event: Event) -> None:
        self._by_object[subject_of(event)][event.topic] = event

    def remove(self, event: Event) -> None:
        own = self._by_object[subject_of(event)]
        own.pop(event.topic, None)
        if not own:
            del self._by_object[subject_of(event)]

    def about(self, found: Object, reasons: Collection[str] = ()) -> list[Event]:
        """Newest first. Those of an earlier object of the same name are left out."""
        events = (
            event
            for event in self._by_object.get((found.kind, found.key), {}).values()
            if (not reasons or event.reason in reasons)
            and event.involved_object.uid in ("", found.metadata.uid)
        )
        return sorted(events, key=lambda each: each.time, reverse=True)

    def autoscalers(self, pod: Pod) -> Event | None:
        """The latest that a node autoscaler left on the pod."""
        return next(filter(is_an_autoscalers, self.about(pod, AUTOSCALERS_REASONS)), None)

    def schedulers_words(self, pod: Pod) -> Quote | None:
        condition = pod.status.condition("PodScheduled")
        if condition and condition.status == "False" and condition.message:
            return quote_condition(pod, condition)
        failures = (e for e in self.about(pod, ["FailedScheduling"]) if not is_an_autoscalers(e))
        return next(map(quote_event, failures), None)


def subject_of(event: Event) -> tuple[str, str]:
    """The kind and key of the object that it is about."""
    about = event.involved_object
    return about.kind, f"{about.namespace or event.namespace}/{about.name}"


def was_refused(pod: Pod) -> bool:
    """Whether its scheduler has tried it, and failed."""
    condition = pod.status.condition("PodScheduled")
    return bool(condition and condition.status == "False" and condition.reason != "SchedulingGated")
