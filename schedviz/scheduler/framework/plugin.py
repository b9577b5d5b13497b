"""The extension points. A plugin subclasses those that it extends."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, NoReturn, TypeVar

from schedviz.kube.meta import Object, StrictModel
from schedviz.kube.releases.release import Release
from schedviz.kube.releases.rules import Rule
from schedviz.scheduler.arrays import Floats, Ints, Mask, Points, everywhere, nowhere
from schedviz.scheduler.framework.cycle_state import Cycle
from schedviz.scheduler.framework.evidence import Evidence
from schedviz.scheduler.framework.extender import PreemptionExtender
from schedviz.scheduler.framework.obstacles import Obstacle
from schedviz.scheduler.framework.status import SKIP, SUCCESS, Code, Status
from schedviz.scheduler.framework.trace import FilterResult, Preemption, Rejection
from schedviz.scheduler.state.changes import Event
from schedviz.scheduler.state.hypothesis import Hypothesis, Moves
from schedviz.scheduler.state.pods import PodInfo
from schedviz.words import printable

MAX_SCORE = 100

T = TypeVar("T")


class Plugin:
    """The base of every plugin. Its name in a configuration is its class's name."""

    title: ClassVar[str] = ""  # What people see it called, if not its class's name.
    Args: ClassVar[type[StrictModel]] = StrictModel
    # Points at which kube-scheduler's plugin can be enabled, but where ours has nothing to do.
    idle_at: ClassVar[tuple[str, ...]] = ()
    # Kinds of its own, and annotations, that must survive the pruning of input.
    kinds: ClassVar[tuple[type[Object], ...]] = ()
    annotations: ClassVar[tuple[str, ...]] = ()
    # The fields that it reads, such as "spec.tolerations". Its evidence links to them.
    pod_fields: ClassVar[tuple[str, ...]] = ()
    node_fields: ClassVar[tuple[str, ...]] = ()
    # The only events that `event_could_help` is asked about, such as "Node/Add". None is for all.
    listens_to: ClassVar[tuple[str, ...] | None] = None

    def __init__(self, args: Any) -> None:
        """Take an `Args`, and raise FieldError if it is unusable."""

    def check_args(self, release: Release) -> None:
        """Raise FieldError if that release would not take the arguments."""

    @cached_property
    def name(self) -> str:
        return type(self).__name__

    # Queueing hints, asked only of a plugin that rejected `cycle.pod`. The cycle has no state.
    def event_could_help(self, cycle: Cycle, event: Event) -> bool:
        """Whether an object's creation, update or deletion is worth another attempt."""
        return True

    def moves_could_help(self, cycle: Cycle, moves: Moves) -> Mask:
        """Which of other pods' arrivals on nodes, and departures from them, are."""
        return everywhere(len(moves.rows))


class IgnoresMoves(Plugin):
    """A base for a plugin whose result does not depend on where other pods are."""

    def moves_could_help(self, cycle: Cycle, moves: Moves) -> Mask:
        return nowhere(len(moves.rows))


class PreEnqueuePlugin(Plugin, ABC):
    """A plugin that can keep a pod out of the queue."""

    @abstractmethod
    def pre_enqueue(self, cycle: Cycle) -> Status: ...


class QueueSortPlugin(Plugin, ABC):
    """A plugin that orders the queue."""

    @abstractmethod
    def sort_key(self, cycle: Cycle) -> tuple[Any, ...]:
        """Lower goes first. Pods with equal keys go in the order in which they were queued."""


class PreFilterResult(NamedTuple):
    """A PreFilter's success that also names the only nodes that can fit."""

    node_names: frozenset[str]


class PreFilterPlugin(Plugin, ABC):
    """A plugin that looks at the pod once, before any node is filtered."""

    @abstractmethod
    def pre_filter(self, cycle: Cycle) -> Status | PreFilterResult:
        """SKIP leaves this plugin's filter out of the cycle."""


class FilterPlugin(Plugin, ABC):
    """A plugin that rules out nodes, and explains why."""

    # Its verdict on a node is the same for every replica, and pods on other nodes never change it.
    is_node_local: ClassVar[bool] = False

    @abstractmethod
    def filter(self, cycle: Cycle, hypothesis: Hypothesis) -> Iterable[Rejection]:
        """Judge every node, each as if its own part of the hypothesis had happened."""

    @abstractmethod
    def explain_filter(self, cycle: Cycle, hypothesis: Hypothesis, node: int) -> Evidence: ...

    def summarize_filter(self, cycle: Cycle, hypothesis: Hypothesis, node: int) -> str:
        """The evidence's summary. Every failed cycle asks, so override it if tables are costly."""
        return self.explain_filter(cycle, hypothesis, node).summary

    def obstacles(self, cycle: Cycle, hypothesis: Hypothesis) -> Iterable[Obstacle]:
        """Its rejections, one constraint at a time. What these leave out is told from its causes."""
        return ()

    def shortfall(self, cycle: Cycle, hypothesis: Hypothesis) -> Floats | None:
        """How far each node is from passing, from 0 to 1, if that has degrees."""
        return None


@dataclass(frozen=True)
class Diagnosis:
    """Why no node fitted, as PostFilter plugins are told it."""

    # Each node appears under the first plugin to reject it.
    first_failures: tuple[FilterResult, ...]
    resolvable: Mask
    # Run the filters again under a hypothesis, on these nodes: gives their first failures.
    retry: Callable[[Hypothesis, Mask], tuple[Mask, tuple[FilterResult, ...]]]
    extenders: Sequence[PreemptionExtender]
    is_node_local: bool = False  # Every filter that `retry` runs is.


class PostFilterResult(NamedTuple):
    """A PostFilter's status, with the node that it nominates and the pods to evict there."""

    status: Status
    nominated: int | None = None
    victims: tuple[PodInfo, ...] = ()
    clears_nomination: bool = False
    preemption: Preemption | None = None


class PostFilterPlugin(Plugin, ABC):
    """A plugin that runs when no node fits, usually to make room."""

    @abstractmethod
    def post_filter(self, cycle: Cycle, diagnosis: Diagnosis) -> PostFilterResult: ...


class PreScorePlugin(Plugin, ABC):
    """A plugin that looks at the feasible nodes once, before they are scored."""

    @abstractmethod
    def pre_score(self, cycle: Cycle, feasible: Ints) -> Status:
        """SKIP leaves this plugin's score out of the cycle."""


class ScorePlugin(Plugin, ABC):
    """A plugin that scores the feasible nodes, and explains its scores."""

    # If it names any, the plugin scores only in a release that has one of them.
    score_rules: ClassVar[tuple[Rule, ...]] = ()

    @classmethod
    def scores_in(cls, release: Release) -> bool:
        return not cls.score_rules or any(map(release.has, cls.score_rules))

    @abstractmethod
    def score(self, cycle: Cycle, feasible: Ints) -> Ints | Points:
        """One raw score for each of the `feasible` nodes."""

    def normalize_score(self, cycle: Cycle, feasible: Ints, raw: Ints) -> Ints | Points:
        """Bring raw scores into 0 to MAX_SCORE, in a new array."""
        return raw

    @abstractmethod
    def explain_score(self, cycle: Cycle, feasible: Ints, node: int) -> Evidence: ...

    def summarize_score(self, cycle: Cycle, feasible: Ints, node: int) -> Evidence:
        """The same, but it may lack tables. Every win asks, so override it if they are costly."""
        return self.explain_score(cycle, feasible, node)

    def explain_lead(self, cycle: Cycle, winner: int, loser: int) -> str:
        """Why one node scores above another. If empty, the winner's evidence is used."""
        return ""


class ReservePlugin(Plugin, ABC):
    """A plugin that takes what the pod needs on its node, and gives it back if binding fails."""

    @abstractmethod
    def reserve(self, cycle: Cycle, node: int) -> Status: ...

    @abstractmethod
    def unreserve(self, cycle: Cycle, node: int) -> None:
        """Called if the pod is not bound after all, even when `reserve` was never reached."""


class PermitPlugin(Plugin, ABC):
    """A plugin that can allow, delay or refuse a pod's binding."""

    @abstractmethod
    def permit(self, cycle: Cycle, node: int) -> Status:
        """WAIT holds the pod in `cycle.waiting` until it is allowed, or the queue runs dry."""


class PreBindPlugin(Plugin, ABC):
    """A plugin that does work that must succeed before the pod is bound."""

    @abstractmethod
    def pre_bind(self, cycle: Cycle, node: int) -> Status: ...


class BindPlugin(Plugin, ABC):
    """A plugin that binds the pod to its node."""

    @abstractmethod
    def bind(self, cycle: Cycle, node: int) -> Status:
        """SKIP passes the pod to the next binder."""


class PostBindPlugin(Plugin, ABC):
    """A plugin that is told once the pod is bound."""

    @abstractmethod
    def post_bind(self, cycle: Cycle, node: int) -> None: ...


class PluginError(Exception):
    """A plugin raised, returned an error, or broke its contract. It fails one decision."""

    def __init__(self, plugin: Plugin, point: str, problem: str) -> None:
        problem = printable(problem)
        super().__init__(f'running {point} plugin "{plugin.name}": {problem}')
        self.plugin = plugin.name
        self.point = point
        self.problem = problem


def call(plugin: Plugin, point: str, method: Callable[..., T], *arguments: Any) -> T:
    """Call into a plugin, and put its name to whatever goes wrong."""
    try:
        result = method(*arguments)
    except Exception as error:
        raise_for(plugin, point, error)
    if isinstance(result, Status) and result.code is Code.ERROR:
        raise PluginError(plugin, point, result.reason)
    return result


def call_for_status(
    plugin: Plugin, point: str, method: Callable[..., Status], *arguments: Any
) -> Status:
    try:
        status = method(*arguments)
    except Exception as error:
        raise_for(plugin, point, error)
    if status is SUCCESS or status is SKIP:
        return status
    return as_status(plugin, point, status)


def as_status(plugin: Plugin, point: str, result: object) -> Status:
    """What a plugin returned. Raises PluginError if that is an error, or no status at all."""
    if not isinstance(result, Status):
        raise PluginError(plugin, point, f"it returned {type(result).__name__}, not a Status")
    if result.code is Code.ERROR:
        raise PluginError(plugin, point, result.reason)
    return result


def problem_of(error: Exception) -> str:
    return error.problem if isinstance(error, PluginError) else str(error) or type(error).__name__


def blamed_on(plugin: Plugin, point: str, error: Exception) -> PluginError:
    if isinstance(error, PluginError):
        return error
    blamed = PluginError(plugin, point, problem_of(error))
    blamed.__cause__ = error
    return blamed


def raise_for(plugin: Plugin, point: str, error: Exception) -> NoReturn:
    raise blamed_on(plugin, point, error)
