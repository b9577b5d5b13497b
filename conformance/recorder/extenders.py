"""The case's own extenders: the mock, with a note of what it told kube-scheduler."""

from collections import defaultdict
from typing import Any

from conformance import mock_extender
from conformance.mock_extender import PLACEHOLDER, node_names
from conformance.objects import Object, containers_of


class CaseExtenders:
    """The extenders that a case configures, and the rejections and scores that they last gave."""

    def __init__(self, configured: list[Object]) -> None:
        self._by_name = {f"Extender{n}": each for n, each in enumerate(configured, start=1)}
        self.rejected: defaultdict[str, list[str]] = defaultdict(list)
        self.scores: dict[str, dict[str, int]] = {}

    def served_at(self, url: str) -> list[Object]:
        return [
            each | {"urlPrefix": each["urlPrefix"].replace(PLACEHOLDER, url, 1)}
            for each in self._by_name.values()
        ]

    def reset(self) -> None:
        self.rejected, self.scores = defaultdict(list), {}

    def have_scored(self, pod: Object) -> bool:
        return all(
            name in self.scores
            for name, each in self._by_name.items()
            if "prioritizeVerb" in each and _is_interested(each, pod)
        )

    def scores_of(self, node: str) -> dict[str, int]:
        return {name: each[node] for name, each in sorted(self.scores.items()) if each.get(node)}

    def answer(self, path: str, request: Object) -> Any:
        prefix, _, verb = (PLACEHOLDER + path).rpartition("/")
        name, extender = next(
            (name, each) for name, each in self._by_name.items() if each["urlPrefix"] == prefix
        )
        reply = mock_extender.answer(path, request)
        if verb == extender.get("prioritizeVerb"):
            factor = extender["weight"] * 10
            self.scores[name] = {each["Host"]: each["Score"] * factor for each in reply or []}
        elif verb == extender.get("filterVerb") and reply and "Error" not in reply:
            for node in set(node_names(request)) - set(node_names(reply)):
                self.rejected[node].append(name)
        return reply


def _is_interested(extender: Object, pod: Object) -> bool:
    managed = {resource["name"] for resource in extender.get("managedResources", [])}
    return not managed or any(
        managed.intersection(amounts)
        for container in containers_of(pod)
        for amounts in container.get("resources", {}).values()
    )
