"""About how many bytes a kept state takes, so that the explorer can tell when to forget some.

A process cannot measure that, since what it frees stays with it.
"""

from schedviz.scheduler.state.changes import Change, Edit
from schedviz.scheduler.state.snapshot import Snapshot

_CHANGE = 300
_OBJECT = 4000
_LABEL = 60  # Or an annotation. One step can put a thousand on each of its objects.
# Each state has its own tables, and perhaps an ending with a map.
_NODE_COPIED = 600
_LABEL_COPIED = 30
_POD_COPIED = 50


def weight_of_start(snapshot: Snapshot) -> int:
    first = len(snapshot.nodes) + len(snapshot.pods)
    return _OBJECT * first + _CHANGE * (1 + len(snapshot.log))


def weight_added(earlier: Snapshot, later: Snapshot) -> int:
    """By a state that was forked from an earlier one."""
    changes = sum(map(_weight_of, later.log[len(earlier.log) :]))
    labels = sum(len(node.metadata.labels) for node in later.nodes.objects)
    nodes = _NODE_COPIED * len(later.nodes) + _LABEL_COPIED * labels
    return _CHANGE + changes + nodes + _POD_COPIED * len(later.pods)


def _weight_of(change: Change) -> int:
    if not isinstance(change, Edit):
        return _CHANGE
    labels = sum(len(each.metadata.labels) + len(each.metadata.annotations) for each in change.put)
    return _CHANGE * (1 + len(change.removed)) + _OBJECT * len(change.put) + _LABEL * labels
