"""The changes that call for a run at once, since only a run can show what they stop.

A pod that the scheduler refuses is listed without a run, and one that is slow to start is not
listed for a minute. So the changes of a rollout are not among these.
"""

from datetime import timedelta

from schedviz.analysis.stuck.members import was_rejected
from schedviz.kube import kueue
from schedviz.kube.events import Event
from schedviz.kube.kinds import ClusterObject
from schedviz.kube.objects import Node
from schedviz.kube.pods import DEFAULT_SCHEDULER, Pod
from schedviz.kube.workloads import Workload

# Those that the scheduler and the autoscalers record of a pod that was refused.
_OF_A_REFUSED_POD = ("FailedScheduling", "NotTriggerScaleUp", "TriggeredScaleUp", "Nominated")
_STOPPING_CONDITIONS = ("ReplicaFailure", "InvalidSpec", "Suspended", "Evicted", "Failed")
_LONGEST_REPEAT = timedelta(minutes=1)  # After longer, an Event may tell of a new stop.


def is_sign_of_a_stop(old: ClusterObject | None, new: ClusterObject | None) -> bool:
    if isinstance(old, Event) and isinstance(new, Event) and new.time - old.time > _LONGEST_REPEAT:
        old = None
    return not _signs(new) <= _signs(old)


def _signs(found: ClusterObject | None) -> set[str]:
    match found:
        case Pod() if not found.spec.node_name:
            is_held = found.spec.scheduling_gates or found.scheduler != DEFAULT_SCHEDULER
            return {"Held"} if is_held else set()
        case Pod() if was_rejected(found):
            return {"Rejected"}
        case Node() if found.is_down:
            return {"Down"}
        case Event() if found.reason not in _OF_A_REFUSED_POD:
            return {found.reason}
        case Workload() | kueue.Workload():
            return {
                each.type
                for each in found.status.conditions
                if each.type in _STOPPING_CONDITIONS or each.status == "False"
            }
    return set()
