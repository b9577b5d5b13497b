from tests.builders import enabling, node, outcomes, pod, report_of, scenario, thing
from tests.scheduler.test_volumes import LOCAL, claim, user, volume

GROUP = "scheduling.x-k8s.io/pod-group"


def gang(name, size, members=None, **spec):
    pods = [
        pod(f"{name}{n}", "4", labels={GROUP: name})
        for n in range(size if members is None else members)
    ]
    return [thing("PodGroup", name, spec={"minMember": size} | spec), *pods]


def run(nodes, *objects):
    return report_of(enabling("Coscheduling"), *map(node, nodes), *objects)


def placed(report):
    return {name: at for name, _, at in outcomes(report) if at}


def test_a_gang_that_fits_is_bound_together_when_its_last_pod_is_permitted():
    assert outcomes(run("abc", *gang("g", 3))) == [
        ("g2", "Scheduled", "c"),
        ("g0", "Scheduled", "a"),
        ("g1", "Scheduled", "b"),
    ]


def test_a_gang_that_does_not_fit_holds_nothing_and_says_why():
    report = run("ab", *gang("g", 3), pod("loner", "4"))
    assert placed(report) == {"loner": "a"}
    answers = {d["pod"]: d["answer"] for d in report["decisions"]}
    assert answers["default/g0"] == (
        "It fitted on a, but Coscheduling refused it at Permit: its gang g needs 3 pods placed together, "
        "and default/g2 found no node."
    )
    assert answers["default/g2"].startswith("No node fits: each one has less than 4 cpu free")


def test_room_for_the_last_pod_brings_back_the_whole_gang():
    report = run("ab", *gang("g", 3), scenario({"apply": [node("c")]}))
    assert (len(placed(report)), report["pending"]) == (3, [])
    woken = {d["pod"]: d["wokenBy"]["plugin"] for d in report["decisions"] if d["node"]}
    assert woken == {
        "default/g2": "NodeResourcesFit",
        "default/g0": "Coscheduling",
        "default/g1": "Coscheduling",
    }


def test_too_few_pods_are_refused_until_the_rest_arrive():
    *early, late = gang("g", 2)
    report = run("ab", *early, scenario({"apply": [late]}))
    assert (
        "cannot find enough sibling pods, current pods number: 1, minMember of group: 2"
        in report["decisions"][0]["message"]
    )
    assert placed(report).keys() == {"g0", "g1"}


def test_interleaved_gangs_do_not_starve_each_other():
    first, second = gang("g", 2), gang("h", 2)
    assert placed(
        run("ab", *(each for pair in zip(first, second, strict=True) for each in pair))
    ).keys() == {"g0", "g1"}


def test_gangs_that_never_fit_come_to_rest():
    report = run("ab", *gang("g", 4), *gang("h", 5), scenario({"apply": [node("c")]}))
    assert (placed(report), len(report["pending"])) == ({}, 9)
    assert max(d["attempt"] for d in report["decisions"]) <= 6


def test_min_resources_and_a_missing_group():
    [short] = run("a", *gang("g", 1, minResources={"cpu": "6"}))["decisions"]
    assert (
        short["answer"]
        == "No node was tried, because the whole cluster is 2 cpu short of the minResources of its gang g."
    )
    [orphan] = run("a", gang("g", 1)[1])["decisions"]
    assert orphan["message"] == "0/1 nodes are available: 1 PodGroup not found."


def test_unreserve_gives_back_the_volume_of_a_rejected_member():
    group, _, too_large = gang("g", 2)
    too_large["spec"]["containers"][0]["resources"]["requests"]["cpu"] = "9"
    storage = [LOCAL, volume(), claim(), claim("other")]
    report = run(
        "a", *storage, group, user("g0", labels={GROUP: "g"}), too_large, user("loner", "other")
    )
    assert placed(report) == {"loner": "a"}
