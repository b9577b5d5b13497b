"""Scheduler configurations wherever they are found, and older API versions."""

import json

import pytest

from schedviz.analysis.loading import load
from schedviz.inputs.sources.files import Source
from schedviz.kube.errors import InputError
from schedviz.kube.meta import fingerprint
from tests.builders import (
    as_yaml,
    bundle_of,
    config,
    container,
    enabling,
    initial_state_of,
    node,
    observed,
    pod,
    report_of,
    thing,
)
from tests.inputs.forms import objects_in, read, refusal, remarks_in, titles_in, untyped, zipped

PACKER, SPREADER = config({"schedulerName": "packer"}), config({"schedulerName": "spreader"})
TEMPLATE = {"metadata": {"labels": {"app": "web"}}, "spec": {"containers": [container("1")]}}


def config_map(name, held, created=None):
    data = {"config.yaml": held if isinstance(held, str) else as_yaml(held), "other": "MARKER: ["}
    return thing("ConfigMap", name, metadata={"creationTimestamp": created}, data=data)


def at_version(version, written):
    return written | {"apiVersion": f"kubescheduler.config.k8s.io/{version}"}


def scheduler_of(bundle):
    return bundle.configuration.object.profiles[0].scheduler_name


def scoring(enabled=(), disabled=(), **args):
    score = {"enabled": list(enabled), "disabled": [{"name": name} for name in disabled]}
    plugin_config = [{"name": name, "args": each} for name, each in args.items()]
    return config({"plugins": {"score": score}, "pluginConfig": plugin_config})


@pytest.mark.parametrize("held", [PACKER, json.dumps(PACKER)])
def test_a_configuration_in_a_config_map_is_all_that_is_read_of_it(held):
    bundle = bundle_of(
        config_map("c", held), config_map("d", "Mentions KubeSchedulerConfiguration")
    )
    assert objects_in(bundle) == objects_in(bundle_of(PACKER))
    assert bundle.skipped == {"ConfigMap": 1}
    assert b"MARKER" not in fingerprint(bundle)


def test_two_configurations_are_one_if_alike_and_else_refused():
    assert len(bundle_of(PACKER, config_map("c", PACKER)).entries) == 1
    message = refusal(zipped({"a.json": PACKER, "b.json": config_map("c", SPREADER)}), "x")
    assert message.startswith("x/b.json:1: ")
    assert "x/a.json:1 holds another" in message


def test_of_the_revisions_in_a_cluster_the_newest_is_used():
    revisions = [
        config_map("config-10", PACKER, "2026-02-01T00:00:00Z"),
        config_map("config-9", SPREADER, "2026-01-01T00:00:00Z"),
    ]
    bundle = bundle_of(*revisions)
    assert scheduler_of(bundle) == "packer"
    [text] = remarks_in(bundle, "SeveralConfigurations")
    assert "ConfigMap config-10, is used, and not ConfigMap config-9" in text
    overridden = bundle_of(*revisions, SPREADER)
    assert (scheduler_of(overridden), overridden.remarks) == ("spreader", ())
    with pytest.raises(InputError, match="config-10:1 holds another"):
        load(Source(each["metadata"]["name"], as_yaml(each)) for each in revisions)


def test_a_broken_configuration_refuses_a_manifest_but_not_a_dump():
    broken = config_map("c", "kind: KubeSchedulerConfiguration\nprofiles: [")
    assert "ConfigMap c: data.config.yaml: at its line 2, not valid YAML" in refusal(broken)
    bundle = bundle_of(node("a"), observed(broken))
    assert (titles_in(bundle), len(remarks_in(bundle, "UnreadFile"))) == (["Node a"], 1)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"profile": []}, "profile: unknown field; did you mean profiles?"),
        ({"extenders": [{"urlprefix": "a"}]}, "extenders[0].urlprefix: unknown field; did you"),
    ],
)
def test_a_misspelt_field_of_a_configuration_is_refused(fields, message):
    assert message in refusal(config(**fields))


def test_a_simulator_export_gives_its_objects_and_its_configuration():
    old = untyped(enabling("EBSLimits", "NodeVolumeLimits", point="filter"))
    export = {
        "pods": [untyped(pod("p"))],
        "nodes": [untyped(node("a"))],
        "priorityClasses": [untyped(thing("PriorityClass", "high", value=5))],
        "schedulerConfig": old | {"healthzBindAddress": "0.0.0.0:10251"},
    }
    assert titles_in(read(export)) == [
        *("Pod default/p", "Node a", "PriorityClass high", "KubeSchedulerConfiguration")
    ]
    report = report_of(export)
    assert (report["summary"]["running"], report["notices"]) == (1, [])


@pytest.mark.parametrize(
    ("version", "weights"),
    [("v1", [3, 2, 2]), ("v1beta3", [3, 2, 2]), ("v1beta2", [1, 1, 1]), ("v1beta1", [1, 1, 1])],
)
def test_each_version_has_its_own_default_weights(version, weights):
    initial = initial_state_of(at_version(version, config()))
    found = initial.profiles["default-scheduler"].weights
    assert [
        found[name] for name in ("TaintToleration", "NodeAffinity", "InterPodAffinity")
    ] == weights
    assert len(remarks_in(initial.bundle, "OlderVersion")) == (weights[0] == 1)


LEAST, MOST = "NodeResourcesLeastAllocated", "NodeResourcesMostAllocated"
CPU = {"resources": [{"name": "cpu", "weight": 1}]}
SHAPE = {"shape": [{"utilization": 0, "score": 0}, {"utilization": 100, "score": 10}]}


@pytest.mark.parametrize(
    ("written", "weighted", "unknown"),
    [
        (scoring(**{LEAST: CPU}), [75], []),
        (scoring([{"name": MOST, "weight": 2}], [LEAST], **{MOST: CPU}), [50], []),
        (scoring([{"name": "RequestedToCapacityRatio"}], ["*"], RequestedToCapacityRatio=CPU | SHAPE), [25], []),
        (scoring([], [LEAST]), [], []),
        (scoring([{"name": MOST}, {"name": "SelectorSpread"}], **{LEAST: CPU}), [75], [MOST, "SelectorSpread"]),
    ],
)  # fmt: skip
def test_the_scorers_of_v1beta1_become_strategies(written, weighted, unknown):
    objects = node("a"), node("b"), pod("p", cpu="1"), at_version("v1beta1", written)
    scores = report_of(*objects)["decisions"][0]["nodes"][0]["scores"]
    assert [each["weighted"] for each in scores if each["plugin"] == "NodeResourcesFit"] == weighted
    assert initial_state_of(*objects).profiles["default-scheduler"].unknown_plugins == unknown


@pytest.mark.parametrize(
    ("kind", "version", "old", "new"),
    [
        ("ReplicaSet", "extensions/v1beta1", {}, {}),
        ("Deployment", "apps/v1beta1", {"rollbackTo": {}}, {}),
        ("DaemonSet", "extensions/v1beta1", {}, {"updateStrategy": {"type": "OnDelete"}}),
        ("StatefulSet", "apps/v1beta1", {}, {"updateStrategy": {"type": "OnDelete"}}),
        (
            "Deployment",
            "extensions/v1beta1",
            {"strategy": {"rollingUpdate": {"maxSurge": 3}}},
            {"strategy": {"type": "RollingUpdate", "rollingUpdate": {"maxSurge": 3, "maxUnavailable": 1}}},
        ),
    ],
)  # fmt: skip
def test_an_old_workload_gets_the_defaults_of_its_version(kind, version, old, new):
    def workload(version, spec):
        return thing(kind, "web", spec={"template": TEMPLATE} | spec) | {"apiVersion": version}

    bundle = bundle_of(workload(version, old))
    selector = {"selector": {"matchLabels": {"app": "web"}}}
    assert objects_in(bundle) == objects_in(bundle_of(workload("apps/v1", new | selector)))
    assert bundle.remarks == ()


@pytest.mark.parametrize(("version", "covers"), [("policy/v1", True), ("policy/v1beta1", False)])
def test_an_empty_selector_of_an_old_budget_matches_nothing(version, covers):
    budget = untyped(thing("PodDisruptionBudget", "b", spec={"selector": {}, "minAvailable": 1}))
    listed = {"items": [budget], "apiVersion": version, "kind": "PodDisruptionBudgetList"}
    [found] = objects_in(bundle_of(listed))
    assert (found.spec.selector is not None) == covers


def test_alpha_device_objects_are_left_out_with_a_remark():
    claim = thing("ResourceClaim", "c") | {"apiVersion": "resource.k8s.io/v1alpha2"}
    bundle = bundle_of(node("a"), observed(claim))
    assert bundle.skipped == {"ResourceClaim": 1}
    assert "v1alpha2 is too old to read" in remarks_in(bundle, "OlderVersion")[0]
