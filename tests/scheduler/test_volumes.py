"""The recordings hold the verdicts; these hold the words."""

import pytest

from tests.builders import (
    HOST,
    ZONE,
    decision_of,
    inspect_last,
    node,
    outcomes,
    pod,
    report_of,
    scenario,
    thing,
)

NODES = [node("a", labels={ZONE: "east"}), node("b", labels={ZONE: "west"})]
LATE = {"volumeBindingMode": "WaitForFirstConsumer"}
LOCAL = thing("StorageClass", "disk", provisioner="kubernetes.io/no-provisioner", **LATE)
DYNAMIC = thing("StorageClass", "disk", provisioner="csi.example.com", **LATE)


def user(name="p", claim="data", **fields):
    return pod(
        name, volumes=[{"name": "v", "persistentVolumeClaim": {"claimName": claim}}], **fields
    )


def claim(name="data", bound_to=None, mode="ReadWriteOnce"):
    spec = {
        "storageClassName": "disk",
        "accessModes": [mode],
        "resources": {"requests": {"storage": "10Gi"}},
    }
    done = {"annotations": {"pv.kubernetes.io/bind-completed": "yes"}} if bound_to else {}
    return thing("PersistentVolumeClaim", name, metadata=done, spec=spec | {"volumeName": bound_to})


def volume(name="pv", size="10Gi", labels=None, **pinned):
    terms = [
        {"matchExpressions": [{"key": key, "operator": "In", "values": [value]}]}
        for key, value in pinned.items()
    ]
    spec = {
        "storageClassName": "disk",
        "accessModes": ["ReadWriteOnce"],
        "capacity": {"storage": size},
    }
    spec |= {"csi": {"driver": "csi.example.com", "volumeHandle": name}}
    return thing(
        "PersistentVolume",
        name,
        labels,
        spec=spec | {"nodeAffinity": {"required": {"nodeSelectorTerms": terms}} if terms else None},
    )


def csi_node(name, **driver):
    return thing("CSINode", name, spec={"drivers": [{"name": "csi.example.com"} | driver]})


@pytest.mark.parametrize(
    ("plugin", "objects", "summary"),
    [
        (
            "VolumeBinding",
            [claim(bound_to="pv"), volume(**{ZONE: "west"})],
            f"claim data is bound to volume pv, which needs {ZONE}=west (the node has east)",
        ),
        (
            "VolumeBinding",
            [LOCAL, claim(), volume(size="9Gi")],
            "claim data finds no free volume of 10Gi here, and class disk cannot make one",
        ),
        (
            "VolumeBinding",
            [
                DYNAMIC,
                claim(),
                thing("CSIDriver", "csi.example.com", spec={"storageCapacity": True}),
                thing(
                    "CSIStorageCapacity",
                    "c",
                    storageClassName="disk",
                    nodeTopology={},
                    capacity="4Gi",
                ),
            ],
            "claim data finds no free volume of 10Gi here, and class disk has room for only 4Gi",
        ),
        (
            "VolumeZone",
            [claim(bound_to="pv"), volume(labels={ZONE: "west__north"})],
            "volume pv of claim data is in west or north, and the node has east",
        ),
        (
            "VolumeRestrictions",
            [claim(bound_to="pv", mode="ReadWriteOncePod"), volume(), user("old", on="b")],
            "the ReadWriteOncePod claim data is in use by default/old on b",
        ),
        (
            "NodeVolumeLimits",
            [
                DYNAMIC,
                claim(),
                claim("other"),
                user("old", "other", on="a"),
                csi_node("a", allocatable={"count": 1}),
            ],
            "driver csi.example.com allows 1 volume here, has 1 attached, and the pod needs 1 more",
        ),
    ],
)
def test_evidence_names_the_claim_the_volume_and_the_zone(plugin, objects, summary):
    assert inspect_last(*NODES, *objects, user()).of_filter(plugin, "a").summary == summary


def test_evidence_says_why_each_free_volume_will_not_do():
    volumes = [volume("far", **{HOST: "b"}), volume("small", "9Gi")]
    [_, table] = (
        inspect_last(*NODES, LOCAL, claim(), *volumes, user())
        .of_filter("VolumeBinding", "a")
        .tables
    )
    assert [row.cells for row in table.rows] == [
        ("small", "9Gi", "smaller than 10Gi"),
        ("far", "10Gi", f"needs {HOST}=b (the node has a)"),
    ]


@pytest.mark.parametrize(
    ("objects", "why"),
    [
        ([], "its claim data does not exist in namespace default"),
        ([claim()], "its claim data is not bound yet, and its storage class disk does not exist"),
        (
            [claim(), thing("StorageClass", "disk")],
            "its claim data is not bound yet, and class disk binds immediately, so the pod waits for its provisioner",
        ),
    ],
)
def test_a_pod_refused_before_any_node_is_told_why(objects, why):
    assert decision_of(*NODES, *objects, user())["answer"] == f"No node was tried, because {why}."


def test_a_new_volume_ties_the_next_user_of_its_claim_to_its_zone():
    csi = [csi_node(name, topologyKeys=[ZONE]) for name in "ab"]
    assert outcomes(report_of(*NODES, *csi, DYNAMIC, claim(), user("first"), user("second"))) == [
        ("first", "Scheduled", "a"),
        ("second", "Scheduled", "a"),
    ]


def test_an_ephemeral_claim_goes_with_its_pod():
    scratch = pod(
        "p",
        volumes=[{"name": "v", "ephemeral": {"volumeClaimTemplate": {"spec": claim()["spec"]}}}],
    )
    steps = scenario({"delete": {"kind": "Pod", "name": "p"}}, {"apply": [user("q", "p-v")]})
    first, second = report_of(*NODES, DYNAMIC, scratch, steps)["decisions"]
    assert (first["outcome"], second["answer"]) == (
        "Scheduled",
        "No node was tried, because its claim p-v does not exist in namespace default.",
    )


def test_a_claim_listed_twice_needs_two_volumes():
    twice = [{"name": name, "persistentVolumeClaim": {"claimName": "data"}} for name in "vw"]
    objects = [*NODES, LOCAL, claim(), volume(), pod("p", volumes=twice)]
    assert inspect_last(*objects).of_filter("VolumeBinding", "a").summary == (
        "claim data is listed 2 times in the pod's volumes, so it needs 2 free volumes here, "
        "and class disk cannot make one"
    )
    assert outcomes(report_of(volume("second"), *objects)) == [("p", "Scheduled", "a")]
