"""A chosen pod on the map: each node's score or the plugin that rejects it, and the evidence."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from schedviz.analysis.engine_version import engine_has_changed
from schedviz.analysis.explain.inspection import Inspection
from schedviz.analysis.explain.matrix import FilterCell, Matrix, ScoreCell
from schedviz.analysis.explain.why_not import why_not
from schedviz.analysis.report.why_here import judged_at_the_end
from schedviz.clusters import cache
from schedviz.kube.errors import InputError
from schedviz.scenarios.evidence import Phase, evidence_for
from schedviz.scenarios.exploring import Exploration
from schedviz.scenarios.models import Decision
from schedviz.scenarios.pages.map.picture import KeyEntry, Overlay
from schedviz.scenarios.pages.map.styles import NodeStyle
from schedviz.scenarios.pages.plugin_colours import plugin_colour
from schedviz.scenarios.stored import load_roster
from schedviz.scheduler.arrays import indices
from schedviz.scheduler.framework.evidence import Evidence
from schedviz.scheduler.framework.trace import TRACE_FORMAT
from schedviz.scheduler.registry import title_of
from schedviz.words import counted

_LEVELS = 5  # Of score. The last is for the best alone.
_PATTERNS = 6  # As many as the stylesheet has, for dots, which have no room for letters.
_MOST_LEADERS = 3


class JudgedPod(NamedTuple):
    """What the scheduler made of a pod, in a stored decision or on a fork of the end."""

    matrix: Matrix
    answer: str
    node: str | None  # The one that won.
    home: str | None  # The one that it is on.
    evidence: Callable[[Phase, str, str], Evidence]  # Of a plugin, on a node.
    stored: Decision | None = None


class Finding(NamedTuple):
    """What one plugin said of one node, and why."""

    cell: FilterCell | ScoreCell
    evidence: Evidence


def judged(exploration: Exploration, key: str) -> JudgedPod:
    """By its last decision, if a stored run is shown and has one. Raises InputError."""
    run = exploration.start.run
    if run and exploration.is_stored:
        decision = run.decisions.filter(pod=key).order_by("index").last()
        if decision:
            names = load_roster(decision.roster_id).nodes
            matrix = Matrix(TRACE_FORMAT.unpack(decision.trace), names)
            node = decision.node or None
            evidence = partial(evidence_for, decision)
            return JudgedPod(matrix, decision.answer, node, node, evidence, decision)
    return exploration.remembered("judged", lambda: _at_the_end(exploration, key), key)


def _at_the_end(exploration: Exploration, key: str) -> JudgedPod:
    with exploration.ending() as ending:
        simulation = ending.simulation
        if simulation.snapshot.pod(key) is None:
            raise InputError("there is no such pod at the end, or the scheduler does not see it")
        decision, log = judged_at_the_end(simulation, key)
        trace = TRACE_FORMAT.unpack(decision.trace)
        inspection = Inspection(simulation.initial, log, key, trace)
    lock = cache.of(exploration.start.cluster).lock

    def evidence(phase: Phase, plugin: str, node: str) -> Evidence:
        with lock:
            find = inspection.of_filter if phase == "filter" else inspection.of_score
            return find(plugin, node)

    matrix = Matrix(trace, decision.roster.nodes)
    return JudgedPod(matrix, decision.answer, decision.node, decision.running_on or None, evidence)


def pod_overlay(key: str, pod: JudgedPod) -> Overlay:
    """A node counts for the first filter that it fails, as in the FailedScheduling message."""
    matrix = pod.matrix
    styles, entries = _fitting(matrix) if matrix.was_filtered else ({}, [])
    fitting = dict.fromkeys(styles, 1)
    size = len(matrix.names)
    is_left = np.ones(size, np.bool_) if matrix.trace.visited is None else matrix.trace.visited
    rejecting = []
    for result in matrix.trace.filters:
        nodes = result.rejected(size) & is_left
        is_left = is_left & ~nodes
        if nodes.any():
            rejecting.append((result.plugin, indices(nodes).tolist()))
    rejecting.sort(key=lambda each: -len(each[1]))
    for rank, (plugin, nodes_of_it) in enumerate(rejecting):
        title = title_of(plugin)
        classes = f"no {plugin_colour(plugin)} p{rank % _PATTERNS}"
        style = NodeStyle(classes, f"Rejected by {title}", _initials(title))
        styles |= {matrix.names[node]: style for node in nodes_of_it}
        entries.append(KeyEntry([style], title if rank else style.words, len(nodes_of_it)))
    untried = NodeStyle("u", "Not tried")
    if len(styles) < size:
        entries.append(KeyEntry([untried], untried.words, size - len(styles)))
    if pod.home:
        entries.append(KeyEntry([NodeStyle("u home", "")], "Its node"))
    return Overlay(styles, untried, entries, fitting, _fit_caption, {key}, pod.home)


def pod_context(pod: JudgedPod, node: str | None) -> dict[str, Any]:
    """For the panel beside the map. `node` is the one whose evidence is open."""
    matrix = pod.matrix
    leaders = matrix.ranking(pod.node)[: min(_MOST_LEADERS, int(matrix.feasible.sum()))]
    context = {
        "answer": pod.answer,
        "decision": pod.stored,
        "home": pod.home,
        "leaders": [matrix.row(each) for each in leaders.tolist()] if matrix.trace.scores else [],
    }
    if node is None or node not in matrix.names:
        return context | {"node": node}
    verdict = why_not(matrix, pod.node, node, partial(pod.evidence, "filter"), not pod.stored)
    row = matrix.row(matrix.names.index(node))
    rejections = [cell for cell in row.filters if not cell.passed]
    same = {each.plugin for each in matrix.trace.scores if not np.ptp(each.normalized)}
    scores = sorted(row.scores, key=lambda cell: (cell.plugin in same, -cell.weighted))
    return context | {
        "node": node,
        "verdict": verdict.text,
        "total": row.total,
        "rejections": [Finding(c, pod.evidence("filter", c.plugin, node)) for c in rejections],
        "scores": [Finding(cell, pod.evidence("score", cell.plugin, node)) for cell in scores],
        "engine_changed": pod.stored and engine_has_changed(pod.stored.run.engine),
    }


def _fitting(matrix: Matrix) -> tuple[dict[str, NodeStyle], list[KeyEntry]]:
    names = [matrix.names[node] for node in indices(matrix.feasible).tolist()]
    if not names:
        return {}, []
    best = NodeStyle(f"ok s{_LEVELS}", "Fits")
    if not matrix.trace.scores:
        return dict.fromkeys(names, best), [KeyEntry([best], "Fits", len(names))]
    totals = matrix.trace.totals().tolist()
    low = min(totals)
    high = max(totals)

    def style_of(total: int) -> NodeStyle:
        level = _LEVELS if total == high else 1 + (_LEVELS - 1) * (total - low) // (high - low)
        return NodeStyle(f"ok s{level}", f"Fits, with {counted(total, 'point')}")

    by_total = {total: style_of(total) for total in sorted(set(totals))}
    samples = list({each.classes: each for each in by_total.values()}.values())
    points = counted(high, "point") if low == high else f"{low:,} to {high:,} points"
    styles = {name: by_total[total] for name, total in zip(names, totals, strict=True)}
    return styles, [KeyEntry(samples, f"Fits, with {points}", len(names))]


def _initials(title: str) -> str:
    """Such as "RF" for NodeResourcesFit."""
    capitals = "".join(filter(str.isupper, title))
    return capitals[-2:] or title[:2]


def _fit_caption(count: int) -> str:
    return {0: "None fits", 1: "1 fits"}.get(count, f"{count:,} fit")
