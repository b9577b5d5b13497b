"""What the API server adds to a pod: LimitRange defaults, RuntimeClass and default priority."""

from conformance.families.draft import Feature
from conformance.objects import Object, containers_of


class Admission(Feature):
    """The feature that adds LimitRanges, a RuntimeClass and a default priority."""

    def cluster(self) -> None:
        draft = self.draft
        ceiling = {"default": {"cpu": "3" if self.is_main else "6", "memory": "2Gi"}}
        defaults = draft.one(
            ceiling,
            ceiling | {"defaultRequest": {"cpu": "800m", "memory": "700Mi"}},
            {"defaultRequest": {"cpu": "150m", "memory": "300Mi"}},
        )
        limits = [{"type": "Container", **defaults}]
        draft.add("LimitRange", "defaults", "shop", spec={"limits": limits})
        draft.add(
            "RuntimeClass",
            "sandbox",
            handler="sandbox",
            overhead={"podFixed": {"cpu": "250m", "memory": "120Mi"}},
            scheduling={"tolerations": [{"key": "dedicated", "operator": "Exists"}]}
            | draft.maybe(0.3, nodeSelector={"gen": "3"}),
        )
        if self.is_main:
            draft.add("PriorityClass", "usual", value=10, globalDefault=True)

    def pod(self, pod: Object) -> None:
        for container in containers_of(pod):
            if self.is_main and self.draft.chance(0.4):
                container.pop("resources", None)

    def template(self, pod: Object) -> None:
        if self.often(0.45):
            pod["spec"]["runtimeClassName"] = "sandbox"
