"""PreScore, Score and NormalizeScore."""

import numpy as np

from schedviz.scheduler.arrays import Ints, is_constant
from schedviz.scheduler.cycle import Cycle
from schedviz.scheduler.plugin import (
    MAX_SCORE,
    PluginError,
    ScorePlugin,
    call_for_status,
    raise_for,
)
from schedviz.scheduler.profile import Profile
from schedviz.scheduler.status import Code
from schedviz.scheduler.trace import Scores


def run_pre_score(profile: Profile, cycle: Cycle, feasible: Ints) -> list[ScorePlugin]:
    """The scorers that did not skip."""
    skipped = set()
    for plugin in profile.pre_score:
        status = call_for_status(plugin, "PreScore", plugin.pre_score, cycle, feasible)
        if status.code is Code.SKIP:
            skipped.add(plugin.name)
        elif status.code is not Code.SUCCESS:
            raise PluginError(plugin, "PreScore", status.reason or status.code.value)
    return [plugin for plugin in profile.score if plugin.name not in skipped]


def score_nodes(profile: Profile, cycle: Cycle, feasible: Ints) -> tuple[Scores, ...]:
    scores = []
    for plugin in run_pre_score(profile, cycle, feasible):
        try:
            scores.append(_score(plugin, profile.weights[plugin.name], cycle, feasible))
        except Exception as error:
            raise_for(plugin, "Score", error)
    return tuple(scores)


def _score(plugin: ScorePlugin, weight: int, cycle: Cycle, feasible: Ints) -> Scores:
    raw = _checked(plugin.score(cycle, feasible), feasible)
    normalized = plugin.normalize_score(cycle, feasible, raw)
    if normalized is not raw:
        normalized = _checked(normalized, feasible)
    # Seen as unsigned, a negative score is huge, so one pass checks both bounds.
    extreme = normalized.item(0 if is_constant(normalized) else normalized.view(np.uint64).argmax())
    if not 0 <= extreme <= MAX_SCORE:
        raise ValueError(f"it gave a score of {extreme}, which is not from 0 to {MAX_SCORE}")
    return Scores(plugin.name, weight, normalized, None if normalized is raw else raw)


def _checked(scores: Ints, feasible: Ints) -> Ints:
    if scores.shape != feasible.shape or scores.dtype.kind not in "iub":
        raise ValueError("it must give one integer for each feasible node")
    return scores.astype(np.int64, copy=False)
