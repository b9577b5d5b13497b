"""Has the real control plane stop workloads in many ways, and sees what `stuck` makes of its dump."""

import gzip
import json
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import schedviz
from conformance.files import parse_case
from conformance.objects import Object
from conformance.workloads.cluster import Cluster
from conformance.workloads.kubelet import PACES, start_pods

MANIFESTS = Path(__file__).parent / "stopped" / "cluster.yaml"
DUMP = MANIFESTS.with_name("dump.json.gz")

_WORKLOADS = ("Deployment", "StatefulSet", "DaemonSet", "Job")
_POLICIES = ("Namespace", "ResourceQuota", "LimitRange")
_KINDS = (*_WORKLOADS, *_POLICIES, "ReplicaSet", "Node", "Pod", "Event")
_SECONDS_TO_TAKE_EFFECT = 5


def manifests() -> list[Object]:
    return parse_case(MANIFESTS.read_text())


def record() -> list[Object]:
    objects = manifests()
    with Cluster.start() as cluster:
        for are_workloads in (False, True):
            items = [each for each in objects if (each["kind"] in _WORKLOADS) == are_workloads]
            whole = {"apiVersion": "v1", "kind": "List", "items": items}
            cluster.plane.kubectl("apply", "-f", "-", given=whole)
            _let_time_pass(cluster)
        dump = cluster.plane.kubectl("get", ",".join(_KINDS), "-A", "-o", "json")
    dumped: list[Object] = json.loads(dump)["items"]
    return dumped


def _let_time_pass(cluster: Cluster) -> None:
    """This cluster never settles, as its controllers keep trying."""
    deadline = time.monotonic() + _SECONDS_TO_TAKE_EFFECT
    while (
        start_pods(cluster.api, cluster.api.items("Pod"), PACES[0]) or time.monotonic() < deadline
    ):
        time.sleep(0.5)


def write_dump(dump: list[Object]) -> None:
    DUMP.write_bytes(gzip.compress(json.dumps(dump).encode(), mtime=0))


def read_dump() -> list[Object]:
    dump: list[Object] = json.loads(gzip.decompress(DUMP.read_bytes()))
    return dump


def stuck_in(objects: list[Object]) -> dict[str, Object]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "dump.json")
        path.write_text(json.dumps({"apiVersion": "v1", "kind": "List", "items": objects}))
        return {each["object"]: each for each in schedviz.explain(path, brief=True)["stuck"]}


def expectations() -> dict[str, Object]:
    return {
        f"{each['kind']} {metadata['namespace']}/{metadata['name']}": metadata["annotations"]
        for each in manifests()
        if "annotations" in (metadata := each["metadata"])
    }


def differences(dump: list[Object]) -> Iterator[str]:
    expected = expectations()
    found = stuck_in(dump)
    for name in sorted(expected.keys() ^ found.keys()):
        yield f"{name} is {'wrongly' if name in found else 'not'} called stuck"
    for name in sorted(expected.keys() & found.keys()):
        stage, text = found[name]["stage"], found[name]["text"]
        if stage != expected[name]["stage"] or expected[name]["says"] not in text:
            yield f"{name} is said to stop at {stage}: {text}"


def check_stuck(keeps_dump: bool) -> bool:
    dump = record()
    if keeps_dump:
        write_dump(dump)
    found = list(differences(dump))
    print(*found, f"Of {len(expectations())} stuck workloads, {len(found)} differ", sep="\n")
    return not found
