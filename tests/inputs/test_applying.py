"""What a changed manifest does to an object that is already there, as a file and as a step."""

import json

import msgspec
import pytest
import zstandard

from schedviz.analysis.editing.draft import Draft
from schedviz.analysis.editing.problems import EditorText
from schedviz.analysis.report.results import Execution
from schedviz.inputs.bundle import BUNDLE_FORMAT, Bundle
from schedviz.kube.meta import encode_quantity
from schedviz.kube.objects import Namespace, Node, PodDisruptionBudget
from schedviz.kube.storage import PersistentVolume, PersistentVolumeClaim
from tests.builders import (
    budget,
    bundle_of,
    codes,
    dumped,
    initial_state_of,
    node,
    observed,
    pod,
    scenario,
    thing,
    workload,
)

NODES = [observed(node("a")), observed(node("b", labels={"disk": "ssd"}))]
SIZE = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}}
RUNNING = {"phase": "Running"}


@pytest.fixture(params=["file", "step"])
def after(request):
    def run(*cluster, manifest):
        given = manifest if request.param == "file" else scenario({"apply": [manifest]})
        execution = Execution(initial_state_of(*NODES, *cluster, given))
        list(execution)
        return execution.summary, execution.simulation.state

    return run


def last_applied(written):
    return {
        "annotations": {"kubectl.kubernetes.io/last-applied-configuration": json.dumps(written)}
    }


def claim(spec=None, **fields):
    return thing("PersistentVolumeClaim", "data", spec=SIZE | (spec or {}), **fields)


def test_a_running_pod_takes_a_new_image_in_place_and_is_made_anew_for_a_new_request(after):
    running = observed(pod("p", on="b", status=RUNNING))
    bumped = pod("p")
    bumped["spec"]["containers"][0]["image"] = "app:2"
    _, state = after(running, manifest=bumped)
    found = state.store.pod("default/p")
    assert (found.spec.node_name, found.spec.containers[0].image) == ("b", "app:2")
    assert after(running, manifest=pod("p", 64))[0].pending == ["default/p"]


@pytest.mark.parametrize("is_known", [False, True])
def test_a_pending_pod_loses_the_selector_that_its_manifest_drops(after, is_known):
    written = pod("p", nodeSelector={"disk": "nvme"})
    metadata = written["metadata"] | (last_applied(written) if is_known else {})
    assert after(observed(written | {"metadata": metadata}), manifest=pod("p"))[0].pending == []


def test_a_claim_in_use_keeps_its_class_with_a_notice_and_an_unbound_one_is_made_anew(after):
    manifest = claim({"storageClassName": "new"})
    bound = claim({"storageClassName": "old", "volumeName": "v"}, status={"phase": "Bound"})
    for live, kept in ((bound, "old"), (claim({"storageClassName": "old"}), "new")):
        summary, state = after(observed(live), manifest=manifest)
        [found] = state.snapshot.catalog.all(PersistentVolumeClaim)
        assert (found.storage_class, codes(summary)) == (kept, ["ChangeRefused"] * (kept == "old"))


@pytest.mark.parametrize(
    ("least", "status", "allowed"),
    [
        (2, {}, 0),
        (1, {}, 2),
        (1, {"disruptionsAllowed": 0, "expectedPods": 0}, 2),
        (1, {"disruptionsAllowed": 1}, 1),
    ],
    ids=["unchanged", "changed", "placeholder", "stated"],
)
def test_a_budgets_status_lasts_as_long_as_its_spec(after, least, status, allowed):
    web = dumped(workload("Deployment", "web", replicas=3), "a", "a", "b")
    live = observed(budget("web", minAvailable=2)) | {"status": {"disruptionsAllowed": 0}}
    _, state = after(*web, live, manifest=budget("web", minAvailable=least) | {"status": status})
    assert [each.allowed for each in state.snapshot.catalog.all(PodDisruptionBudget)] == [allowed]


def test_a_raised_minimum_scales_the_workload(after):
    def scaler(least):
        spec = {"scaleTargetRef": {"kind": "Deployment", "name": "web"}, "maxReplicas": 9}
        return thing("HorizontalPodAutoscaler", "web", spec=spec | {"minReplicas": least})

    web = dumped(workload("Deployment", "web", replicas=1), "a")
    summary, _ = after(*web, observed(scaler(1)), manifest=scaler(3))
    assert [each["running"] for each in summary.workloads] == [3]


def test_a_step_drops_what_the_last_manifest_set_and_keeps_what_other_steps_did():
    first, second = (thing("Node", "a", {key: "1"}) for key in ("first", "second"))
    steps = scenario({"cordon": {"nodes": ["a"]}}, {"apply": [second]})
    execution = Execution(initial_state_of(*NODES, first, steps))
    list(execution)
    found = execution.simulation.snapshot.nodes.get("a")
    assert found.metadata.labels.keys() == {"kubernetes.io/hostname", "second"}
    assert (found.spec.unschedulable, found.allocatable["cpu"].milli) == (True, 4000)


def test_the_last_manifest_lies_over_the_last_dump_however_they_are_grouped():
    old, new = (observed(thing("Namespace", "n", {key: "1"})) for key in ("old", "new"))
    first, second = (thing("Namespace", "n", {key: "1"}) for key in ("first", "second"))
    for cut in range(1, 4):
        objects = [first, old, second, new]
        [found] = bundle_of(*objects[:cut]).overlaid_with(bundle_of(*objects[cut:])).of(Namespace)
        assert found.metadata.labels.keys() == {"new", "second"}


def test_helms_managed_fields_tell_what_it_set():
    fields = {"f:metadata": {"f:labels": {".": {}, "f:mine": {}}}}
    managers = {"managedFields": [{"manager": "helm", "operation": "Update", "fieldsV1": fields}]}
    live = observed(thing("Namespace", "n", {"mine": "1", "theirs": "1"}, managers))
    [found] = bundle_of(live, thing("Namespace", "n", {"new": "1"})).of(Namespace)
    assert found.metadata.labels.keys() == {"theirs", "new"}


def test_what_helm_and_the_server_add_to_a_manifest_is_not_taken_for_its_authors():
    labels = {"app.kubernetes.io/managed-by": "Helm", "theirs": "1"}
    fields = {
        "f:metadata": {"f:labels": {"f:app.kubernetes.io/managed-by": {}}},
        "f:spec": {"f:schedulerName": {}},
    }
    managers = {"managedFields": [{"manager": "helm", "operation": "Update", "fieldsV1": fields}]}
    live = observed(
        pod("p", on="a", labels=labels, metadata=managers, schedulerName="default-scheduler")
    )
    assert bundle_of(live, pod("p")).entries[0].object == bundle_of(live).entries[0].object


def test_a_manifest_stored_in_the_first_format_still_replaces_the_object():
    packed = msgspec.msgpack.encode(bundle_of(thing("Node", "b")), enc_hook=encode_quantity)
    additions = BUNDLE_FORMAT.unpack(b"\x01" + zstandard.compress(packed))
    assert bundle_of(NODES[1]).overlaid_with(additions).of(Node)[0].metadata.labels == {}


@pytest.mark.parametrize("others", [0, 201], ids=["small", "large"])
def test_the_editor_shows_the_manifest_and_keeps_the_object_beneath_it(others):
    live = observed(thing("Namespace", "n", {"theirs": "1"}))
    cluster = bundle_of(*NODES, live, *(thing("Service", f"s{n}") for n in range(others)))
    draft = Draft(cluster, bundle_of(thing("Namespace", "n", {"mine": "1"})))
    assert "theirs" not in draft.text
    edit = draft.edited(EditorText("editor", draft.text.replace("mine", "renamed")))
    [found] = (edit.cluster or cluster).overlaid_with(edit.additions).of(Namespace)
    assert found.metadata.labels.keys() == {"theirs", "renamed"}

    draft = Draft(cluster, Bundle(), ["Namespace n"])
    lines = (line for line in draft.text.splitlines() if "creationTimestamp" not in line)
    edit = draft.edited(EditorText("editor", "\n".join(lines).replace("theirs", "renamed")))
    [found] = (edit.cluster or cluster).overlaid_with(edit.additions).of(Namespace)
    assert found.metadata.labels.keys() == {"renamed"}


@pytest.mark.parametrize(
    ("hook", "is_made"),
    [
        ("pre-delete", False),
        ("post-delete,pre-rollback", False),
        ("misspelt", False),
        ("pre-upgrade", True),
        ("test, Post-Install", True),
    ],
)
def test_a_helm_hook_is_made_only_if_an_install_or_upgrade_runs_it(after, hook, is_made):
    summary, _ = after(manifest=pod("p", 64, metadata={"annotations": {"helm.sh/hook": hook}}))
    assert summary.pending == ["default/p"] * is_made


def volume_in(zone, key="topology.kubernetes.io/zone", **fields):
    term = {"matchExpressions": [{"key": key, "operator": "In", "values": [zone]}]}
    spec = {"nodeAffinity": {"required": {"nodeSelectorTerms": [term]}}}
    return thing("PersistentVolume", "v", spec=spec, **fields)


@pytest.mark.parametrize(
    ("phase", "zone", "is_mutable", "is_refused"),
    [
        ("Bound", "new", False, True),
        ("Bound", "new", True, False),
        ("Bound", "old", False, False),
        ("Available", "new", False, False),
    ],
)
def test_a_bound_volume_moves_only_with_its_gate(after, phase, zone, is_mutable, is_refused):
    live = volume_in("old", "failure-domain.beta.kubernetes.io/zone", status={"phase": phase})
    played = scenario(kubernetes="1.36", featureGates={"MutablePVNodeAffinity": is_mutable})
    summary, state = after(observed(live), played, manifest=volume_in(zone))
    [found] = state.snapshot.catalog.all(PersistentVolume)
    [term] = found.spec.node_affinity.required.node_selector_terms
    assert term.match_expressions[0].values == ("old" if is_refused else zone,)
    assert codes(summary) == ["ChangeRefused"] * is_refused


def test_a_pending_pods_manifest_is_admitted_by_the_release_that_is_played(after):
    """1.33 dropped the pod's own resources, so the manifest describes the pod that is there."""
    live = observed(pod("p", priority=0, preemptionPolicy="PreemptLowerPriority"))
    manifest = pod("p", resources={"requests": {"cpu": 1}})
    _, state = after(live, scenario(kubernetes="1.33"), manifest=manifest)
    assert state.store.pod("default/p").observed
