"""Events, in which controllers and kubelets record why they could not go on."""

from datetime import UTC, datetime

from schedviz.kube.meta import Count, Model, Object, Time


class ObjectReference(Model, frozen=True):
    """The object that an Event is about."""

    kind: str = ""
    namespace: str = ""
    name: str = ""
    uid: str = ""


class Event(Object, frozen=True):
    """One thing that happened to an object, perhaps many times."""

    involved_object: ObjectReference = ObjectReference()
    reason: str = ""
    message: str = ""
    last_timestamp: Time | None = None
    count: Count = 0
    reporting_component: str = ""  # Karpenter and kube-scheduler both report FailedScheduling.

    @property
    def topic(self) -> tuple[str, ...]:
        """Of the Events with one topic, only the latest is kept."""
        about = self.involved_object
        return about.kind, about.namespace, about.name, self.reason, self.reporting_component

    @property
    def source(self) -> str:
        """How to cite it."""
        return f"{self.reason} event of {self.involved_object.kind} {self.involved_object.name}"

    @property
    def time(self) -> datetime:
        """When it last happened. One that does not say is older than all others."""
        return self.last_timestamp or datetime.min.replace(tzinfo=UTC)
