"""Priorities and disruption budgets; nominated and terminating pods."""

from conformance.families.draft import APPS, REQUIRED, Feature
from conformance.objects import HOSTNAME, ZONE, Object


class Preemption(Feature):
    """The feature that adds priority classes and disruption budgets."""

    def cluster(self) -> None:
        draft = self.draft
        for name, value in {"idle": -5, "low": 100, "mid": 500, "high": 1000}.items():
            draft.add("PriorityClass", name, value=value)
        draft.add("PriorityClass", "polite", value=800, preemptionPolicy="Never")
        for app in draft.some(APPS, 3):
            spec = {"minAvailable": 1, "selector": {"matchLabels": {"app": app}}}
            status = {"currentHealthy": 3, "desiredHealthy": 1, "expectedPods": 3}
            status["disruptionsAllowed"] = draft.randint(0, 2)
            draft.add("PodDisruptionBudget", app, "shop", spec=spec, status=status)

    def running(self, pod: Object) -> None:
        name = self.draft.one("idle", "low", "low", "mid", "high")
        pod["spec"] |= self.draft.maybe(0.8, priorityClassName=name)

    def template(self, pod: Object) -> None:
        draft, spec = self.draft, pod["spec"]
        spec["priorityClassName"] = draft.one("low", "mid", "high", "high", "polite")
        if self.often(0.7) and "resources" not in spec:
            requests = {"cpu": draft.one("1800m", "3", "6"), "memory": "1Gi"}
            spec["containers"][0]["resources"] = {"requests": requests}


class Terminating(Feature):
    """The feature that marks some running pods as being deleted."""

    def running(self, pod: Object) -> None:
        draft = self.draft
        if pod["status"]["phase"] != "Running" or not draft.chance(0.3):
            return
        pod["metadata"]["deletionTimestamp"] = "2025-04-01T00:00:00Z"
        if draft.chance(0.65):
            reason = "PreemptionByScheduler" if draft.chance(0.75) else "EvictionByEvictionAPI"
            condition = {"type": "DisruptionTarget", "status": "True", "reason": reason}
            pod["status"]["conditions"] = [condition]


class Nominated(Feature):
    """The feature that nominates pending pods to nodes.

    They share few labels and hard rules, so that nominees get in each other's way.
    """

    def template(self, pod: Object) -> None:
        draft, spec = self.draft, pod["spec"]
        pod["metadata"]["namespace"] = "shop"
        pod["metadata"]["labels"]["app"] = draft.choice(APPS[:2])
        rule = {
            "labelSelector": {"matchLabels": {"app": draft.choice(APPS[:2])}},
            "topologyKey": draft.one(HOSTNAME, HOSTNAME, ZONE),
        }
        if draft.chance(0.4):
            kind = draft.one("podAntiAffinity", "podAntiAffinity", "podAffinity")
            spec["affinity"] = {kind: {REQUIRED: [rule]}}
        elif draft.chance(0.6):
            hard = {"maxSkew": 1, "whenUnsatisfiable": "DoNotSchedule"}
            spec["topologySpreadConstraints"] = [rule | hard]

    def replica(self, pod: Object) -> None:
        if self.draft.chance(0.55) and "schedulingGates" not in pod["spec"]:
            node = self.draft.choice(self.draft.nodes) if self.draft.chance(0.95) else "node-gone"
            pod["status"] = {"nominatedNodeName": node}
