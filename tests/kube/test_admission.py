import pytest

from schedviz.kube.budgets import disruptions_allowed
from schedviz.kube.errors import InputError
from schedviz.kube.objects import PodDisruptionBudget
from schedviz.kube.pods import Pod
from schedviz.kube.requests import requests_of
from tests.builders import (
    REQUIRED,
    bundle_of,
    container,
    initial_state_of,
    observed,
    pod,
    term,
    thing,
)


def admitted(*objects):
    return initial_state_of(*objects).admitted[-1].spec


def limited(**limits):
    return [container(resources={"limits": limits})]


def limit_range(**item):
    return thing("LimitRange", "range", spec={"limits": [{"type": "Container"} | item]})


def test_limits_become_requests_before_a_limit_range_fills_gaps():
    defaults = limit_range(defaultRequest={"cpu": "50m", "memory": "1Mi"})
    assert requests_of(admitted(defaults, pod("p", containers=limited(cpu=2)))) == {
        "cpu": 2000,
        "memory": 2**20,
    }


def test_an_observed_pod_is_taken_as_it_is():
    spec = admitted(
        limit_range(default={"memory": "1Mi"}), observed(pod("p", containers=limited(cpu=2)))
    )
    assert (requests_of(spec), spec.tolerations) == ({}, ())


def test_a_request_is_the_most_that_runs_at_one_time():
    init = [
        container("1", restartPolicy="Always"),
        container("3"),
        container("2", restartPolicy="Always"),
    ]
    assert requests_of(admitted(pod("p", "500m", None, initContainers=init))) == {"cpu": 4000}
    assert requests_of(admitted(pod("p", "1500m", None, initContainers=init))) == {"cpu": 4500}


def test_default_tolerations_are_added_only_where_none_applies():
    own = {"key": "node.kubernetes.io/not-ready", "operator": "Exists"}
    tolerations = admitted(pod("p", tolerations=[own])).tolerations
    assert [(t.key.split("/")[1], t.toleration_seconds) for t in tolerations] == [
        ("not-ready", None),
        ("unreachable", 300),
    ]


def test_priority_comes_from_a_class_a_built_in_name_or_an_observed_pod():
    defaults = [
        thing("PriorityClass", f"c{value}", value=value, globalDefault=True) for value in (7, 3)
    ]
    assert admitted(*defaults, pod("p")).priority == 3
    assert admitted(pod("p", priorityClassName="system-node-critical")).priority == 2_000_001_000
    witness = observed(pod("old", priorityClassName="gold", priority=900))
    assert admitted(witness, pod("p", priorityClassName="gold")).priority == 900


@pytest.mark.parametrize(
    ("objects", "message"),
    [
        (
            [thing("PriorityClass", "high", value=1), pod("p", priorityClassName="hihg")],
            'spec.priorityClassName: no PriorityClass is named "hihg"; did you mean high?',
        ),
        ([pod("p", runtimeClassName="kata")], "spec.runtimeClassName: no RuntimeClass"),
        (
            [
                thing("RuntimeClass", "kata", scheduling={"nodeSelector": {"vm": "a"}}),
                pod("p", runtimeClassName="kata", nodeSelector={"vm": "b"}),
            ],
            'spec.nodeSelector.vm: RuntimeClass kata requires "a"',
        ),
        (
            [limit_range(default={"cpu": "1"}), pod("p", "2")],
            "above the limit of 1, after the defaults of LimitRange default/range",
        ),
        (
            [limit_range(min={"cpu": "1"}), pod("p")],
            "requires a cpu request of at least 1 for each container",
        ),
        (
            [limit_range(max={"cpu": "1"}), pod("p", containers=limited(cpu=2))],
            "cpu request and limit of at most 1",
        ),
        (
            [pod("p", containers=limited(Memory="1Gi"))],
            "limits.Memory: unknown resource; did you mean memory?",
        ),
        ([pod("p", containers=[])], "spec.containers: a pod needs at least one"),
        (
            [pod("p", tolerations=[{"key": "a", "operator": "exists"}])],
            '"exists" is not one of Equal, Exists',
        ),
        (
            [pod("p", affinity={"podAffinity": {REQUIRED: [term("a", "")]}})],
            f"podAffinity.{REQUIRED}[0].topologyKey",
        ),
        (
            [pod("p", affinity={"nodeAffinity": {REQUIRED: {"nodeSelectorTerms": []}}})],
            "at least one term",
        ),
    ],
)
def test_what_the_api_server_would_refuse_is_named(objects, message):
    with pytest.raises(InputError, match=r"^input\.yaml:\d+: Pod default/p: ") as caught:
        admitted(*objects)
    assert message in str(caught.value)


@pytest.mark.parametrize(
    ("bounds", "status", "allowed"),
    [
        ({"minAvailable": 1}, {}, 2),
        ({"minAvailable": "51%"}, {}, 0),
        ({"maxUnavailable": 2}, {}, 1),
        ({"maxUnavailable": "51%"}, {}, 2),
        ({"minAvailable": 1}, {"disruptionsAllowed": 0}, 0),
    ],
)
def test_a_budget_without_a_status_is_worked_out(bounds, status, allowed):
    web = {"app": "web"}
    budget = thing(
        "PodDisruptionBudget", "b", spec={"selector": {"matchLabels": web}} | bounds, status=status
    )
    running = [pod(f"web-{number}", on="a", labels=web) for number in range(3)]
    bundle = bundle_of(budget, *running, pod("unplaced", labels=web), pod("other", on="a"))
    assert disruptions_allowed(bundle.of(PodDisruptionBudget)[0], bundle.of(Pod)) == allowed
