"""The PreFilter phase. All plugins run, whereas upstream stops at the first unresolvable refusal."""

from schedviz.scheduler.arrays import Mask, everywhere, nowhere
from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.framework.plugin import (
    PluginError,
    PreFilterPlugin,
    PreFilterResult,
    blamed_on,
)
from schedviz.scheduler.framework.status import SKIP, SUCCESS, Code, Status, unresolvable
from schedviz.scheduler.framework.trace import FilterResult, Rejection


class PreFiltering:
    """The results of PreFilter: which plugins skipped, refused the pod, or narrowed its nodes.

    Constructing it runs the plugins, and may raise PluginError.
    """

    def __init__(self, plugins: list[PreFilterPlugin], cycle: Cycle) -> None:
        self._cycle = cycle
        self._size = len(cycle.snapshot.nodes.names)
        skipped: list[str] = []
        self.refusals: dict[str, Status] = {}  # Each rejects every node.
        self.refusal: tuple[str, Status] | None = None  # The one that upstream would report.
        self.narrowed: dict[str, Mask] = {}
        self._common_names: frozenset[str] | None = None
        # PostFilter sees the state that upstream would have written before it gave up.
        self.post_filter_cycle = cycle
        for plugin in plugins:
            try:
                result = plugin.pre_filter(cycle)
                if result is SKIP:
                    skipped.append(plugin.name)
                elif result is not SUCCESS:
                    self._handle(plugin, result, skipped)
            except Exception as cause:
                error = blamed_on(plugin, "PreFilter", cause)
                if self.post_filter_cycle is cycle:
                    raise error  # noqa: B904 - it has its cause already.
                self.refusals[plugin.name] = unresolvable(str(error))  # Upstream never gets here.
        self.skipped = tuple(skipped)

    def results_first(self) -> list[FilterResult]:
        """The rejections that count before any that a filter makes."""
        if self.refusal:
            return [self._everywhere(*self.refusal)]
        if not self.narrowed:
            return []
        # Upstream tries the nominated node even if PreFilter left it out, and keeps that result.
        tried = nowhere(self._size)
        nominated = self._cycle.snapshot.nominations.get(self._cycle.pod.row)
        if nominated is not None:
            tried[nominated] = True
        return [self._exclusion(name, ~allowed & ~tried) for name, allowed in self.narrowed.items()]

    def results_alone(self) -> list[FilterResult]:
        """Each plugin's own rejections, as if it were the only one."""
        return [
            *(self._everywhere(name, status) for name, status in self.refusals.items()),
            *(self._exclusion(name, ~allowed) for name, allowed in self.narrowed.items()),
        ]

    def _handle(self, plugin: PreFilterPlugin, result: object, skipped: list[str]) -> None:
        if isinstance(result, PreFilterResult):
            self._narrow(plugin.name, result.node_names)
        elif not isinstance(result, Status) or result.code is Code.WAIT:
            raise PluginError(plugin, "PreFilter", f"it returned {result!r}")
        elif result.code is Code.ERROR:
            raise PluginError(plugin, "PreFilter", result.reason)
        elif result.code is Code.SKIP:
            skipped.append(plugin.name)
        elif result.is_rejection:
            self.refusals[plugin.name] = result
            self._refuse(plugin.name, result)

    def _refuse(self, plugin: str, status: Status) -> None:
        """The last refusal stands, except that an unresolvable one is final."""
        if self.post_filter_cycle is self._cycle:
            self.refusal = plugin, status
            if status.code is not Code.UNSCHEDULABLE:
                self.post_filter_cycle = self._cycle.copy()

    def _narrow(self, plugin: str, names: frozenset[str]) -> None:
        self._common_names = names if self._common_names is None else self._common_names & names
        index = self._cycle.snapshot.nodes.index
        allowed = nowhere(self._size)
        allowed[[index[name] for name in names if name in index]] = True
        self.narrowed[plugin] = allowed
        if not self._common_names:
            several = len(self.narrowed) > 1
            who = f"plugin(s) {self._narrowers} simultaneously" if several else f"plugin {plugin}"
            self._refuse(plugin, unresolvable(f"node(s) didn't satisfy {who}"))

    @property
    def _narrowers(self) -> str:
        return f"[{' '.join(sorted(self.narrowed))}]"

    def _everywhere(self, plugin: str, status: Status) -> FilterResult:
        final = status.code is not Code.UNSCHEDULABLE
        cause = f"{plugin}'s refusal of the pod"
        return FilterResult(
            plugin, (Rejection(everywhere(self._size), status.reason, cause, final),)
        )

    def _exclusion(self, plugin: str, nodes: Mask) -> FilterResult:
        reason = f"node(s) didn't satisfy plugin(s) {self._narrowers}"
        return FilterResult(
            plugin, (Rejection(nodes, reason, "a name that the pod rules out", True),)
        )
