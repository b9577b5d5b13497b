"""What becomes of a field whose feature gate is off or is not played, and who hears of it."""

import pytest

from schedviz.kube.apiserver.decoding import bare, fields_of
from schedviz.kube.apiserver.gated_fields import GATED_FIELDS
from schedviz.kube.errors import InputError
from schedviz.kube.releases.release import Release
from schedviz.kube.releases.rules import Rule
from schedviz.kube.releases.version import Version
from tests.builders import (
    REQUIRED,
    ZONE,
    budget,
    container,
    dumped,
    node,
    observed,
    outcomes,
    pod,
    report_of,
    scenario,
    spread,
    term,
    thing,
    workload,
)

HUGE = {"resources": {"requests": {"cpu": 64}}}
HUGE_JOB = workload("Job", "user", pod_spec=HUGE)
GREATER = {"tolerations": [{"key": "sla", "operator": "Gt", "value": "9"}]}
GROUP = {"schedulingGroup": {"podGroupName": "gang"}}
RESTARTS = container(restartPolicy="Never", restartPolicyRules=[{"action": "RestartAllContainers"}])
BY_KEYS = {"affinity": {"podAntiAffinity": {REQUIRED: [term("a") | {"matchLabelKeys": ["v"]}]}}}
BY_ZONE = spread("a") | {"labelSelector": {"matchLabels": {ZONE: "a"}}}


def report_on(version, *objects, **gates):
    release = Release.nearest(Version.of(version), gates)
    return report_of(node("n", labels={ZONE: "a"}), pod("plain"), *objects, release=release)


def heard(report):
    """The codes on each decision that has any, by the first word of its pod's name."""
    codes = [each["code"] for each in report["notices"]]
    return {
        decision["pod"].partition("/")[2].partition("-")[0]: [codes[place] for place in places]
        for decision in report["decisions"]
        if (places := decision["notices"])
    }


@pytest.mark.parametrize(
    "written",
    [
        pod("user", **HUGE),
        workload("Deployment", "user", pod_spec=HUGE),
        scenario({"apply": pod("user", **HUGE)}),
        scenario({"apply": workload("StatefulSet", "user", pod_spec=HUGE)}),
        thing("CronJob", "user", spec={"jobTemplate": {"spec": HUGE_JOB["spec"]}}),
    ],
)
def test_a_field_whose_gate_is_off_is_dropped(written):
    report = report_on("1.33", written)
    assert report["pending"] == []
    assert heard(report) == {"user": ["FieldDropped"]}
    assert "PodLevelResources=true" in report["notices"][0]["text"]


def test_with_its_gate_on_it_counts_and_has_no_notice():
    report = report_on("1.33", pod("user", **HUGE), PodLevelResources=True)
    assert len(report["pending"]) == 1
    assert report["notices"] == []


def test_a_dropped_field_rolls_nothing_out():
    live = dumped(workload("Deployment", "web"), "n")
    report = report_on("1.33", *live, workload("Deployment", "web", pod_spec=HUGE))
    assert outcomes(report) == [("plain", "Scheduled", "n")]


@pytest.mark.parametrize(
    ("version", "gates", "written", "code", "words"),
    [
        ("1.35", {}, observed(pod("user", **GREATER)), "GateOff", "Operators, which is off"),
        ("1.34", {}, observed(pod("user", **GROUP)), "GateOff", "Workload of Kubernetes 1.35"),
        ("1.34", {}, pod("user", **GROUP), "UnknownField", "kubectl would refuse it"),
        ("1.36", {}, pod("user", **GROUP), "FieldDropped", "GenericWorkload"),
        ("1.34", {}, pod("user", containers=[RESTARTS]), "FieldDropped", "ContainerRestartRules"),
        (
            "1.32",
            {"MatchLabelKeysInPodAffinity": False},
            pod("user", **BY_KEYS),
            "FieldDropped",
            "matchLabelKeys",
        ),
        (
            "1.35",
            {"GenericWorkload": True},
            pod("user", workloadRef={"name": "gang"}),
            "UnknownSchedulingField",
            "not play the feature gate GenericWorkload",
        ),
        (
            "1.34",
            {},
            workload("Job", "user", managedBy="example.com/other"),
            "UnknownSchedulingField",
            "JobManagedBy",
        ),
        (
            "1.36",
            {"GenericWorkload": True, "WorkloadWithJob": True},
            workload("Job", "user", completionMode="Indexed", completions=2, parallelism=2),
            "UnknownSchedulingField",
            "WorkloadWithJob",
        ),
        (
            "1.35",
            {},
            pod("user", topologySpreadConstraints=[BY_ZONE]),
            "UnknownSchedulingField",
            "PodTopologyLabelsAdmission",
        ),
    ],
)
def test_only_the_pods_that_use_a_field_hear_of_it(version, gates, written, code, words):
    report = report_on(version, written, **gates)
    assert heard(report) == {"user": [code]}
    [text] = [each["text"] for each in report["notices"] if each["code"] == code]
    assert words in text


def test_a_budget_that_selects_by_zone_bears_on_its_pods():
    zonal = budget("user", selector={"matchLabels": {"app": "user", ZONE: "a"}}, minAvailable=1)
    objects = zonal, pod("user", labels={"app": "user"})
    assert heard(report_on("1.35", *objects)) == {"user": ["UnknownSchedulingField"]}
    assert heard(report_on("1.34", *objects)) == {}


def test_a_running_pod_shows_that_a_gate_is_on_and_bears_on_no_other():
    report = report_on("1.33", observed(pod("user", on="n", **HUGE)))
    assert [each["code"] for each in report["notices"]] == ["GateOff"]
    assert heard(report) == {}


@pytest.mark.parametrize(
    ("refusing", "taking", "gates", "written", "words"),
    [
        (
            "1.35",
            "1.35",
            {"TaintTolerationComparisonOperators": True},
            workload("Deployment", "user", pod_spec=GREATER),
            r"spec.template.spec.tolerations\[0\].operator: Gt or Lt needs the feature gate Taint",
        ),
        ("1.35", "1.36", {}, pod("user", containers=[RESTARTS]), "gate RestartAllContainersOn"),
        (
            "1.36",
            "1.36",
            {"UserNamespacesHostNetworkSupport": True},
            pod("user", hostUsers=False, hostNetwork=True),
            "hostUsers: this with spec.hostNetwork needs",
        ),
        (
            "1.32",
            "1.33",
            {},
            thing("ResourceQuota", "user", spec={"scopes": ["VolumeAttributesClass"]}),
            "needs Kubernetes 1.33, and this is 1.32",
        ),
    ],
)
def test_a_refusal_names_what_the_field_needs(refusing, taking, gates, written, words):
    with pytest.raises(InputError, match=f"input.yaml.*{words}"):
        report_on(refusing, written)
    assert report_on(taking, written, **gates)["notices"] == []


def test_huge_pages_of_a_whole_pod_came_after_its_gate():
    user = pod("user", resources={"limits": {"memory": "1Gi", "hugepages-2Mi": "2Mi"}})
    with pytest.raises(InputError, match=r"needs Kubernetes 1\.33"):
        report_on("1.32", user, PodLevelResources=True)
    assert heard(report_on("1.32", user)) == {"user": ["FieldDropped"]}


def test_what_asks_for_nothing_has_no_notice():
    assert report_on("1.32", pod("user", resources={}, hostUsers=False))["notices"] == []


def test_every_rule_that_is_not_played_has_a_field():
    unplayed = {rule for rule in Rule if not rule.value.is_played}
    with_own_notices = {
        Rule.TAINT_RULES_ARE_BROKEN,
        Rule.BALANCE_CRASHES_ON_A_CLASS,
        Rule.BALANCE_CRASHES_ONLY_ON_DEVICES,
        Rule.MUTATING_ADMISSION_POLICY,
        Rule.SUPPLEMENTAL_GROUPS_POLICY,
    }
    assert unplayed - {field.rule for field in GATED_FIELDS} == with_own_notices


def test_every_path_leads_to_a_field():
    for field in GATED_FIELDS:
        for path in field.paths.split():
            kind = field.kind
            for name in path.split("."):
                kind = bare(fields_of(kind)[name.removesuffix("[]")].type)
                if name.endswith("[]"):
                    kind = bare(kind.__args__[kind.__origin__ is dict])


@pytest.mark.parametrize(
    ("release", "is_supported", "is_warned"),
    [("1.33", False, True), ("1.33", True, False), ("1.32", False, False)],
)
def test_a_runtime_without_strict_groups_gets_a_notice(release, is_supported, is_warned):
    machine = observed(node("a", status={"features": {"supplementalGroupsPolicy": is_supported}}))
    user = pod("user", securityContext={"runAsUser": 1, "supplementalGroupsPolicy": "Strict"})
    report = report_of(machine, user, pod("other"), scenario(kubernetes=release))
    assert heard(report) == ({"user": ["KubeletMayReject"]} if is_warned else {})
