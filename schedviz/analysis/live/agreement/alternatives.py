"""Well-known scheduler configurations, and which of them would explain the real bindings."""

import dataclasses
from functools import cache
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from schedviz.analysis.explain.weights import with_weights
from schedviz.analysis.live.agreement.results import Kind, Tally
from schedviz.analysis.live.agreement.sampling import NodeSamples
from schedviz.inputs.writing.yaml_writer import as_yaml
from schedviz.kube.config import KubeSchedulerConfiguration, PluginConfig, ProfileConfig
from schedviz.kube.pods import DEFAULT_SCHEDULER
from schedviz.kube.releases.release import Release
from schedviz.scheduler.arrays import Ints, zeros
from schedviz.scheduler.cycle.attempt import Attempt
from schedviz.scheduler.cycle.scoring import score_nodes
from schedviz.scheduler.profile import Profile, build_profiles
from schedviz.scheduler.registry import BUILT_IN

_FIT = "NodeResourcesFit"
_BALANCE = "NodeResourcesBalancedAllocation"
_SPREAD = "PodTopologySpread"
_SCORERS = (_FIT, _BALANCE, _SPREAD, "NodeAffinity", "InterPodAffinity", "TaintToleration")
IMAGES = "ImageLocality"
_LEAST_EXPLAINED = 3
_WORTH_OF_TWO_CHANGES = 0.9  # One change is the likelier, unless two fit clearly better.


class Alternative(NamedTuple):
    """The profile as we have it, but with bin packing, or one plugin's weight changed, or both."""

    packs: bool
    plugin: str = ""
    weight: int = 0

    @property
    def name(self) -> str:
        """This is stored."""
        parts = "MostAllocated" * self.packs, self.plugin and f"{self.plugin}={self.weight}"
        return ",".join(filter(None, parts))

    @property
    def text(self) -> str:
        """Fits after "The scheduler"."""
        packs = "scores by MostAllocated (bin packing)" * self.packs
        weight = f"gives {self.plugin} a weight of {self.weight}"
        weight = weight if self.weight else f"does not score by {self.plugin}"
        return ", and ".join(filter(None, (packs, self.plugin and weight)))

    @property
    def configuration(self) -> KubeSchedulerConfiguration:
        packing = PluginConfig(_FIT, {"scoringStrategy": {"type": "MostAllocated"}})
        profile = ProfileConfig(DEFAULT_SCHEDULER, plugin_config=(packing,) if self.packs else ())
        config = replace(KubeSchedulerConfiguration(), profiles=(profile,))
        weights = {self.plugin: self.weight}
        return with_weights(config, DEFAULT_SCHEDULER, weights) if self.plugin else config

    @property
    def as_yaml(self) -> str:
        return as_yaml(self.configuration)


# Of those that explain as much, the first is taken.
_ALL = (
    Alternative(True),
    *(Alternative(True, plugin, 0) for plugin in (_BALANCE, _SPREAD)),
    *(Alternative(True, _FIT, weight) for weight in (2, 3, 5, 10)),
    *(
        Alternative(False, plugin, weight)
        for weight in (0, 1, 2, 3, 5, 10)
        for plugin in (*_SCORERS, IMAGES)
    ),
)
ALTERNATIVES = {each.name: each for each in _ALL}


class Suggestion(NamedTuple):
    """The alternative that the real bindings fit best, and better than what we were given."""

    alternative: Alternative
    explained: int
    disagreed: int

    @property
    def text(self) -> str:
        return (
            f"The scheduler probably {self.alternative.text}. That would explain "
            f"{self.explained:,} of the {self.disagreed:,} bindings that disagree."
        )


def choosing(node: int, attempt: Attempt, samples: NodeSamples) -> list[str]:
    """The names of those under which the node, which the attempt has ranked, could be chosen."""
    feasible = attempt.feasible
    points = {each.plugin: each.normalized.astype(np.int64) for each in attempt.trace.scores}
    weights = {each.plugin: each.weight for each in attempt.trace.scores}
    nothing = zeros(len(feasible))
    packed = points | {_FIT: _packing_scores(attempt)} if _FIT in points else points
    totals = {
        packs: sum((each[name] * weights[name] for name in each), nothing)
        for packs, each in ((False, points), (True, packed))
    }
    place = feasible.searchsorted(node)
    known: dict[bytes, bool] = {}
    names = []
    for name, (packs, plugin, weight) in ALTERNATIVES.items():
        its_points = (packed if packs else points).get(plugin, nothing)
        changed = totals[packs] + its_points * (weight - weights.get(plugin, 0))
        is_ahead = changed > changed[place]
        if (key := is_ahead.tobytes()) not in known:
            known[key] = not is_ahead.any() or samples.could_miss(feasible[is_ahead])
        if known[key]:
            names.append(name)
    return names


def suggestion_for(tally: Tally) -> Suggestion | None:
    """It has to explain most of the disagreements, and more bindings than it would contradict."""
    agreed = tally.agreed(Kind.BINDING)
    disagreed = tally.disagreed(Kind.BINDING)

    def gain(name: str) -> float:
        net = tally.explained[name] - tally.contradicted[name] * agreed / max(tally.tried, 1)
        packs, plugin, _ = ALTERNATIVES[name]
        return net * _WORTH_OF_TWO_CHANGES if packs and plugin else net

    name = max(ALTERNATIVES, key=gain)
    explained = tally.explained[name]
    if gain(name) <= 0 or explained < max(_LEAST_EXPLAINED, disagreed / 2):
        return None
    return Suggestion(ALTERNATIVES[name], explained, disagreed)


def _packing_scores(attempt: Attempt) -> Ints:
    profile = _packing_profile(attempt.cycle.snapshot.release)
    [scores] = score_nodes(profile, attempt.cycle.copy(), attempt.feasible)
    return scores.normalized.astype(np.int64)


@cache
def _packing_profile(release: Release) -> Profile:
    """It scores by NodeResourcesFit alone."""
    config = Alternative(True).configuration
    profile = build_profiles(config, BUILT_IN, [], release)[DEFAULT_SCHEDULER]
    return dataclasses.replace(
        profile,
        pre_score=[each for each in profile.pre_score if each.name == _FIT],
        score=[each for each in profile.score if each.name == _FIT],
    )
