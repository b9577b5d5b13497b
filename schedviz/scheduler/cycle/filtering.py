"""The Filter phase. Every plugin judges every node; upstream stops at a node's first failure."""

from collections.abc import Iterable

from schedviz.scheduler.arrays import Mask, but_not, count, everywhere, is_anywhere
from schedviz.scheduler.cycle.pre_filtering import PreFiltering
from schedviz.scheduler.framework import message
from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.framework.plugin import Diagnosis, FilterPlugin, PluginError, problem_of
from schedviz.scheduler.framework.trace import FilterResult, Rejection, failure
from schedviz.scheduler.profile import Profile
from schedviz.scheduler.state.hypothesis import Hypothesis


class Filtering:
    """The results of PreFilter and Filter for one cycle. Constructing it runs both."""

    def __init__(self, profile: Profile, cycle: Cycle) -> None:
        self._profile = profile
        self._cycle = cycle
        self._size = len(cycle.snapshot.nodes.names)
        self.before = before = PreFiltering(profile.pre_filter, cycle)
        self.plugins = self._unskipped = profile.filters_but(before.skipped)
        if before.refusals:
            self.plugins = [p for p in self._unskipped if p.name not in before.refusals]
        said = self._judge_all(self.plugins, cycle.snapshot.as_it_is)
        alone = first = said
        if before.refusals or before.narrowed:
            alone = said + before.results_alone()
            first = before.results_first() + said
        self.results = self._each_alone(alone)
        self._visited: Mask | None = None
        self._first_failures: tuple[FilterResult, ...] | None = None
        self._start_from(everywhere(self._size), first)

    @property
    def funnel(self) -> tuple[tuple[str, int], ...]:
        """How many nodes each plugin was the first to reject."""
        return tuple(self._funnel.items())

    @property
    def first_failures(self) -> tuple[FilterResult, ...]:
        """Each rejected node under the first result that rejects it. A pod that fits needs none."""
        if self._first_failures is None:
            nodes = everywhere(self._size) if self._visited is None else self._visited
            _, self._first_failures = first_failures(nodes, self._rejecting)
        return self._first_failures

    def keep_only(self, visited: Mask) -> None:
        self._visited = visited
        self.results = tuple(result.only(visited) for result in self.results)
        self._start_from(visited, self._rejecting)

    def add(self, result: FilterResult) -> None:
        """Add a result about the nodes that are feasible so far."""
        self.results += (result,)
        self._rule_out(result)

    def raise_errors(self) -> None:
        """A filter's error counts only on a node that no earlier filter rejected."""
        for result in self.first_failures if self._has_errors else ():
            for rejection in result.rejections:
                if rejection.is_error:
                    raise PluginError(
                        self._profile.plugins[result.plugin], "Filter", rejection.reason
                    )

    def message(self, suffix: str) -> str:
        refusal = self.before.refusal
        body = refusal[1].reason if refusal else message.tally(self.first_failures)
        return message.unavailable(self._size, body, suffix)

    def diagnosis(self) -> Diagnosis:
        resolvable = everywhere(self._size)
        for result in self.first_failures:
            for rejection in result.rejections:
                if rejection.unresolvable:
                    resolvable &= ~rejection.nodes
        is_node_local = all(plugin.is_node_local for plugin in self._unskipped)
        extenders = self._profile.extenders
        return Diagnosis(self.first_failures, resolvable, self._retry, extenders, is_node_local)

    def hypotheses(self, base: Hypothesis) -> list[Hypothesis]:
        """A node must pass with the pods nominated for it, and also without: they may never come."""
        snapshot = self._cycle.snapshot
        if not snapshot.nominations:
            return [base]
        with_nominees = base.adding(*snapshot.nominees_against(self._cycle.pod))
        return [base] if with_nominees is base else [with_nominees, base]

    def judge(self, plugin: FilterPlugin, hypothesis: Hypothesis) -> FilterResult:
        found: tuple[Rejection, ...] = ()
        try:
            for rejection in plugin.filter(self._cycle, hypothesis):
                if rejection.nodes.shape != (self._size,) or rejection.nodes.dtype.kind != "b":
                    raise ValueError("a rejection needs one boolean for each node")
                if is_anywhere(rejection.nodes):
                    found += (rejection,)
        except Exception as error:
            found = (failure(everywhere(self._size), problem_of(error)),)
        return FilterResult(plugin.name, found)

    def _start_from(self, nodes: Mask, results: list[FilterResult]) -> None:
        self.feasible = nodes
        self.feasible_count = self._size if self._visited is None else count(nodes)
        self._rejecting: list[FilterResult] = []
        self._funnel: dict[str, int] = {}
        self._first_failures = None
        self._has_errors = False
        for result in results:
            if result.rejections:
                self._rule_out(result)

    def _rule_out(self, result: FilterResult) -> None:
        self._rejecting.append(result)
        self._first_failures = None
        for rejection in result.rejections:
            self.feasible = but_not(self.feasible, rejection.nodes)
            self._has_errors |= rejection.is_error
        if rejected := self.feasible_count - count(self.feasible):
            self._funnel[result.plugin] = self._funnel.get(result.plugin, 0) + rejected
            self.feasible_count -= rejected

    def _retry(self, hypothesis: Hypothesis, nodes: Mask) -> tuple[Mask, tuple[FilterResult, ...]]:
        # A plugin whose PreFilter refused gets its say here, since evictions may change its mind.
        return first_failures(nodes, self._judge_all(self._unskipped, hypothesis))

    def _judge_all(self, plugins: list[FilterPlugin], base: Hypothesis) -> list[FilterResult]:
        return [self.judge(plugin, each) for each in self.hypotheses(base) for plugin in plugins]

    def _each_alone(self, results: list[FilterResult]) -> tuple[FilterResult, ...]:
        """One result for each plugin, in the profile's order."""
        if len(results) == len(self.plugins):
            return tuple(results)
        said: dict[str, list[FilterResult]] = {plugin.name: [] for plugin in self._profile.filter}
        for result in results:
            said.setdefault(result.plugin, []).append(result)
        merged = []
        for plugin, its_own in said.items():
            if its_own:
                _, first = first_failures(everywhere(self._size), its_own)
                merged.append(
                    FilterResult(plugin, tuple(r for each in first for r in each.rejections))
                )
        return tuple(merged)


def first_failures(
    nodes: Mask, results: Iterable[FilterResult]
) -> tuple[Mask, tuple[FilterResult, ...]]:
    """The nodes that pass, and the others under the first result that rejects them."""
    failures = []
    for result in results:
        if not result.rejections:
            continue
        first = result.only(nodes)
        if first.rejections:
            failures.append(first)
            for rejection in first.rejections:
                nodes = but_not(nodes, rejection.nodes)
    return nodes, tuple(failures)
