"""A base for filters that look at the node alone."""

from abc import ABC

from schedviz.scheduler.arrays import Mask, nowhere
from schedviz.scheduler.cycle import Cycle
from schedviz.scheduler.hypothesis import Moves
from schedviz.scheduler.plugin import FilterPlugin


class NodeRule(FilterPlugin, ABC):
    def could_help(self, cycle: Cycle, moves: Moves) -> Mask:
        return nowhere(len(moves.rows))
