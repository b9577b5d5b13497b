"""Keeps the nominations of pods that are not being tried in force.

A gated copy holds each one. The scheduler counts it as it would the pod, but never tries it.
"""

from conformance.objects import Object, key_of, name_of
from conformance.recorder.api import Api


def nominated_node(pod: Object) -> str:
    return str(pod.get("status", {}).get("nominatedNodeName", ""))


def nominated_to(node: str, pod: Object) -> Object:
    return pod | {"status": {"nominatedNodeName": node} if node else {}}


class Nominations:
    """The gated copies that hold pods' nominations, by pod."""

    def __init__(self, api: Api) -> None:
        self._api = api
        self._holders: dict[str, Object] = {}

    def hold(self, pod: Object, node: str) -> None:
        if node:
            metadata = pod["metadata"] | {"name": f"nominee-{name_of(pod)}"}
            spec = pod["spec"] | {"schedulingGates": [{"name": "example.com/held"}]}
            holder = nominated_to(node, pod | {"metadata": metadata, "spec": spec})
            self._holders[key_of(pod)] = self._api.create(holder)

    def take(self, pod: Object) -> str:
        """End the hold, and give the nominated node, unless the scheduler has cleared it."""
        if not (holder := self._holders.pop(key_of(pod), None)):
            return ""
        node = nominated_node(self._api.refresh(holder))
        self._api.delete(holder)
        return node
