import json
from datetime import UTC, datetime
from pathlib import Path

import pytest
import yaml
from msgspec.structs import replace

from schedviz.analysis.loading import load
from schedviz.analysis.report.json_report import Selection, report_for
from schedviz.inputs.bundle import InputNotice
from schedviz.inputs.sources.files import Source, sources_at
from schedviz.inputs.writing.dumps import dump
from schedviz.kube.apiserver.resources import cluster_resources
from schedviz.kube.cluster_autoscaler import PRIORITIES_MAP, STATUS_MAP
from schedviz.scheduler.registry import vocabulary
from schedviz.simulation.dry_run import prepare
from tests.builders import EXAMPLES, bundle_of, config, container, node, pod, scenario, thing

ROOT = Path(__file__).parents[2]
INPUTS = [*sorted(EXAMPLES.glob("*.yaml")), *sorted((ROOT / "conformance/cases").glob("*.yaml"))]
WORKLOAD_CASES = sorted((ROOT / "conformance/workloads/cases").glob("*.yaml"))
assert WORKLOAD_CASES


def text_of(bundle):
    return b"".join(dump(bundle, vocabulary())).decode()


def items_of(*objects):
    return json.loads(text_of(bundle_of(*objects)))["items"]


def round_trip(bundle):
    """The bundle that the dump gives, having checked that only its origins differ."""
    again = load([Source("dump.json", text_of(bundle))])
    assert [e.object for e in again.entries] == [e.object for e in bundle.entries]
    assert replace(again, entries=()) == replace(bundle, entries=())
    return again


def report(bundle):
    return b"".join(report_for(prepare(bundle), Selection())[1])


@pytest.mark.parametrize("path", INPUTS, ids=lambda path: path.stem)
@pytest.mark.slow
def test_a_dump_gives_the_same_objects_and_the_same_report(path):
    bundle = load(sources_at([path]))
    assert report(round_trip(bundle)) == report(bundle)


@pytest.mark.parametrize("case", WORKLOAD_CASES, ids=lambda path: path.stem)
@pytest.mark.slow
def test_so_does_a_dump_of_a_real_cluster_with_workloads_and_steps_over_it(case):
    bundle = load(sources_at([*case.parent.glob(f"{case.stem}.dump.json.gz"), case]))
    assert report(round_trip(bundle)) == report(bundle)


def test_what_is_known_of_the_capture_comes_first_and_survives():
    bundle = replace(
        bundle_of(node("a"), thing("Secret", "s")),
        skipped_files=2,
        remarks=tuple(InputNotice("NotRead", f"Gap {i}.") for i in range(3)),
        server_version="v1.34.3",
        captured_at=datetime(2026, 1, 2, tzinfo=UTC),
    )
    assert round_trip(bundle).skipped == {"Secret": 1}
    assert [item["kind"] for item in json.loads(text_of(bundle))["items"]] == ["Capture", "Node"]


def test_more_remarks_than_one_capture_holds_can_be_read():
    remarks = tuple(InputNotice("NotRead", f"Gap {i}.") for i in range(450))
    assert len(round_trip(replace(bundle_of(node("a")), remarks=remarks)).remarks) == 450


def test_empty_values_that_mean_something_are_written():
    _, budget, claim, scratch = items_of(
        thing("PodDisruptionBudget", "all", spec={"selector": {}, "maxUnavailable": 0}),
        thing("PersistentVolumeClaim", "static", spec={"storageClassName": ""}),
        pod("p", volumes=[{"name": "tmp", "emptyDir": {}}], priority=0),
    )
    assert budget["spec"] == {"selector": {}, "maxUnavailable": 0}
    assert claim["spec"] == {"storageClassName": ""}
    assert scratch["spec"]["volumes"] == [{"name": "tmp", "emptyDir": {}}]
    assert scratch["spec"]["priority"] == 0


def test_every_document_has_its_api_version_and_kind_also_inside_a_step():
    group = thing("PodGroup", "gang", spec={"minMember": 2})
    budget = thing("PodDisruptionBudget", "b", spec={"minAvailable": 1})
    objects = (node("a"), group, config(), scenario({"apply": [group, budget]}))
    items = items_of(*objects)
    assert [
        (item["apiVersion"], item["kind"]) for item in (*items, *items[-1]["steps"][0]["apply"])
    ] == [
        ("schedviz/v1", "Capture"),
        *((each["apiVersion"], each["kind"]) for each in (*objects, group, budget)),
    ]
    round_trip(bundle_of(*objects))


@pytest.mark.parametrize(
    ("version", "ask"),
    [("v1", {"exactly": {"deviceClassName": "gpu"}}), ("v1beta1", {"deviceClassName": "gpu"})],
)
def test_a_device_claim_is_written_in_the_version_whose_shape_it_has(version, ask):
    claim = thing("ResourceClaim", "c", spec={"devices": {"requests": [{"name": "r", **ask}]}})
    claim["apiVersion"] = f"resource.k8s.io/{version}"
    assert items_of(claim)[1] == claim


@pytest.mark.parametrize(
    "step",
    [
        {"apply": [thing("ConfigMap", "settings", data={"a": "b"})]},
        {"patch": {"kind": "Pod", "name": "p", "merge": {"$retainKeys": []}}},
        {"patch": {"kind": "Pod", "name": "p", "merge": {"spec": {"nodeSelector": None}}}},
        {"patch": {"kind": "Pod", "name": "p", "merge": {"spec": {"containers": [container(2)]}}}},
        {"label": {"nodes": ["a"], "labels": {"gone": None, "new": ""}}},
        {"reschedule": {}},
    ],
    ids=["nothing applied", "nothing patched", "null", "list", "label", "no fields"],
)
def test_a_step_survives_whatever_pruning_left_of_it(step):
    bundle = bundle_of(node("a"), pod("p"), scenario(step))
    assert report(round_trip(bundle)) == report(bundle)


def test_the_cluster_role_lists_exactly_the_kinds_that_are_read():
    role = yaml.safe_load((ROOT / "deploy/clusterrole.yaml").read_text())
    granted = [
        (verb, group, resource)
        for rule in role["rules"]
        for verb in rule["verbs"]
        for group in rule["apiGroups"]
        for resource in rule["resources"]
    ]
    needed = [
        (verb, each.group, each.plural)
        for each in cluster_resources(vocabulary())
        for verb in ("list", "watch")
    ]
    assert sorted(granted) == sorted([*needed, ("get", "", "configmaps")])
    [by_name] = (rule for rule in role["rules"] if "configmaps" in rule["resources"])
    assert by_name["resourceNames"] == [PRIORITIES_MAP, STATUS_MAP]
