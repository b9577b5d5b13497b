"""The scoring phase: PreScore, Score and NormalizeScore."""

from typing import Any

import numpy as np

from schedviz.scheduler.arrays import Ints, is_constant
from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.framework.plugin import (
    MAX_SCORE,
    PluginError,
    PreScorePlugin,
    ScorePlugin,
    as_status,
    raise_for,
)
from schedviz.scheduler.framework.status import SKIP, SUCCESS, Code
from schedviz.scheduler.framework.trace import Scores
from schedviz.scheduler.profile import Profile

_AS_THEY_ARE = ScorePlugin.normalize_score


def run_pre_score(profile: Profile, cycle: Cycle, feasible: Ints) -> list[ScorePlugin]:
    """The scorers that did not skip."""
    skipped = []
    for plugin in profile.pre_score:
        try:
            status = plugin.pre_score(cycle, feasible)
        except Exception as error:
            raise_for(plugin, "PreScore", error)
        if status is SKIP or (status is not SUCCESS and _is_a_skip(plugin, status)):
            skipped.append(plugin.name)
    return profile.scorers_but(tuple(skipped))


def score_nodes(profile: Profile, cycle: Cycle, feasible: Ints) -> tuple[Scores, ...]:
    scores = []
    for plugin in run_pre_score(profile, cycle, feasible):
        try:
            scores.append(_score(plugin, profile.weights[plugin.name], cycle, feasible))
        except Exception as error:
            raise_for(plugin, "Score", error)
    return tuple(scores)


def add_up(scores: tuple[Scores, ...]) -> Ints:
    """As `Trace.totals`, but in 16 bits if they will do, which is several times as quick."""
    level = 0
    most = 0
    varied = []
    for each in scores:
        if each.normalized.itemsize == 1:
            varied.append(each)
            most += MAX_SCORE * abs(each.weight)
        elif is_constant(each.normalized):
            level += each.normalized.item(0) * each.weight
        else:
            varied.append(each)
            most += 2**15
    kind: Any = np.int16 if abs(level) + most < 2**15 else np.int64
    totals: Ints = np.empty(len(scores[0].normalized), kind)
    totals.fill(level)
    for each in varied:
        points = each.normalized.astype(kind)  # NumPy is slow to mix types in one call.
        if each.weight != 1:
            points *= each.weight
        totals += points
    return totals


def _is_a_skip(plugin: PreScorePlugin, result: object) -> bool:
    status = as_status(plugin, "PreScore", result)
    if status.code not in (Code.SKIP, Code.SUCCESS):
        raise PluginError(plugin, "PreScore", status.reason or status.code.value)
    return status.code is Code.SKIP


def _score(plugin: ScorePlugin, weight: int, cycle: Cycle, feasible: Ints) -> Scores:
    normalized: Any = plugin.score(cycle, feasible)
    if type(plugin).normalize_score is _AS_THEY_ARE:
        return Scores(plugin.name, weight, _as_points(normalized, feasible))
    _check_shape(normalized, feasible)
    raw = normalized.astype(np.int64, copy=False)
    normalized = plugin.normalize_score(cycle, feasible, raw)
    points = _as_points(normalized, feasible)
    return Scores(plugin.name, weight, points, None if normalized is raw else raw)


def _check_shape(scores: Ints, feasible: Ints) -> None:
    if scores.shape != feasible.shape or scores.dtype.kind not in "iub":
        raise ValueError("it must give one integer for each feasible node")


def _as_points(scores: Any, feasible: Ints) -> Any:
    """A byte each, unless they are one constant. That makes adding and storing them cheap."""
    _check_shape(scores, feasible)
    if scores.dtype.char == "B":
        extreme = scores.item(scores.argmax())
    elif scores.itemsize == 8 and is_constant(scores):
        extreme = scores.item(0)
    else:
        wide = scores.astype(np.int64, copy=False)
        # Seen as unsigned, a negative score is huge, so one pass checks both bounds.
        extreme = wide.item(wide.view(np.uint64).argmax())
        scores = wide.astype(np.uint8)
    if not 0 <= extreme <= MAX_SCORE:
        raise ValueError(f"it gave a score of {extreme}, which is not from 0 to {MAX_SCORE}")
    return scores
