"""Scheduler configurations: valid profiles, sampling, and plugins set up to fail."""

from conformance.families.draft import GPU, PREFERRED, REQUIRED, Draft, Feature
from conformance.families.node_rules import NodeAffinity, node_term
from conformance.objects import ZONE, Object, node_selector

_BALANCED = "NodeResourcesBalancedAllocation"


class Config(Feature):
    """The feature that adds valid scheduler profiles."""

    def __init__(self, draft: Draft, is_main: bool) -> None:
        super().__init__(draft, is_main)
        self._schedulers = ["default-scheduler"]

    def cluster(self) -> None:
        if self.often(1):
            self._schedulers += ["packer"] if self.draft.chance(0.3) else []
            self.draft.configure(profiles=[self._profile(name) for name in self._schedulers])

    def template(self, pod: Object) -> None:
        if len(self._schedulers) > 1:
            pod["spec"]["schedulerName"] = self.draft.choice(self._schedulers)

    def _profile(self, name: str) -> Object:
        draft = self.draft
        arguments = {
            plugin: args for plugin, args in self._arguments().items() if draft.chance(0.35)
        }
        arguments["NodeResourcesFit"] = {"scoringStrategy": self._strategy()}
        arguments["NodeResourcesFit"] |= draft.maybe(0.33, ignoredResourceGroups=["example.com"])
        return {
            "schedulerName": name,
            "plugins": self._plugins(),
            "pluginConfig": [{"name": plugin, "args": args} for plugin, args in arguments.items()],
        }

    def _plugins(self) -> Object:
        draft = self.draft
        scorers = draft.some(["NodeResourcesFit", _BALANCED, "TaintToleration", "ImageLocality"])
        enabled = [{"name": plugin, "weight": draft.randint(1, 9)} for plugin in scorers]
        choices: list[Object] = [
            {},
            {"score": {"enabled": enabled}},
            {"multiPoint": {"enabled": enabled}},
            {"score": {"disabled": [{"name": "*"}], "enabled": enabled}},
            {"multiPoint": {"disabled": [{"name": draft.one(_BALANCED, "PodTopologySpread")}]}},
        ]
        return draft.choice(choices)

    def _strategy(self) -> Object:
        draft = self.draft
        resources = ["cpu", *draft.some(["memory", GPU, "ephemeral-storage"])]
        strategy: Object = {
            "type": draft.one("LeastAllocated", "MostAllocated", "RequestedToCapacityRatio"),
            "resources": [{"name": name, "weight": draft.randint(1, 5)} for name in resources],
        }
        if strategy["type"] == "RequestedToCapacityRatio":
            points = sorted(draft.sample(range(0, 101, 5), draft.randint(2, 4)))
            shape = [{"utilization": point, "score": draft.randint(0, 10)} for point in points]
            strategy["requestedToCapacityRatio"] = {"shape": shape}
        return strategy

    def _arguments(self) -> Object:
        draft = self.draft
        when = draft.one("DoNotSchedule", "ScheduleAnyway")
        spread = {"maxSkew": 1, "topologyKey": ZONE, "whenUnsatisfiable": when}
        added: list[Object] = [
            {PREFERRED: [{"weight": 30, "preference": node_term(draft)}]},
            {REQUIRED: node_selector({"key": "gen", "operator": "Gt", "values": ["1"]})},
        ]
        return {
            _BALANCED: {"resources": [{"name": r, "weight": 1} for r in ("cpu", "memory", GPU)]},
            "PodTopologySpread": {"defaultingType": "List", "defaultConstraints": [spread]},
            "InterPodAffinity": {
                "hardPodAffinityWeight": draft.randint(0, 50),
                "ignorePreferredTermsOfExistingPods": draft.chance(0.5),
            },
            "NodeAffinity": {"addedAffinity": draft.choice(added)},
        }


class Sampling(NodeAffinity):
    """The feature that scores only a share of the nodes.

    It has few filters, so that more nodes are feasible than the scheduler wants.
    """

    # A probe that narrows the nodes by name would move the start index.
    by_name = 0

    def cluster(self) -> None:
        draft = self.draft
        field = "percentageOfNodesToScore"
        profiles: list[Object] = [
            {"schedulerName": "default-scheduler"},
            {"schedulerName": "other"},
        ]
        draft.configure(parallelism=1, profiles=profiles)
        if draft.chance(0.6):
            draft.configure(**{field: draft.one(0, 0, 10, 70)})
            profiles[1] |= {field: draft.one(0, 75, 100)} if draft.chance(0.5) else {}
        else:
            for profile in profiles:
                profile[field] = draft.one(0, 5, 66, 80)

    def template(self, pod: Object) -> None:
        pod["spec"] |= self.draft.maybe(0.3, schedulerName="other")
        if self.draft.chance(0.35):
            super().template(pod)


class Errors(Feature):
    """The feature that makes plugins fail, by missing state or unparsable preferences."""

    _PRE_FILTERS = (
        "NodeResourcesFit", "NodePorts", "PodTopologySpread", "InterPodAffinity", "NodeAffinity",
        "VolumeRestrictions", "VolumeBinding", "VolumeZone", "NodeVolumeLimits",
    )  # fmt: skip
    _PRE_SCORES = (
        "TaintToleration", "NodeAffinity", "PodTopologySpread", "InterPodAffinity",
        "NodeResourcesFit", _BALANCED,
    )  # fmt: skip

    def cluster(self) -> None:
        profiles: list[Object] = [{"schedulerName": "default-scheduler"}]
        for point, plugins in (("preFilter", self._PRE_FILTERS), ("preScore", self._PRE_SCORES)):
            for number, plugin in enumerate(self.draft.sample(plugins, 2)):
                disabled = {point: {"disabled": [{"name": plugin}]}}
                profiles.append(
                    {"schedulerName": f"no-{point.lower()}-{number}", "plugins": disabled}
                )
        self.draft.configure(profiles=profiles)

    def replica(self, pod: Object) -> None:
        draft = self.draft
        profiles = draft.all("KubeSchedulerConfiguration")[0]["profiles"]
        name = pod["spec"]["schedulerName"] = draft.choice(profiles)["schedulerName"]
        if name == "default-scheduler" and draft.chance(0.7):
            test = {"key": "gen", "operator": draft.one("Gt", "Lt"), "values": ["many"]}
            affinity = pod["spec"].setdefault("affinity", {}).setdefault("nodeAffinity", {})
            affinity[PREFERRED] = [{"weight": 10, "preference": {"matchExpressions": [test]}}]
