"""A workload's manifest lies over the observed object, as `kubectl apply` leaves it."""

import copy
import json

import pytest
import yaml

from schedviz.analysis.comparison.inputs import input_changes
from schedviz.analysis.editing.draft import Draft
from schedviz.analysis.editing.problems import EditorText
from schedviz.analysis.report.results import Execution
from schedviz.inputs.bundle import Bundle
from schedviz.kube.workloads import Deployment
from schedviz.simulation.dry_run import prepare
from tests.builders import (
    as_yaml,
    bundle_of,
    dumped,
    end_of,
    finished_run_of,
    scenario,
    workload,
    zoned,
)

NODES = zoned("a1", "b1")
WEB = workload("Deployment", "web", replicas=2)
SPOT = [{"key": "spot", "operator": "Exists"}]
MODE = {"name": "MODE", "value": "a"}


def edited(manifest, spec=None, main=None, **pod_spec):
    manifest = copy.deepcopy(manifest)
    manifest["spec"] |= spec or {}
    manifest["spec"]["template"]["spec"] |= pod_spec
    manifest["spec"]["template"]["spec"]["containers"][0] |= main or {}
    return manifest


def dump_of(live, last_applied=None):
    owner, *rest = copy.deepcopy(dumped(live, "a1", "b1"))
    owner["metadata"]["uid"] = "u-1"
    owner["status"] = {"replicas": 2}
    if last_applied:
        record = {"kubectl.kubernetes.io/last-applied-configuration": json.dumps(last_applied)}
        owner["metadata"]["annotations"] = record
    return [*NODES, owner, *rest]


@pytest.fixture(params=["file", "step"])
def applying(request):
    return lambda manifest: scenario({"apply": [manifest]}) if request.param == "step" else manifest


def test_it_keeps_its_uid_and_status(applying):
    run = finished_run_of(*dump_of(WEB), applying(edited(WEB, main={"image": "app:2"})))
    stored = run.ended.snapshot.catalog.get(Deployment, "web", "default")
    assert (stored.metadata.uid, stored.status.replicas) == ("u-1", 2)
    assert stored.template.spec.containers[0].image == "app:2"


@pytest.mark.parametrize(
    ("last_applied", "stated", "rolls_out"),
    [
        (None, {}, False),
        (WEB, {}, False),
        (None, {"paused": False}, True),
        (edited(WEB, {"paused": True}), {}, True),
    ],
)
def test_a_pause_stays_unless_the_author_lifts_it(last_applied, stated, rolls_out, applying):
    dump = dump_of(edited(WEB, {"paused": True}), last_applied)
    _, pods = end_of(*dump, applying(edited(WEB, stated, {"image": "app:2"})))
    assert {each.observed for each in pods.values()} == {not rolls_out}


@pytest.mark.parametrize(
    ("live", "last_applied", "manifest", "changes"),
    [
        (edited(WEB, tolerations=SPOT), WEB, WEB, []),
        (edited(WEB, tolerations=SPOT), edited(WEB, tolerations=SPOT), WEB, ["tolerations"]),
        (edited(WEB, tolerations=SPOT), None, WEB, ["tolerations"]),
        (edited(WEB, main={"image": "app:9"}), WEB, WEB, ["image"]),
        (edited(WEB, main={"env": [MODE]}), WEB, WEB, []),
        (
            edited(WEB, main={"env": [MODE | {"value": "b"}]}),
            edited(WEB, main={"env": [MODE]}),
            edited(WEB, main={"env": [MODE]}),
            ["fields that do not bear on scheduling"],
        ),
        (WEB, WEB, workload("Deployment", "web"), ["replicas"]),
        (WEB, workload("Deployment", "web"), workload("Deployment", "web"), []),
    ],
)
def test_what_others_added_stays_if_the_last_manifest_is_known(
    live, last_applied, manifest, changes, applying
):
    summary, _ = end_of(*dump_of(live, last_applied), applying(manifest))
    assert summary.workloads[0]["changes"] == changes


def test_new_pods_have_what_others_added(applying):
    dump = dump_of(edited(WEB, nodeSelector={"disk": "ssd"}), WEB)
    summary, _ = end_of(*dump, applying(edited(WEB, main={"image": "app:2"})))
    assert summary.workloads[0]["status"] == "Blocked"


def test_the_text_says_why_dropping_replicas_leaves_one():
    summary, pods = end_of(*dump_of(WEB, WEB), workload("Deployment", "web"))
    assert len(pods) == 1
    assert "was last applied with replicas" in summary.workloads[0]["text"]


def test_a_suspended_cron_job_stays_suspended(applying):
    def cron_job(image, **spec):
        job = edited(workload("Job", "nightly"), main={"image": image})
        del job["spec"]["selector"]
        return job | {"kind": "CronJob", "spec": {"jobTemplate": {"spec": job["spec"]}} | spec}

    live = cron_job("app:1", suspend=True)
    live["metadata"] = live["metadata"] | {"creationTimestamp": "2026-01-01T00:00:00Z"}
    assert end_of(*NODES, live, applying(cron_job("app:2")))[1] == {}
    assert len(end_of(*NODES, live, applying(cron_job("app:2", suspend=False)))[1]) == 1


def test_an_edit_drops_whatever_it_removes_and_the_editor_shows_no_status():
    live = edited(WEB, {"paused": True}, {"env": [MODE]}, tolerations=SPOT)
    cluster = bundle_of(*dump_of(live, WEB))
    draft = Draft(cluster, Bundle())
    assert "schedviz/applied" not in draft.text
    assert draft.edited(EditorText("edit.yaml", draft.text)).changes == []

    documents = list(yaml.safe_load_all(draft.text))
    [web] = (each for each in documents if each["kind"] == "Deployment")
    assert "status" not in web
    del web["spec"]["paused"], web["spec"]["template"]["spec"]["tolerations"]
    edit = draft.edited(EditorText("edit.yaml", as_yaml(*documents)))
    execution = Execution(prepare((edit.cluster or cluster).overlaid_with(edit.additions)))
    list(execution)
    [outcome] = execution.summary.workloads
    assert (outcome["changes"], outcome["status"], outcome["text"]) == (["tolerations"], "Done", "")


def test_a_status_is_no_difference_between_inputs():
    later = dump_of(WEB, WEB)
    later[2]["status"] = {"replicas": 1}
    assert input_changes(bundle_of(*dump_of(WEB)), bundle_of(*later)) == ([], 0)
