"""Rules about other pods: inter-pod affinity and topology spread."""

from conformance.families.draft import APPS, PREFERRED, REQUIRED, Draft, Feature
from conformance.objects import HOSTNAME, ZONE, Object, name_of, namespace_of


def _selector(draft: Draft, app: str) -> Object:
    if draft.chance(0.7):
        return {"matchLabels": {"app": app}}
    test = {"key": "app", "operator": draft.one("In", "In", "NotIn"), "values": draft.some(APPS)}
    return draft.maybe(0.8, matchExpressions=[test])


class InterPod(Feature):
    """The feature that adds affinity and anti-affinity between pods."""

    def running(self, pod: Object) -> None:
        if self.often(0.35):
            self._add_rules(pod)

    def template(self, pod: Object) -> None:
        if self.often(0.85):
            self._add_rules(pod)

    def _add_rules(self, pod: Object) -> None:
        draft = self.draft
        for kind in draft.some(["podAffinity", "podAntiAffinity"]):
            rules = pod["spec"].setdefault("affinity", {}).setdefault(kind, {})
            if draft.chance(0.45):
                rules[REQUIRED] = [self._term() for _ in range(draft.one(1, 1, 2))]
            if draft.chance(0.7):
                rules[PREFERRED] = [
                    {"weight": draft.randint(1, 100), "podAffinityTerm": self._term()}
                    for _ in range(draft.randint(1, 2))
                ]

    def _term(self) -> Object:
        draft = self.draft
        term: Object = {
            "labelSelector": _selector(draft, draft.choice(APPS)),
            "topologyKey": draft.one(HOSTNAME, HOSTNAME, ZONE, "rack"),
        }
        scopes: list[Object] = [
            {"namespaces": ["lab", "shop"]},
            {"namespaceSelector": {}},
            {"namespaceSelector": {"matchLabels": {"team": "research"}}},
        ]
        if draft.chance(0.38):
            term |= draft.choice(scopes)
        if draft.chance(0.25):
            term[draft.one("matchLabelKeys", "mismatchLabelKeys")] = ["rev"]
        return term


class Spread(Feature):
    """The feature that adds topology spread constraints, written or by default."""

    def cluster(self) -> None:
        spec = {"selector": {"app": "web"}, "ports": [{"port": 80}]}
        self.draft.add("Service", "web", "shop", spec=spec)

    def template(self, pod: Object) -> None:
        if not self.often(0.9):
            return
        if self.draft.chance(0.25):
            self._give_owner(pod)
        else:
            pod["spec"]["topologySpreadConstraints"] = [
                self._constraint(key, pod["metadata"]["labels"]["app"])
                for key in self.draft.some([HOSTNAME, ZONE, "rack"])
            ]

    def _give_owner(self, pod: Object) -> None:
        """A ReplicaSet's selector brings the default constraints into play."""
        name, labels = f"{name_of(pod)}-set", pod["metadata"]["labels"]
        template = {
            "metadata": {"labels": labels},
            "spec": {"containers": [{"name": "c", "image": "tiny:1"}]},
        }
        spec = {"replicas": 0, "selector": {"matchLabels": labels}, "template": template}
        self.draft.add("ReplicaSet", name, namespace_of(pod), spec=spec)
        owner = {"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": name, "uid": name}
        pod["metadata"]["ownerReferences"] = [owner | {"controller": True}]

    def _constraint(self, key: str, app: str) -> Object:
        draft, is_hard = self.draft, self.draft.chance(0.55)
        return {
            "maxSkew": draft.one(1, 1, 2, 3),
            "topologyKey": key,
            "whenUnsatisfiable": "DoNotSchedule" if is_hard else "ScheduleAnyway",
            "labelSelector": _selector(draft, app if draft.chance(0.85) else draft.choice(APPS)),
            **draft.maybe(0.25, nodeAffinityPolicy="Ignore"),
            **draft.maybe(0.25, nodeTaintsPolicy="Honor"),
            **draft.maybe(0.25, matchLabelKeys=["rev"]),
            **draft.maybe(0.25 * is_hard, minDomains=draft.randint(2, 5)),
        }
