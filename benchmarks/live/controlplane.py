"""A control plane on loopback whose etcd already holds a large cluster."""

import json
import os
import shutil
from base64 import b64encode
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import Self

import requests

from benchmarks.dumps import Object
from conformance.recorder.controlplane import ControlPlane
from conformance.recorder.waiting import wait_for

_SCHEDULER = {"apiVersion": "kubescheduler.config.k8s.io/v1", "kind": "KubeSchedulerConfiguration"}
_MOST_IN_A_TRANSACTION = 128  # etcd's own limit.


class FilledPlane(ControlPlane):
    """An etcd, an API server and a scheduler with its default configuration."""

    @classmethod
    @contextmanager
    def holding(cls, objects: Iterable[Object], folder: Path, kept: Path) -> Iterator[Self]:
        """etcd runs on a copy of `kept`, which is first filled with the objects if it is missing."""
        plane = cls(Path(os.environ["KUBE_BIN"]), folder, {})
        if kept.exists():
            shutil.copytree(kept, folder / "etcd")
        else:
            with plane._etcd() as etcd:
                _fill(etcd, objects)
            shutil.copytree(folder / "etcd", kept)
        with plane._etcd() as etcd, plane._api_server(etcd), plane.scheduler(_SCHEDULER):
            yield plane


def _fill(etcd: str, objects: Iterable[Object]) -> None:
    """Writes them as an API server can store them, which is far quicker than asking one to."""
    with requests.Session() as session:
        session.trust_env = False
        wait_for(lambda: _is_up(session, etcd), "etcd", pause=0.1)
        puts = map(_put, objects)
        while batch := list(islice(puts, _MOST_IN_A_TRANSACTION)):
            session.post(f"{etcd}/v3/kv/txn", json={"success": batch}).raise_for_status()
        # etcd is stopped by a kill, and this makes it write everything to its file first.
        session.post(f"{etcd}/v3/maintenance/hash", json={}).raise_for_status()


def _is_up(session: requests.Session, etcd: str) -> bool:
    with suppress(requests.ConnectionError):
        return session.get(f"{etcd}/health").ok
    return False


def _put(obj: Object) -> Object:
    metadata = {key: value for key, value in obj["metadata"].items() if key != "resourceVersion"}
    resource = "minions" if obj["kind"] == "Node" else f"{obj['kind'].lower()}s"
    parts = ("/registry", resource, metadata.get("namespace"), metadata["name"])
    key = "/".join(filter(None, parts))
    value = json.dumps(obj | {"metadata": metadata})
    return {"requestPut": {"key": _base64(key), "value": _base64(value)}}


def _base64(text: str) -> str:
    return b64encode(text.encode()).decode()
