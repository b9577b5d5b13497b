"""What each type of risk is called, why it arises, and what cures it."""

from typing import NamedTuple

from schedviz.analysis.studies.risks.causes import Cause, RiskType
from schedviz.analysis.studies.risks.names import CLUSTER
from schedviz.kube.objects import DOMAINS, OUT_OF_SERVICE_TAINT
from schedviz.words import counted, listed


class Words(NamedTuple):
    """A risk in words, none of them yet closed as a sentence."""

    title: str
    why: str
    advice: str


# For one risk of a type, and for several. Each reads on from a count.
_COUNTED = {
    RiskType.BUDGET: ("budget blocks drains", "budgets block drains"),
    RiskType.OVERLAPPING_BUDGETS: ("set of budgets overlaps", "sets of budgets overlap"),
    RiskType.DEAD_NODE: ("pool has a dead node", "pools have dead nodes"),
    RiskType.FINALIZER: ("workload is held by a finalizer", "workloads are held by finalizers"),
    RiskType.ONLY_NODE: ("pool has no spare node", "pools have no spare node"),
    RiskType.NODE_CAPACITY: (
        "pool cannot absorb a node's loss",
        "pools cannot absorb a node's loss",
    ),
    RiskType.ONLY_ZONE: ("pool has no second zone", "pools have no second zone"),
    RiskType.ZONE_CAPACITY: (
        "pool cannot absorb a zone's loss",
        "pools cannot absorb a zone's loss",
    ),
    RiskType.QUOTA: ("quota refuses replacements", "quotas refuse replacements"),
    RiskType.REFUSED: ("workload cannot make new pods", "workloads cannot make new pods"),
    RiskType.NODE_SELECTOR: (
        "workload is pinned by node labels",
        "workloads are pinned by node labels",
    ),
    RiskType.POD_AFFINITY: (
        "workload is stranded by pod affinity",
        "workloads are stranded by pod affinity",
    ),
    RiskType.ANTI_AFFINITY: (
        "workload is stranded by anti-affinity",
        "workloads are stranded by anti-affinity",
    ),
    RiskType.SPREAD: (
        "workload is stranded by its spread",
        "workloads are stranded by their spread",
    ),
    RiskType.HOST_PORT: (
        "workload is stranded by a host port",
        "workloads are stranded by host ports",
    ),
    RiskType.VOLUME: ("workload is pinned by a volume", "workloads are pinned by volumes"),
    RiskType.UNSCHEDULABLE: ("workload is left Pending", "workloads are left Pending"),
    RiskType.STALLED: ("workload stalls", "workloads stall"),
    RiskType.BARE_POD: ("pod has no controller", "pods have no controller"),
    RiskType.RUNS_ONCE: ("task is not run again", "tasks are not run again"),
    RiskType.ONE_NODE: ("workload is on one node", "workloads are each on one node"),
    RiskType.ONE_ZONE: ("workload is in one zone", "workloads are each in one zone"),
    RiskType.ONE_READY: ("workload has one ready pod", "workloads have one ready pod each"),
    RiskType.PREEMPTED: ("workload is preempted", "workloads are preempted"),
    RiskType.SINGLE_REPLICA: (
        "single replica is down while it restarts",
        "single replicas are down while they restart",
    ),
}


def count_of(type: RiskType, number: int) -> str:
    """Such as "3 budgets block drains"."""
    return counted(number, *_COUNTED[type])


def words_for(cause: Cause, drains: int = 0) -> Words:
    """`drains` is how many it breaks. With none, it shows only when a zone is lost, or was not tried."""
    about = _OF_TYPE.get(cause.type, _of_rule)
    return about(cause, drains)


def _of_budget(cause: Cause, drains: int) -> Words:
    facts = cause.facts
    title = f"{cause.object} blocks {counted(drains, 'drain') if drains else 'drains'}"
    bound = facts["bound"]
    replicas = counted(facts["replicas"], "replica")
    match facts["why"]:
        case "never":
            why = f"with {bound} and {replicas}, it can never allow an eviction"
            advice = "set maxUnavailable: 1"
            if bound.startswith("minAvailable") and not bound.endswith("%"):
                advice = "run more replicas than minAvailable, or set maxUnavailable: 1 instead"
        case "unscaled":
            why = f"{bound} needs the replicas of each pod's owner, and one has no scale"
            advice = "give minAvailable as a number, or leave that pod out of the selector"
        case "status":
            why = f"its status in the input allows no disruption, with {bound}"
            advice = "see why with kubectl describe, as its pods in the input would allow one"
        case _:
            why = f"with {bound} and {facts['ready']:,} of {replicas} ready, it allows no eviction"
            advice = (
                "get its pods ready; unhealthyPodEvictionPolicy: AlwaysAllow lets unready ones go"
            )
    if cause.uncertain:
        title = title.replace(" blocks ", " may block ")
        advice = "see how the operator handles a drain, as it may undo a change to the budget"
    return Words(title, why, advice)


def _of_overlap(cause: Cause, drains: int) -> Words:
    return Words(
        f"{cause.object} overlaps {listed(cause.facts['others'])}",
        "Kubernetes evicts no pod that has several budgets",
        "delete all but one, or narrow their selectors",
    )


def _of_dead_node(cause: Cause, drains: int) -> Words:
    others = f" and {counted(drains - 1, 'other')} in its pool are" if drains > 1 else " is"
    return Words(
        f"{cause.object}{others} down",
        "no kubelet confirms a deletion there, so pods stay Terminating",
        "if the machine is really off, delete its Node, "
        f"or taint it {OUT_OF_SERVICE_TAINT}=nodeshutdown:NoExecute",
    )


def _of_finalizer(cause: Cause, drains: int) -> Words:
    return Words(
        f"{cause.object} has a pod that stays Terminating",
        f"it waits for the finalizer {listed(cause.facts['finalizers'])}",
        "mend the controller that should remove the finalizer",
    )


def _of_pool(cause: Cause, drains: int) -> Words:
    pool = "The cluster" if cause.object == CLUSTER else cause.object
    whose = listed(cause.workloads, 2) or "its pods"
    resource = cause.facts.get("resource")
    lack = "a free pod slot" if resource == "pods" else f"enough free {resource}"
    match cause.type:
        case RiskType.ONLY_NODE:
            why = f"no other node is open to {whose}"
            return Words(f"{pool} has no spare node", why, "add a second node like it")
        case RiskType.ONLY_ZONE:
            why = f"no node in another zone is open to {whose}"
            return Words(f"{pool} has no second zone", why, "add nodes in another zone")
        case RiskType.NODE_CAPACITY:
            why = f"no other node that suits has {lack} for {whose}"
            advice = "add a node, or lower requests"
            return Words(f"{pool} cannot absorb a node's loss", why, advice)
    why = f"no node that suits in another zone has {lack} for {whose}"
    advice = "add nodes until the other zones can hold a lost one's pods, or lower requests"
    return Words(f"{pool} cannot absorb a zone's loss", why, advice)


def _of_refusal(cause: Cause, drains: int) -> Words:
    reason = cause.facts["reason"]
    if cause.type is RiskType.QUOTA:
        title = f"A quota keeps {listed(cause.workloads, 2)} from replacing pods"
        return Words(title, reason, "raise the quota to at least what the namespace needs")
    return Words(
        f"{cause.object} cannot replace a pod that it loses",
        f"a new pod is refused: {reason}",
        "mend that before the next drain",
    )


def _of_volume(cause: Cause, drains: int) -> Words:
    place = cause.facts["place"]
    claim = f"claim {cause.facts['claim']}"
    if place == "node":
        return Words(
            f"{cause.object} is pinned to a node by its volume",
            f"the volume of {claim} is on that node alone",
            "move the data to network storage, or accept that the pod waits for its node",
        )
    if not place:
        why = f"no other node can have a volume for {claim}"
        advice = "use storage that other nodes can reach"
        return Words(f"{cause.object} is pinned by its volume", why, advice)
    why = f"the volume of {claim} cannot leave its {place}"
    advice = f"use storage that spans {place}s, or accept it if replicas elsewhere carry on"
    if drains:
        why += ", where no other node suits the pod"
        advice = f"add a second node in that {place}"
    return Words(f"{cause.object} is pinned to a {place} by its volume", why, advice)


def _of_rule(cause: Cause, drains: int) -> Words:
    facts = cause.facts
    key = facts.get("key", "")
    domain = DOMAINS.get(key, key)
    title = f"{cause.object} has nowhere else to go"
    match cause.type:
        case RiskType.NODE_SELECTOR if drains and facts.get("isMetNowhere"):
            why = f"no node meets its {facts['rule']} any more, not even its own"
            return Words(title, why, "correct that rule, or label the nodes again")
        case RiskType.NODE_SELECTOR:
            title = f"{cause.object} is pinned to one {'node' if drains else 'zone'}"
            if domain == ("node" if drains else "zone"):
                why = f"its {facts['rule']} allows no other {domain}"
                return Words(title, why, "widen or drop that rule, unless it must stay there")
            elsewhere = "other node" if drains else "node in another zone"
            why = f"no {elsewhere} that is open to it meets its {facts['rule']}"
            where = "" if drains else " in another zone"
            return Words(title, why, f"widen that rule, or add a node{where} that meets it")
        case RiskType.POD_AFFINITY:
            why = f"its required pod affinity is met in no other {domain}"
            return Words(title, why, "make that affinity a preference")
        case RiskType.ANTI_AFFINITY:
            whose = "its" if facts["isOwn"] else "another pod's"
            why = f"{whose} required anti-affinity rules out every other {domain} that suits"
            return Words(title, why, f"make that anti-affinity a preference, or add a {domain}")
        case RiskType.SPREAD:
            why = f"its DoNotSchedule spread across {domain}s rules out every node that suits"
            return Words(title, why, "set nodeTaintsPolicy: Honor or ScheduleAnyway in that spread")
        case RiskType.HOST_PORT:
            why = f"host port {facts['port']} is taken on every other node that suits"
            return Words(title, why, "add a node, or give up the host port")
        case RiskType.STALLED:
            title = f"{cause.object} does not replace a pod that it loses"
            waits = f"it waits for {facts['pod'] or 'another of its pods'} to be ready"
            return Words(title, waits, "get that pod ready")
    why = f"{facts['plugin'] or 'a plugin'} holds its new pod back"
    return Words(title, why, "run that trial as a step, and ask explain --fixes about the pod")


def _of_unreplaced(cause: Cause, drains: int) -> Words:
    if cause.type is RiskType.RUNS_ONCE:
        return Words(
            f"{cause.object} loses its work with its pod",
            "it runs each pod once, though its controller may try again",
            "give it retries, or let it finish before a drain",
        )
    return Words(
        f"{cause.object} has no controller",
        "nothing replaces it, and kubectl drain refuses its node without --force",
        "run it from a Deployment or a Job, or delete it if it is left over",
    )


def _of_outage(cause: Cause, drains: int) -> Words:
    facts = cause.facts
    match cause.type:
        case RiskType.SINGLE_REPLICA:
            title = f"{cause.object} has a single replica"
            words = Words(
                title, "no other pod serves while it restarts", "run two, if it must stay up"
            )
        case RiskType.ONE_READY:
            why = f"only 1 of its {facts['replicas']:,} replicas is ready"
            return Words(f"{cause.object} has one ready pod", why, "get its other pods ready")
        case RiskType.PREEMPTED:
            return Words(
                f"{cause.object} is preempted",
                "displaced pods of higher priority take its place",
                "raise its priority, or add room",
            )
        case _:
            is_node = cause.type is RiskType.ONE_NODE
            on, domain = ("on", "node") if is_node else ("in", "zone")
            every = "both" if facts["ready"] == 2 else f"all {facts['ready']:,}"
            words = Words(
                f"{cause.object} is {on} one {domain}",
                f"{every} of its ready pods are {on} {facts['place']}",
                f"spread it across {domain}s with a topology spread constraint",
            )
    if cause.object.startswith("DaemonSet "):
        return words._replace(advice="add a node elsewhere that it selects, if it must stay up")
    return words


_OF_TYPE = {
    RiskType.BUDGET: _of_budget,
    RiskType.OVERLAPPING_BUDGETS: _of_overlap,
    RiskType.DEAD_NODE: _of_dead_node,
    RiskType.FINALIZER: _of_finalizer,
    RiskType.ONLY_NODE: _of_pool,
    RiskType.NODE_CAPACITY: _of_pool,
    RiskType.ONLY_ZONE: _of_pool,
    RiskType.ZONE_CAPACITY: _of_pool,
    RiskType.QUOTA: _of_refusal,
    RiskType.REFUSED: _of_refusal,
    RiskType.VOLUME: _of_volume,
    RiskType.BARE_POD: _of_unreplaced,
    RiskType.RUNS_ONCE: _of_unreplaced,
    RiskType.ONE_NODE: _of_outage,
    RiskType.ONE_ZONE: _of_outage,
    RiskType.ONE_READY: _of_outage,
    RiskType.PREEMPTED: _of_outage,
    RiskType.SINGLE_REPLICA: _of_outage,
}
