"""Device claims. Only pods without claims are simulated; a pod with claims gets a notice."""

from schedviz.kube.meta import StrictModel
from schedviz.scheduler.cycle import Cycle, StateKey
from schedviz.scheduler.plugin import Diagnosis, PostFilterPlugin, PostFilterResult, PreFilterPlugin
from schedviz.scheduler.status import SKIP, Status, error, unschedulable

_HAS_CLAIMS = StateKey[bool]("DynamicResources")


class DynamicResourcesArgs(StrictModel, frozen=True):
    filter_timeout: str = ""


class DynamicResources(PreFilterPlugin, PostFilterPlugin):
    title = "Devices"
    Args = DynamicResourcesArgs
    idle_at = ("preEnqueue", "filter", "reserve", "preBind")

    def pre_filter(self, cycle: Cycle) -> Status:
        cycle.write(_HAS_CLAIMS, bool(cycle.pod.spec.resource_claims))
        return SKIP

    def post_filter(self, cycle: Cycle, diagnosis: Diagnosis) -> PostFilterResult:
        has_claims = cycle.get(_HAS_CLAIMS)
        if has_claims is None:
            # An earlier PreFilter gave up first. Upstream's error ends PostFilter, and the message.
            return PostFilterResult(error("not found"))
        reason = "still not schedulable" if has_claims else "no new claims to deallocate"
        return PostFilterResult(unschedulable(reason))
