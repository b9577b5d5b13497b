"""PreFilter and Filter. Every plugin judges every node, where upstream stops at the first no."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from schedviz.scheduler import message
from schedviz.scheduler.arrays import Mask, count, everywhere, nowhere
from schedviz.scheduler.cycle import Cycle
from schedviz.scheduler.hypothesis import Hypothesis
from schedviz.scheduler.plugin import Diagnosis, FilterPlugin, PluginError, PreFilterResult, call
from schedviz.scheduler.profile import Profile
from schedviz.scheduler.status import Code, Status, unresolvable
from schedviz.scheduler.trace import Rejection, Verdict


class _Refusal(NamedTuple):
    """A PreFilter outcome that rejects every node."""

    plugin: str
    status: Status


class Filtering:
    """Constructing it runs the filters for one cycle."""

    def __init__(self, profile: Profile, cycle: Cycle) -> None:
        self._cycle, self._size = cycle, len(cycle.snapshot.nodes)
        self.skipped: list[str] = []
        self.refusals: dict[str, Status] = {}
        self._refusal: _Refusal | None = None
        self._narrowed: dict[str, Mask] = {}
        # PostFilter sees the state that upstream would have written before it gave up.
        self.post_filter_cycle = cycle
        self._pre_filter(profile)
        left_out = {*self.skipped, *self.refusals}
        self.plugins = [plugin for plugin in profile.filter if plugin.name not in left_out]

        passes = self._passes(cycle.snapshot.as_it_is)
        self.verdicts = self._each_alone(profile, passes)
        self.feasible, self.first_failures = _first_failures(
            everywhere(self._size), (*self._before_filters(), *(v for each in passes for v in each))
        )

    @property
    def funnel(self) -> tuple[tuple[str, int], ...]:
        first: Counter[str] = Counter()
        for verdict in self.first_failures:
            first[verdict.plugin] += count(verdict.rejected(self._size))
        return tuple(first.items())

    def message(self, suffix: str) -> str:
        body = self._refusal.status.reason if self._refusal else message.tally(self.first_failures)
        return message.unavailable(self._size, body, suffix)

    def diagnosis(self) -> Diagnosis:
        resolvable = everywhere(self._size)
        for verdict in self.first_failures:
            for rejection in verdict.rejections:
                if rejection.unresolvable:
                    resolvable &= ~rejection.nodes
        return Diagnosis(self.first_failures, resolvable, self._retry)

    def hypotheses(self, base: Hypothesis) -> list[Hypothesis]:
        """A node must pass with the pods nominated for it, and also without: they may never come."""
        snapshot = self._cycle.snapshot
        if not snapshot.nominations:
            return [base]
        with_nominees = base.adding(*snapshot.nominees_against(self._cycle.pod))
        return [base] if with_nominees is base else [with_nominees, base]

    def _retry(self, hypothesis: Hypothesis, nodes: Mask) -> tuple[Mask, tuple[Verdict, ...]]:
        # A plugin whose PreFilter refused gets its say here, since evictions may change its mind.
        passes = self._passes(hypothesis, also=self._refused_filters)
        return _first_failures(nodes, (verdict for each in passes for verdict in each))

    def _passes(self, base: Hypothesis, also: Iterable[FilterPlugin] = ()) -> list[list[Verdict]]:
        plugins = [*self.plugins, *also]
        return [[self.judge(p, each) for p in plugins] for each in self.hypotheses(base)]

    def judge(self, plugin: FilterPlugin, hypothesis: Hypothesis) -> Verdict:
        def rejections() -> tuple[Rejection, ...]:
            found = []
            for rejection in plugin.filter(self._cycle, hypothesis):
                if rejection.nodes.shape != (self._size,) or rejection.nodes.dtype != np.bool_:
                    raise ValueError("a rejection needs one boolean for each node")
                if np.count_nonzero(rejection.nodes):
                    found.append(rejection)
            return tuple(found)

        return Verdict(plugin.name, call(plugin, "Filter", rejections))

    def _pre_filter(self, profile: Profile) -> None:
        for plugin in profile.pre_filter:
            result = call(plugin, "PreFilter", plugin.pre_filter, self._cycle)
            if isinstance(result, PreFilterResult):
                self._narrow(plugin.name, result.node_names)
            elif not isinstance(result, Status) or result.code is Code.WAIT:
                raise PluginError(plugin, "PreFilter", f"it returned {result!r}")
            elif result.code is Code.SKIP:
                self.skipped.append(plugin.name)
            elif result.is_rejection:
                self.refusals[plugin.name] = result
                self._refuse(plugin.name, result)
        self._refused_filters = [p for p in profile.filter if p.name in self.refusals]

    def _refuse(self, plugin: str, status: Status) -> None:
        """The last refusal stands, except that an unresolvable one is final."""
        if self.post_filter_cycle is self._cycle:
            self._refusal = _Refusal(plugin, status)
            if status.code is not Code.UNSCHEDULABLE:
                self.post_filter_cycle = self._cycle.copy()

    def _narrow(self, plugin: str, names: frozenset[str]) -> None:
        self._common_names: frozenset[str] = self._common_names & names if self._narrowed else names
        index, allowed = self._cycle.snapshot.nodes.index, nowhere(self._size)
        allowed[[index[name] for name in names if name in index]] = True
        self._narrowed[plugin] = allowed
        if not self._common_names:
            several = len(self._narrowed) > 1
            who = f"plugin(s) {self._narrowers} simultaneously" if several else f"plugin {plugin}"
            self._refuse(plugin, unresolvable(f"node(s) didn't satisfy {who}"))

    @property
    def _narrowers(self) -> str:
        return f"[{' '.join(sorted(self._narrowed))}]"

    def _before_filters(self) -> list[Verdict]:
        """Rejections by PreFilter, which come before any that a filter makes."""
        if self._refusal:
            return [self._refusal_verdict(*self._refusal)]
        # Upstream tries the nominated node even if PreFilter left it out, and keeps that verdict.
        tried = nowhere(self._size)
        if (nominated := self._cycle.snapshot.nominations.get(self._cycle.pod.row)) is not None:
            tried[nominated] = True
        return [
            self._exclusion(plugin, ~allowed & ~tried) for plugin, allowed in self._narrowed.items()
        ]

    def _refusal_verdict(self, plugin: str, status: Status) -> Verdict:
        final = status.code is not Code.UNSCHEDULABLE
        cause = f'a refusal by {plugin} ("{status.reason}")'
        return Verdict(plugin, (Rejection(everywhere(self._size), status.reason, cause, final),))

    def _exclusion(self, plugin: str, nodes: Mask) -> Verdict:
        reason = f"node(s) didn't satisfy plugin(s) {self._narrowers}"
        return Verdict(plugin, (Rejection(nodes, reason, "a name that the pod rules out", True),))

    def _each_alone(self, profile: Profile, passes: list[list[Verdict]]) -> tuple[Verdict, ...]:
        """Each plugin's verdict as if it were the only one."""
        if len(passes) == 1 and not self.refusals and not self._narrowed:
            return tuple(passes[0])
        said: dict[str, list[Verdict]] = {plugin.name: [] for plugin in profile.filter}
        for verdict in (
            *(self._refusal_verdict(plugin, status) for plugin, status in self.refusals.items()),
            *(verdict for each in passes for verdict in each),
            *(self._exclusion(plugin, ~allowed) for plugin, allowed in self._narrowed.items()),
        ):
            said.setdefault(verdict.plugin, []).append(verdict)
        merged = []
        for plugin, verdicts in said.items():
            if verdicts:
                _, first = _first_failures(everywhere(self._size), verdicts)
                merged.append(Verdict(plugin, tuple(r for each in first for r in each.rejections)))
        return tuple(merged)


def _first_failures(nodes: Mask, verdicts: Iterable[Verdict]) -> tuple[Mask, tuple[Verdict, ...]]:
    """The nodes that pass, and the others under the first verdict that rejects them."""
    failures = []
    for verdict in verdicts:
        if not verdict.rejections:
            continue
        remaining = (rejection.only(nodes) for rejection in verdict.rejections)
        if first := tuple(rejection for rejection in remaining if count(rejection.nodes)):
            failures.append(Verdict(verdict.plugin, first))
            for rejection in first:
                nodes = nodes & ~rejection.nodes
    return nodes, tuple(failures)
