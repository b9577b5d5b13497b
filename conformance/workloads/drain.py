"""Runs `kubectl drain`, and decides whether it can finish."""

import re
import time

from conformance.recorder.waiting import RecordingError
from conformance.workloads.cluster import Cluster

_REFUSED = re.compile(r'error when evicting pods/"([^"]+)".*will retry')
_EVICTED = re.compile(r"pod/(\S+) evicted")
_GAVE_UP = "unable to drain node"
_PATIENCE_SECONDS = 180
# kubectl asks again after ten seconds, in silence, if a budget's controller has failed to sync it.
_HUNG_SECONDS = 12


def drain(cluster: Cluster, nodes: list[str], force: bool) -> bool:
    """False if kubectl gives up, has all its evictions refused again, or waits with nothing changing."""
    flags = ["--ignore-daemonsets", "--delete-emptydir-data", *(["--force"] if force else [])]
    with cluster.plane.kubectl_in_background("drain", *nodes, *flags) as (process, log):
        deadline, events, unchanged_from = time.monotonic() + _PATIENCE_SECONDS, None, 0
        changed_at = time.monotonic()
        while process.poll() is None:
            if time.monotonic() > deadline:
                raise RecordingError(f"kubectl drain neither ends nor repeats: {log.read_text()}")
            cluster.settle()
            output = log.read_text()
            waiting = set(_REFUSED.findall(output)) - set(_EVICTED.findall(output))
            if events != cluster.watch.events:
                events, unchanged_from = cluster.watch.events, len(output)
                changed_at = time.monotonic()
                continue
            is_refused = waiting and waiting <= set(_REFUSED.findall(output[unchanged_from:]))
            is_hung = time.monotonic() > changed_at + _HUNG_SECONDS
            if is_refused or is_hung:
                return False
        if process.returncode and _GAVE_UP not in log.read_text():
            raise RecordingError(f"kubectl drain: {log.read_text()}")
        return process.returncode == 0
