"""What differs for devices by release and gate. Each rule is tried both ways, with all else equal."""

import pytest

from schedviz.kube.releases.release import Release
from schedviz.kube.releases.rules import Area, Rule
from schedviz.kube.releases.version import Version
from schedviz.scheduler.plugins.dynamic_resources import search
from tests.builders import node, observed, report_of, scenario, thing
from tests.scheduler.device_builders import ALL, TAINTED, Site, part, share, shared, sort

NEWEST = Release.nearest(Version(1, 36))
ADMIN = {"adminAccess": True}
UNMET = "cannot allocate all claims"
NO_ROOM = "Insufficient cpu"
PLACED = "Scheduled"


def admin_access(site):
    return [*site.offering({}), site.holding("d0"), *site.wanting("p", ADMIN)]


def admin_twice(site):
    return [*site.offering({}), *site.wanting("p", ADMIN | {"count": 2})]


def alternatives(site):
    return [*site.offering({}), observed(site.claim("p", [{}])), site.pod("p", "p")]


def no_devices(site):
    return [*site.offering(), *site.wanting("p", ALL)]


def no_claims(site):
    return [*site.offering(), site.pod("p", cpu=99)]


def tainted(site):
    return [*site.offering(TAINTED), *site.wanting("p", {})]


def taint_rule(site):
    spec = {"deviceSelector": {"driver": site.driver}, "taint": TAINTED["taints"][0]}
    rule = thing("DeviceTaintRule", site.name, spec=spec) | {
        "apiVersion": "resource.k8s.io/v1alpha3"
    }
    return [*site.offering({}), rule, *site.wanting("p", {})]


def overlapping(site):
    offered = site.offering(part("30Gi"), part("20Gi"), counters="40Gi")
    return [*offered, *site.wanting("p", {"count": 2})]


def passed_over(site):
    offered = site.offering(part("40Gi") | TAINTED, part("40Gi"), counters="40Gi")
    return [*offered, *site.wanting("p", {})]


def second_share(site):
    return [
        *site.offering(shared()),
        *site.wanting("o", share("6Gi")),
        *site.wanting("p", share("4Gi")),
    ]


def first_is_full(site):
    offered = site.offering(shared(), shared())
    return [*offered, *site.wanting("o", share("6Gi")), *site.wanting("p", share("6Gi"))]


def shared_twice(site):
    offered = site.offering(shared(), shared("1Gi"))
    return [*offered, *site.wanting("p", share("2Gi") | {"count": 2})]


def shared_part(site):
    offered = site.offering(
        shared() | part("40Gi") | sort("x"), part("40Gi") | sort("y"), counters="40Gi"
    )
    return [*offered, *site.wanting("o", site.of_sort("x")), *site.wanting("p", site.of_sort("y"))]


def alike(site):
    distinct = [{"distinctAttribute": f"{site.driver}/sort"}]
    offered = site.offering(sort("x"), sort("x"))
    return [*offered, *site.wanting("p", {"count": 2}, constraints=distinct)]


def evicted_by(site, **rule):
    """The last pod gets the node's room if a new rule evicts the first."""
    spec = {"taint": {"key": "ecc", "effect": "NoExecute"}} | rule
    applied = thing("DeviceTaintRule", "r", spec=spec) | {"apiVersion": "resource.k8s.io/v1alpha3"}
    return [
        *site.offering({}),
        site.pod("p", "p", cpu=4),
        site.pod("q"),
        scenario({"apply": [applied]}),
    ]


def tolerant(site):
    claim = site.claim("p", {"tolerations": [{"operator": "Exists", "effect": "NoExecute"}]})
    return [claim, *evicted_by(site, deviceSelector={})]


def rule_without_selector(site):
    return [site.claim("p", {}), *evicted_by(site)]


def extended(site):
    offered = site.offering({}, extendedResourceName=site.resource)
    return [*offered, site.pod("p", containers=[site.container("c", 1)])]


def extended_at_init(site):
    *offered, user = extended(site)
    return [*offered, user | {"spec": user["spec"] | {"initContainers": [site.container("i", 1)]}}]


def failed_binding(site):
    conditions = {"bindingConditions": ["Attached"], "bindingFailureConditions": ["Lost"]}
    lost = {
        "type": "Lost",
        "status": "True",
        "reason": "Lost",
        "message": "",
        "lastTransitionTime": "2026-01-01T00:00:00Z",
    }
    report = {"driver": site.driver, "pool": site.name, "device": "d0", "conditions": [lost]}
    return [
        *site.offering({}),
        site.holding("d0", conditions, devices=[report]),
        site.pod("p", "held"),
    ]


def incomplete(site):
    return [*site.offering({}, slices=2), *site.wanting("p", {})]


def invalid_beside(site):
    """The faulty pool comes first, and has nothing that matches."""
    *offered, own = site.offering({})
    pool = {"name": site.name, "generation": 1, "resourceSliceCount": 2}
    spec = own["spec"] | {"driver": f"0{site.driver}", "pool": pool}
    twice = [thing("ResourceSlice", f"{site.name}-twice-{n}", spec=spec) for n in range(2)]
    return [*offered, own, *twice, *site.wanting("p", {})]


def fallback_for_all(site):
    asks = [site.of_sort("x") | ALL, site.of_sort("y") | ALL]
    return [*site.offering(sort("y")), *site.wanting("p", asks)]


def all_or_one(site):
    return [*site.offering({}, {}), site.holding("d1"), *site.wanting("p", [ALL, {}])]


def seventeen(site):
    return [*site.offering(*[{}] * 17), *site.wanting("p", {"count": 17})]


def many_users(site):
    users = [{"resource": "pods", "name": f"u{n}", "uid": f"u{n}"} for n in range(32)]
    return [*site.offering({}), site.holding("d0", reservedFor=users), site.pod("p", "held")]


def hopeless(site):
    return [*site.offering(*[{}] * 12), *site.wanting("p", {"count": 6}, {"count": 7})]


def two_sorts(site):
    """Node a is the emptier, and node b has the first choice."""
    _, _, offer = site.offering(sort("x"))
    pool = {"name": "b", "generation": 1, "resourceSliceCount": 1}
    other = thing("ResourceSlice", "b", spec=offer["spec"] | {"nodeName": "b", "pool": pool})
    claim = site.claim("p", [site.of_sort("x"), site.of_sort("y")])
    return [*site.offering(sort("y"), sort("z")), node("b", cpu=2), other, claim]


def ranked(site):
    return [*two_sorts(site), site.pod("p", "p", nodeSelector={})]


def half_allocated(site):
    return [*two_sorts(site), site.holding("d1"), site.pod("p", "p", "held", nodeSelector={})]


def counted_by_quota(site):
    quota = thing("ResourceQuota", "q", spec={"hard": {f"requests.{site.resource}": "1"}})
    *offered, user = extended(site)
    return [*offered, quota, observed(site.claim("idle", {})), user]


def node_grows(site):
    grown = {"status": {"allocatable": {"cpu": 8}}}
    step = {"patch": {"kind": "Node", "name": site.name, "merge": grown}}
    return [*site.offering(), *site.wanting("p", {}), scenario(step)]


# The objects, what becomes of the last pod with the rule and without, and rules to flip for both.
RULES = {
    Rule.DYNAMIC_RESOURCE_ALLOCATION: (tainted, UNMET, PLACED),
    Rule.DRA_ADMIN_ACCESS: (admin_access, PLACED, UNMET),
    Rule.DRA_PRIORITIZED_LIST: (alternatives, PLACED, "has subrequests"),
    Rule.DRA_DEVICE_TAINTS: (tainted, UNMET, PLACED),
    Rule.DRA_DEVICE_TAINT_RULES: (taint_rule, UNMET, PLACED),
    Rule.TAINT_RULES_HAVE_OWN_GATE: (taint_rule, PLACED, UNMET),
    Rule.ALLOCATIONS_KEEP_TOLERATIONS: (tolerant, NO_ROOM, PLACED, Rule.DRA_DEVICE_TAINT_RULES),
    Rule.EVICTING_RULES_NEED_A_SELECTOR: (
        rule_without_selector,
        NO_ROOM,
        PLACED,
        Rule.DRA_DEVICE_TAINT_RULES,
    ),
    Rule.DRA_PARTITIONABLE_DEVICES: (overlapping, UNMET, PLACED),
    Rule.DRA_CONSUMABLE_CAPACITY: (second_share, PLACED, UNMET),
    Rule.DRA_EXTENDED_RESOURCE: (extended, PLACED, "Insufficient example.com/a"),
    Rule.DRA_DEVICE_BINDING_CONDITIONS: (failed_binding, "attempt 2", "attempt 1"),
    Rule.DRA_RESOURCE_CLAIM_DEVICE_STATUS: (failed_binding, "attempt 2", "attempt 1"),
    Rule.DRA_SCHEDULER_FILTER_TIMEOUT: (hopeless, "timed out", UNMET),
    Rule.DEVICE_TIMEOUT_IS_AN_ERROR: (hopeless, "Error", "1 timed out"),
    Rule.DEVICE_RANK_IS_SCORED: (ranked, "Scheduled b", "Scheduled a"),
    Rule.ALLOCATED_CLAIMS_ARE_SCORED: (half_allocated, "Scheduled b", "number of allocations"),
    Rule.FAULTY_POOLS_ARE_SKIPPED: (incomplete, UNMET, PLACED),
    Rule.FALLBACK_CAN_ASK_FOR_ALL: (fallback_for_all, PLACED, UNMET),
    Rule.SEARCH_NEVER_GOES_BACK: (shared_twice, UNMET, PLACED),
    Rule.SHARED_DEVICES_HOLD_COUNTERS: (shared_part, UNMET, PLACED),
    Rule.SHARED_DEVICES_ARE_CHECKED_ALONE: (first_is_full, PLACED, UNMET),
    Rule.DISTINCT_VALUES_ARE_COMPARED: (alike, UNMET, PLACED),
    Rule.EXTENDED_CLAIMS_ARE_MINIMAL: (extended_at_init, PLACED, UNMET),
    Rule.EXTENDED_DEVICES_ARE_COUNTED: (counted_by_quota, "never tried", PLACED),
    Rule.COUNTERS_ARE_TALLIED: (passed_over, UNMET, PLACED),
    Rule.ADMIN_DEVICES_ARE_DISTINCT: (admin_twice, UNMET, PLACED, Rule.SEARCH_NEVER_GOES_BACK),
    Rule.SEARCH_UNDOES_ALL: (all_or_one, PLACED, UNMET),
    Rule.ALL_NEEDS_A_DEVICE: (no_devices, UNMET, PLACED),
    Rule.INVALID_POOL_FAILS_ANY_REQUEST: (
        invalid_beside,
        "names the device d0 twice",
        PLACED,
        Rule.FAULTY_POOLS_ARE_SKIPPED,
    ),
    Rule.CLAIM_CAN_GET_32_DEVICES: (seventeen, PLACED, UNMET),
    Rule.CLAIM_CAN_HAVE_256_PODS: (many_users, PLACED, "reserved for 32 pods"),
    Rule.CLAIMLESS_PODS_HEAR_OF_CLAIMS: (no_claims, "cpu. no new claims", "cpu. preemption"),
    Rule.DEVICES_WAKE_ON_ALLOCATABLE: (node_grows, "attempt 2", "attempt 1"),
}


def fate(objects, release):
    decisions = report_of(*objects, release=release, brief=True)["decisions"]
    if not decisions:
        return "never tried"
    return "{outcome} {node} on attempt {attempt}: {message}".format(**decisions[-1])


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.name)
def test_a_rule_decides_a_pods_fate(rule, monkeypatch):
    monkeypatch.setattr(search, "MAX_STEPS", 200)
    build, with_it, without, *others = RULES[rule]
    holding = NEWEST.flipping(*others, *[rule] * (not NEWEST.has(rule)))
    assert with_it in fate(build(Site()), holding)
    assert without in fate(build(Site()), holding.flipping(rule))


def test_every_played_rule_of_devices_is_tried():
    played = {rule for rule in Rule if rule.value.area is Area.DEVICES and rule.value.is_played}
    assert set(RULES) == {rule for rule in played if not rule.name.startswith("CEL_")}
