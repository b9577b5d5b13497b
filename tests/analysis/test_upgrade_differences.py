"""What a new release's scheduler does otherwise, and the rule that it is put down to."""

from schedviz.analysis.studies.upgrade.differences.attribution import differences_between
from schedviz.analysis.studies.upgrade.differences.report import difference_records
from tests.builders import container, observed, pod, scenario
from tests.upgrade_builders import RANKED, nodes, plan_of, running


def by_rule(*objects, **options):
    plan = plan_of(*objects, **options)
    found = differences_between(plan.initial, plan.on_the_new_release(), lambda: None)
    return {
        rule["rule"]: [(each["type"], each["workload"], each["text"]) for each in rule["changes"]]
        for rule in difference_records(found, plan.target)
        if rule["changes"]
    }


def test_a_field_that_starts_to_count_leaves_a_pod_pending():
    found = by_rule(
        *nodes("a-1", version="1.33.4"),
        *running("level", "a-1", resources={"requests": {"cpu": "3"}}),
        observed(pod("waiting", cpu=2)),
    )
    assert [each[:2] for each in found["POD_LEVEL_RESOURCES"]] == [
        ("Pending", "Pod default/waiting"),
        ("NoNode", "Deployment default/level"),
        ("Requests", "Deployment default/level"),
    ]
    assert list(found) == ["POD_LEVEL_RESOURCES"]


def test_a_backported_rule_counts_only_from_an_earlier_patch():
    sidecar = container(
        name="proxy", restartPolicy="Always", ports=[{"containerPort": 80, "hostPort": 80}]
    )
    web = running("web", "a-1", initContainers=[sidecar])
    assert by_rule(*nodes("a-1", "a-2", version="1.33.4"), *web) == {
        "SIDECARS_HOLD_HOST_PORTS": [
            ("Fits", "Deployment default/web", "Its next pod would fit on 1 node, and not 2.")
        ]
    }
    assert by_rule(*nodes("a-1", "a-2", version="1.33.6"), *web) == {}


def test_a_reworded_message_is_told_once_for_all_that_get_it():
    tainted = nodes("a-1", version="1.34.1", taints=[{"key": "a.b/gpu", "effect": "NoSchedule"}])
    assert by_rule(*tainted, observed(pod("one")), observed(pod("two")), to="1.34.3") == {
        "TAINTS_ARE_NOT_NAMED": [
            (
                "Message",
                "Pod default/one and 1 more",
                'FailedScheduling would say "node(s) had untolerated taint(s)" in place of '
                '"node(s) had untolerated taint {a.b/gpu: }".',
            )
        ]
    }


def test_scores_that_move_many_pods_take_one_row():
    def holding(name, cpu, memory):
        return observed(pod(f"on-{name}", cpu, memory, on=name))

    cluster = [
        *nodes("a-1", "a-2", "b-1", version="1.35.4", cpu=10, memory="10Gi"),
        holding("a-1", 3, "3Gi"),
        holding("a-2", 0, "7Gi"),
        holding("b-1", 0, "9900Mi"),
    ]
    workloads = [each for name in "xy" for each in running(name, "b-1", cpu=4)]
    [(rule, [(type, who, text)])] = by_rule(*cluster, *workloads).items()
    assert (rule, type, who) == ("BALANCE_CHANGE_IS_SCORED", "Moved", "2 of 2 workloads")
    assert "to a-2 and not a-1" in text


def test_a_value_that_is_no_longer_taken_has_the_next_pod_refused():
    cluster = nodes("a-1", version="1.32.3", labels={"rank": "1"})
    [(rule, [(type, who, text)])] = by_rule(*cluster, *RANKED).items()
    assert (rule, type) == ("NODE_AFFINITY_VALUES_ARE_CHECKED", "Refused")
    assert who == "Deployment default/ranked"
    assert 'matchExpressions[0].values: "-1"' in text


def test_a_field_that_starts_to_count_can_also_place_a_pod():
    """The input has more in the containers than in the pod's own resources."""
    small = {"resources": {"requests": {"cpu": "1"}}}
    found = by_rule(
        *nodes("a-1", version="1.33.4"),
        *running("level", "a-1", cpu=3, **small),
        observed(pod("waiting", cpu=2)),
    )
    assert list(found) == ["POD_LEVEL_RESOURCES"]
    assert found["POD_LEVEL_RESOURCES"][:2] == [
        ("Placed", "Pod default/waiting", "1 Pending pod would get a node."),
        (
            "Accepted",
            "Deployment default/level",
            "Its next pod, which fits on no node today, would go to a-1.",
        ),
    ]


def test_a_change_that_takes_two_rules_is_told_under_both_beside_a_thirds():
    tainted = nodes("a-1", version="1.33.4", taints=[{"key": "a.b/gpu", "effect": "NoSchedule"}])
    found = by_rule(*tainted, observed(pod("one")))
    also = 'FailedScheduling would also say "no new claims to deallocate".'
    assert found.pop("TAINTS_ARE_NOT_NAMED")
    assert list(found) == ["DYNAMIC_RESOURCE_ALLOCATION", "CLAIMLESS_PODS_HEAR_OF_CLAIMS"]
    assert list(found.values()) == [[("Message", "Pod default/one", also)]] * 2


def test_the_messages_of_a_plugin_that_was_off_are_not_reworded():
    def told(*more):
        plan = plan_of(*nodes("a-1", version="1.35.4"), *more)
        found = differences_between(plan.initial, plan.on_the_new_release(), lambda: None)
        return [rule["rule"] for rule in difference_records(found, plan.target)]

    assert told() == []
    on = scenario(featureGates={"NodeDeclaredFeatures": True})
    assert told(on) == ["MISSING_FEATURES_ARE_NOT_NAMED"]


def test_a_tie_is_no_difference():
    web = running("web", "a-1", nodeSelector={"pool": "a"})
    assert by_rule(*nodes("a-1", "a-2", "a-3", "a-4"), *web) == {}
