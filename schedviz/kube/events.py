"""Events, in which controllers and kubelets record why they could not go on."""

from schedviz.kube.meta import Model, Object, Time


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
