import pytest

from schedviz.kube.errors import InputError
from tests.builders import config, enabling, initial_state_of, node, outcomes, pod, report_of


def profile(*objects):
    return initial_state_of(*objects).profiles["default-scheduler"]


def names(plugins):
    return [plugin.name for plugin in plugins]


def entries(*names):
    return [{"name": name} for name in names]


def args(name, **values):
    return {"pluginConfig": [{"name": name, "args": values}]}


def test_listing_a_default_again_keeps_its_place_but_resets_its_weight():
    relisted, default = profile(enabling("TaintToleration")), profile(config())
    assert names(relisted.score) == names(default.score)
    assert (relisted.weights["TaintToleration"], default.weights["TaintToleration"]) == (1, 3)


def test_a_point_puts_its_own_entries_first_and_its_weights_win():
    score = {
        "enabled": [{"name": "ImageLocality", "weight": 7}],
        "disabled": entries("TaintToleration"),
    }
    built = profile(config({"plugins": {"score": score}}))
    assert names(built.score)[:2] == ["ImageLocality", "NodeAffinity"]
    assert built.weights["ImageLocality"] == 7
    assert "TaintToleration" in names(built.filter)


def test_disabling_and_enabling_moves_a_plugin_to_the_end():
    both = {"enabled": entries("NodeName"), "disabled": entries("NodeName")}
    assert names(profile(config({"plugins": {"multiPoint": both}})).filter)[-1] == "NodeName"


def test_each_pod_is_scheduled_by_its_own_profile_and_the_default_always_exists():
    packer = {"schedulerName": "packer"} | args(
        "NodeResourcesFit", scoringStrategy={"type": "MostAllocated"}
    )
    cluster = [node("a"), node("b"), pod("old", "2", "4Gi", on="b")]
    report = report_of(
        config(packer), *cluster, pod("packed", schedulerName="packer"), pod("spread")
    )
    assert outcomes(report) == [("packed", "Scheduled", "b"), ("spread", "Scheduled", "a")]


def test_an_unknown_queue_sorter_gets_a_stand_in():
    sort = {"enabled": entries("Mystery"), "disabled": entries("*")}
    built = profile(config({"plugins": {"queueSort": sort}}))
    assert (built.queue_sort.name, built.unknown_plugins) == ("PrioritySort", ["Mystery"])


@pytest.mark.parametrize(
    ("profiles", "message"),
    [
        ([{}, {}], "profiles[0].schedulerName: each of several profiles needs a name"),
        ([{"schedulerName": "a"}] * 2, 'profiles[1].schedulerName: two profiles are named "a"'),
        ([{"plugin": {}}], "profiles[0].plugin: unknown field; did you mean plugins?"),
        ([{"plugins": {"multipoint": {}}}], "unknown extension point; did you mean multiPoint?"),
        (
            [{"plugins": {"filter": {"enabled": entries("ImageLocality")}}}],
            "ImageLocality is not a filter plugin",
        ),
        (
            [{"plugins": {"score": {"enabled": entries("A", "A")}}}],
            'enabled[1].name: "A" is listed twice',
        ),
        ([{"plugins": {"bind": {"disabled": entries("*")}}}], "plugins.bind: at least one plugin"),
        (
            [{"plugins": {"multiPoint": {"disabled": entries("*")}}}],
            "plugins.queueSort: exactly one plugin",
        ),
        (
            [args("NodeResourcesFit", scoringStrategy={"type": "Packed"})],
            'pluginConfig[0].args.scoringStrategy.type: "Packed" is not one of',
        ),
        (
            [args("NodeResourcesFit", scoringStrategy={"type": "RequestedToCapacityRatio"})],
            "shape: at least one point",
        ),
        (
            [args("InterPodAffinity", hardPodAffinityWeight=101)],
            "hardPodAffinityWeight: 101 is out of range: it must be <= 100",
        ),
        (
            [args("NodeResourcesBalancedAllocation", resources=[{"name": "cpu", "weight": 2}])],
            "weight: this must be 1",
        ),
        (
            [args("DefaultPreemption", minCandidateNodesAbsolute=0, minCandidateNodesPercentage=0)],
            "cannot both be 0",
        ),
    ],
)
def test_a_configuration_that_kube_scheduler_would_refuse_is_named(profiles, message):
    with pytest.raises(InputError, match=r"^input\.yaml:1: KubeSchedulerConfiguration: ") as caught:
        profile(config(*profiles))
    assert message in str(caught.value)
