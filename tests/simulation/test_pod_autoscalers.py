"""HorizontalPodAutoscalers and KEDA bound a workload's replicas."""

import pytest

from schedviz.kube.errors import InputError
from tests.builders import dumped, end_of, observed, scenario, thing, workload, zoned

NODES = zoned("a1", "b1")
WEB = {"kind": "Deployment", "name": "web"}


def hpa(name="web", least=3, most=6, kind="Deployment"):
    target = {"kind": kind, "name": name.rpartition("/")[2]}
    spec = {"scaleTargetRef": target, "minReplicas": least, "maxReplicas": most}
    return thing("HorizontalPodAutoscaler", name, spec=spec)


def scaled_object(annotations=None, **bounds):
    spec = {"scaleTargetRef": {"name": "web"}} | bounds
    found = thing("ScaledObject", "web", metadata={"annotations": annotations or {}}, spec=spec)
    return found | {"apiVersion": "keda.sh/v1alpha1"}


def running(count, name="web"):
    return dumped(workload("Deployment", name, replicas=count), *["a1"] * count)


def web(cpu="100m", **spec):
    return workload("Deployment", "web", cpu, **spec)


@pytest.mark.parametrize("as_a_step", [False, True])
@pytest.mark.parametrize(
    ("dump", "manifests", "count", "words"),
    [
        ([], [web(), hpa()], 3, "raises it to its minimum of 3"),
        ([observed(hpa())], [web()], 3, "raises it to its minimum of 3"),
        ([], [web(replicas=9), hpa()], 6, "holds it to its maximum of 6"),
        ([], [web(replicas=4), hpa()], 4, ""),
        ([], [web(replicas=0), hpa()], 0, ""),
        ([*running(5), observed(hpa())], [web("200m"), hpa()], 5, ""),
        ([*running(5), observed(hpa())], [web(replicas=4)], 4, "resets it from 5 to 4 replicas"),
        ([*running(5), observed(hpa())], [web(replicas=1)], 3, "minimum of 3"),
        ([*running(5), observed(hpa())], [hpa(least=1, most=2)], 2, "maximum of 2"),
        ([*running(5), observed(hpa())], [hpa(least=7, most=9)], 7, "minimum of 7"),
        ([*running(0), observed(hpa())], [web("200m")], 0, ""),
        ([], [web(), scaled_object(minReplicaCount=2)], 2, "ScaledObject default/web raises"),
        ([*running(5), observed(hpa())], [scaled_object(maxReplicaCount=2)], 2, "maximum of 2"),
        (
            [],
            [web(), scaled_object({"autoscaling.keda.sh/paused": "true"}, minReplicaCount=2)],
            1,
            "",
        ),
    ],
)
def test_replicas_stay_within_the_autoscalers_bounds(dump, manifests, count, words, as_a_step):
    change = [scenario({"apply": manifests})] if as_a_step else manifests
    summary, pods = end_of(*NODES, *dump, *change)
    [outcome] = summary.workloads
    assert (len(pods), outcome["wanted"], summary.notices) == (count, count, [])
    assert words in outcome["text"] if words else not outcome["text"]


@pytest.mark.parametrize(
    ("replicas", "count", "ending"),
    [
        ("max", 6, "to 6 replicas, the maximum of HorizontalPodAutoscaler default/web."),
        ("min", 3, "to 3 replicas, the minimum of HorizontalPodAutoscaler default/web."),
        (5, 5, "from 4 to 5 replicas."),
        (0, 0, "from 4 to 0 replicas."),
        (40, 6, "and not 40, as HorizontalPodAutoscaler default/web allows 3 to 6."),
    ],
)
def test_a_scale_step_knows_the_autoscaler(replicas, count, ending):
    step = {"scale": WEB | {"replicas": replicas}}
    summary, pods = end_of(*NODES, *running(4), observed(hpa()), scenario(step))
    assert summary.steps[0]["text"].endswith(ending)
    assert (len(pods), summary.notices) == (count, [])


@pytest.mark.parametrize(("choice", "count"), [({}, 6 + 4), ({"namespace": "shop"}, 3 + 4)])
def test_one_step_takes_many_workloads_to_their_maximum(choice, count):
    dump = [*running(3), *running(2, "shop/api"), *running(0, "shop/idle")]
    scalers = [hpa(), hpa("shop/api", 1, 4), hpa("shop/idle")]
    step = {"scale": choice | {"replicas": "max"}}
    summary, pods = end_of(*NODES, *dump, *scalers, scenario(step))
    assert (len(pods), summary.notices) == (count, [])
    assert "Left Deployment shop/idle at 0 replicas" in summary.steps[0]["text"]


def test_a_target_that_cannot_be_scaled_gives_a_notice():
    step = {"scale": {"replicas": "max"}}
    summary, _ = end_of(*NODES, hpa(kind="CloneSet"), scenario(step))
    [notice] = summary.notices
    assert notice["code"] == "Autoscaler"
    assert "CloneSet default/web" in notice["text"]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (WEB | {"replicas": "max"}, "no HorizontalPodAutoscaler in the input targets Deployment"),
        (WEB | {"replicas": "most"}, "expected a whole number, min or max"),
        ({"replicas": 3}, "scale.kind: this field is required"),
        ({"kind": "Deployment", "replicas": "max"}, "scale.name: this field is required"),
        ({"namespace": "shpo", "replicas": "max"}, "did you mean shop"),
    ],
)
def test_a_scale_step_is_checked(body, message):
    with pytest.raises(InputError, match=message):
        end_of(*NODES, *running(1), hpa("shop/api"), scenario({"scale": body}))
