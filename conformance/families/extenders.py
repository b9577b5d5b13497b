"""Scheduler extenders. `mock_extender` says what each verb does."""

from conformance.families.draft import GPU, Feature
from conformance.families.family import container
from conformance.families.resources import resize_node
from conformance.mock_extender import PLACEHOLDER
from conformance.objects import Object

_FILTERS = {
    "filter": 10,
    "filter-silent": 2,
    "filter-error": 3,
    "filter-broken": 3,
    "filter-all": 1,
}
_PRIORITIZERS = ("prioritize", "prioritize", "prioritize-some", "prioritize-broken")


class Extenders(Feature):
    """The feature that adds extenders which filter and score."""

    def node(self, node: Object) -> None:
        if self.draft.chance(0.6):
            resize_node(node, {GPU: self.draft.one("1", "4")})

    def cluster(self) -> None:
        draft = self.draft
        extenders = [self._extender(number) for number in range(draft.randint(1, 3))]
        if draft.chance(0.6):  # Only one extender may manage a resource.
            managed = {"name": GPU, "ignoredByScheduler": draft.chance(0.6)}
            draft.choice(extenders)["managedResources"] = [managed]
        draft.configure(extenders=extenders)

    def template(self, pod: Object) -> None:
        draft, spec = self.draft, pod["spec"]
        if draft.chance(0.5):
            user = container(draft, "gpu") | {"resources": {"limits": {GPU: draft.one("1", "2")}}}
            spec.setdefault(draft.one("containers", "containers", "initContainers"), []).append(
                user
            )

    def _extender(self, number: int) -> Object:
        draft = self.draft
        filter_verb = draft.choices(list(_FILTERS), list(_FILTERS.values()))[0]
        return {
            "urlPrefix": f"{PLACEHOLDER}/x{draft.randint(0, 99)}-{number}",
            "nodeCacheCapable": draft.chance(0.5),
            "ignorable": draft.chance(0.4),
            **draft.maybe(0.8, filterVerb=filter_verb),
            **draft.maybe(
                0.7, prioritizeVerb=draft.choice(_PRIORITIZERS), weight=draft.randint(1, 5)
            ),
        }


class PreemptingExtenders(Feature):
    """The feature that adds extenders which take part in preemption.

    A filter here rejects only nodes that its extender also takes out of preemption. Upstream's dry
    run ignores extenders, and would otherwise evict for a node that stays barred.
    """

    def cluster(self) -> None:
        draft, extenders = self.draft, []
        for number in range(draft.randint(1, 2)):
            is_broken = draft.chance(0.2)
            extenders.append(
                {
                    "urlPrefix": f"{PLACEHOLDER}/x{draft.randint(0, 99)}-{number}",
                    "nodeCacheCapable": draft.chance(0.5),
                    "ignorable": draft.chance(0.5),
                    "preemptVerb": "preempt-broken" if is_broken else "preempt",
                    **draft.maybe(0 if is_broken else 0.5, filterVerb="filter-unresolvable"),
                }
            )
        draft.configure(extenders=extenders)

    def template(self, pod: Object) -> None:
        requests = {"cpu": self.draft.one("1800m", "2500m", "3500m")}
        pod["spec"]["containers"][0]["resources"] = {"requests": requests}
        pod["spec"] |= self.draft.maybe(0.7, priorityClassName="high")
