"""Small input that asks for large work, sent to a real server."""

import gzip
import json
import threading
import time
from contextlib import contextmanager

import psutil

from tests.builders import node, pod, scenario, thing, workload
from tests.system.processes import Installation

MIB = 2**20
RESTART = {"restart": {"kind": "Deployment", "name": "d"}}
COSTLY = "lists.range(100).map(a, lists.range(1000000)).size() > 0"
POOL = {"name": "a", "generation": 1, "resourceSliceCount": 1}
SLICE = {"driver": "gpu.io", "nodeName": "a", "pool": POOL, "devices": [{"name": "d"}]}
REQUEST = {"name": "r", "exactly": {"deviceClassName": "gpu"}}

# Each has its objects, and the status and some of the words of its answer.
INPUTS = {
    "a costly selector": (
        [
            thing("DeviceClass", "gpu", spec={"selectors": [{"cel": {"expression": COSTLY}}]}),
            thing("ResourceSlice", "a", spec=SLICE),
            thing("ResourceClaim", "c", spec={"devices": {"requests": [REQUEST]}}),
            pod("p", resourceClaims=[{"name": "c", "resourceClaimName": "c"}]),
        ],
        200,
        "too complex, exceeds cost limit",
    ),
    "many replicas": ([workload("Deployment", "d", replicas=200_000)], 413, "200,000 new pods"),
    "many restarts": (
        [workload("Deployment", "d", replicas=80), scenario(*[RESTART] * 1000)],
        413,
        "Rolling out 80,000 pods",
    ),
    "too few restarts to refuse at once": (
        [workload("Deployment", "d", replicas=400), scenario(*[RESTART] * 70)],
        413,
        "has a worker run it",
    ),
}


@contextmanager
def peak_memory_of(process):
    """Gives a list, which has its samples afterwards."""
    samples = []
    done = threading.Event()

    def watch():
        while not done.wait(0.01):
            samples.append(process.memory_info().rss)

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield samples
    finally:
        done.set()
        watcher.join()


def cpu_seconds(process):
    return sum(process.cpu_times()[:2])


def test_each_is_answered_or_refused_within_two_seconds_and_400_mib(tmp_path):
    installation = Installation(tmp_path).without_examples()
    api = installation.api()
    explain = f"{installation.url}/api/v1/explain/?kubernetes=1.36"
    with installation.serving() as started, peak_memory_of(psutil.Process(started.pid)) as memory:
        server = psutil.Process(started.pid)
        assert api.post(explain, json.dumps([node("a"), pod("p")])).ok  # It imports the routes.
        for name, (objects, status, words) in INPUTS.items():
            before = cpu_seconds(server)
            response = api.post(explain, json.dumps([node("a", cpu=64), *objects]))
            assert (response.status_code, words in response.text) == (status, True), name
            assert cpu_seconds(server) - before < 2, name
        time.sleep(0.5)  # It collects its garbage.
        before = cpu_seconds(server)
        time.sleep(0.5)
        assert cpu_seconds(server) - before < 0.2, "The work goes on."

        lists = b'{"kind": "Pod", "spec": [' + b"[]," * 20_000_000 + b"[]]}"
        upload = {"file": gzip.compress(lists, 6)}
        bomb = api.post(f"{installation.url}/api/v1/scenarios/", files=upload)
        assert (bomb.status_code, "MiB of memory" in bomb.text) == (400, True)
    assert max(memory) < 400 * MIB
