"""Which plugins did the filtering and the deciding, over a whole run."""

from enum import StrEnum

from msgspec import Raw, Struct

from schedviz.blocks import BlockFormat
from schedviz.scheduler.cycle.attempt import Outcome
from schedviz.scheduler.framework.trace import TRACE_FORMAT


class Settled(StrEnum):
    """How a node was chosen, where no scorer's lead did it."""

    TIE = "tie"
    ONLY = "only"
    PREEMPTION = "preemption"
    OTHER = "other"  # A nomination, or a lead in a run that did not record whose.


class Filtered(Struct, array_like=True):
    """What one filter did over a run."""

    decisions: list[int] = []  # Those in which the plugin was the first to reject some node.
    nodes: int = 0  # How many, over all of them.


class _TraceHead(Struct, array_like=True):
    """A trace's first fields, read without decoding any of its arrays."""

    node_count: int
    filters: Raw
    funnel: list[tuple[str, int]]


# A new version of the trace then needs a reader for its older heads too.
_TRACE_HEAD = BlockFormat(_TraceHead, TRACE_FORMAT.version)


class Tally(Struct):
    """What each plugin did over a run. Decisions go by their indexes."""

    filters: dict[str, Filtered] = {}
    deciders: dict[str, list[int]] = {}  # By a plugin's name, or a value of Settled.

    def add(self, index: int, trace: bytes, outcome: str, tied_count: int, decider: str) -> None:
        head = _TRACE_HEAD.unpack(trace)
        ruled_out = [(plugin, nodes) for plugin, nodes in head.funnel if nodes]
        for plugin, nodes in ruled_out:
            filtered = self.filters.setdefault(plugin, Filtered())
            filtered.decisions.append(index)
            filtered.nodes += nodes
        if outcome == Outcome.PREEMPTED:
            decider = Settled.PREEMPTION
        elif outcome != Outcome.SCHEDULED:
            return
        elif tied_count:
            decider = Settled.TIE
        elif head.node_count - sum(nodes for _, nodes in ruled_out) == 1:
            decider = Settled.ONLY
        self.deciders.setdefault(str(decider or Settled.OTHER), []).append(index)


TALLY_FORMAT = BlockFormat(Tally, 1)
