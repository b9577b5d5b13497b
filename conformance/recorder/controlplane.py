"""A throwaway control plane on loopback: etcd, kube-apiserver and kube-scheduler from $KUBE_BIN."""

import json
import os
import re
import secrets
import socket
import subprocess
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache, cached_property
from pathlib import Path
from typing import Self

from conformance.objects import API_VERSIONS, Object, name_of
from conformance.recorder.api import Api
from conformance.recorder.waiting import NotInReleaseError, wait_for

_ENABLED_GATE = re.compile(r'^kubernetes_feature_enabled\{name="(\w+)".* 1$', re.MULTILINE)
_REFUSED_GATE = re.compile(r'(unrecognized|cannot set) feature gate[^"\n]*')


@cache
def scheduler_version() -> str:
    """Such as v1.34.3."""
    printed = subprocess.check_output([_programs() / "kube-scheduler", "--version"], text=True)
    return printed.split()[-1]


def _programs() -> Path:
    if "KUBE_BIN" not in os.environ:
        raise SystemExit("Set KUBE_BIN to a folder with etcd, kube-apiserver, kube-scheduler.")
    return Path(os.environ["KUBE_BIN"])


def free_port() -> int:
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return int(listener.getsockname()[1])


class ControlPlane:
    """An etcd and an API server on loopback, which `start` runs in a temporary folder."""

    # These need controllers that do not run here, and would hold objects back for ever.
    idle_admission = "ServiceAccount,TaintNodesByCondition,StorageObjectInUseProtection"
    server_flags: tuple[str, ...] = ()

    def __init__(self, programs: Path, folder: Path, gates: Mapping[str, bool]) -> None:
        self._programs, self._folder, self._gates = programs, folder, gates
        self._port, self._token = free_port(), secrets.token_hex(16)
        self._key, self._certificate = folder / "key.pem", folder / "certificate.pem"
        self._kubeconfig, self._tokens = folder / "kubeconfig", folder / "tokens"
        self._write_credentials()
        self.api = self.connect()

    @property
    def kubeconfig(self) -> Path:
        return self._kubeconfig

    def connect(self) -> Api:
        return Api(self._port, self._token, self._certificate)

    @classmethod
    @contextmanager
    def start(cls, gates: Mapping[str, bool] | None = None) -> Iterator[Self]:
        """Every program gets the feature gates. Raises NotInReleaseError if one cannot be set."""
        with tempfile.TemporaryDirectory() as folder:
            plane = cls(_programs(), Path(folder), gates or {})
            with plane._etcd() as etcd, plane._api_server(etcd):
                yield plane

    @cached_property
    def kinds(self) -> list[str]:
        """Those of a case's kinds that this release serves, in the order of their creation."""
        served = self.api.discover(API_VERSIONS)
        return [kind for kind in API_VERSIONS if kind in served]

    @cached_property
    def enabled_gates(self) -> set[str]:
        return set(_ENABLED_GATE.findall(self.api.metrics()))

    @contextmanager
    def scheduler(self, config: Object, *flags: str, qps: float = 5000) -> Iterator[Path]:
        """Run kube-scheduler, and yield the path of its log."""
        connection = {"kubeconfig": str(self._kubeconfig), "qps": qps, "burst": 200}
        path = self._folder / "scheduler.json"
        local = {"leaderElection": {"leaderElect": False}, "clientConnection": connection}
        path.write_text(json.dumps(config | local))
        with self._running("kube-scheduler", f"--config={path}", "--secure-port=0", *flags) as log:
            yield log

    def clear(self) -> None:
        """Remove everything that a case may have created."""
        for kind in reversed(self.kinds):
            for obj in self.api.items(kind):
                if kind == "Namespace":  # Only a controller can remove one, so just its labels go.
                    labels = dict.fromkeys(obj["metadata"]["labels"])
                    self.api.patch(obj, {"metadata": {"labels": labels}})
                elif not is_built_in(obj):
                    self.api.delete(obj)

    @contextmanager
    def _running(self, name: str, *flags: str) -> Iterator[Path]:
        path = self._folder / f"{name}.log"
        if self._gates and name.startswith("kube-"):
            pairs = (f"{gate}={str(is_on).lower()}" for gate, is_on in self._gates.items())
            flags = (*flags, f"--feature-gates={','.join(pairs)}")
        with path.open("w") as log:
            process = subprocess.Popen([self._programs / name, *flags], stdout=log, stderr=log)
        try:
            yield path
        finally:
            process.kill()
            process.wait()

    @contextmanager
    def _etcd(self) -> Iterator[str]:
        client, peer = (f"http://127.0.0.1:{free_port()}" for _ in range(2))
        with self._running(
            "etcd",
            f"--data-dir={self._folder}/etcd",
            "--unsafe-no-fsync",
            f"--listen-client-urls={client}",
            f"--advertise-client-urls={client}",
            f"--listen-peer-urls={peer}",
            f"--initial-advertise-peer-urls={peer}",
            f"--initial-cluster=default={peer}",
        ):
            yield client

    @contextmanager
    def _api_server(self, etcd: str) -> Iterator[None]:
        with self._running(
            "kube-apiserver",
            f"--etcd-servers={etcd}",
            "--bind-address=127.0.0.1",
            "--advertise-address=127.0.0.1",
            "--endpoint-reconciler-type=none",
            f"--secure-port={self._port}",
            f"--tls-cert-file={self._certificate}",
            f"--tls-private-key-file={self._key}",
            f"--token-auth-file={self._tokens}",
            "--service-account-issuer=https://127.0.0.1",
            f"--service-account-key-file={self._key}",
            f"--service-account-signing-key-file={self._key}",
            "--service-cluster-ip-range=10.0.0.0/16",
            "--allow-privileged=true",
            "--enable-priority-and-fairness=false",
            f"--disable-admission-plugins={self.idle_admission}",
            *(["--runtime-config=api/all=true"] if self._gates else []),  # For their kinds.
            *self.server_flags,
        ) as log:
            wait_for(lambda: self._is_ready(log), "API server", 300, pause=0.1)
            yield

    def _is_ready(self, log: Path) -> bool:
        if refusal := _REFUSED_GATE.search(log.read_text()):
            raise NotInReleaseError(refusal[0])
        return self.api.is_ready()

    def _write_credentials(self) -> None:
        subprocess.run(
            [
                *("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes"),
                *("-subj", "/CN=conformance", "-addext", "subjectAltName=IP:127.0.0.1"),
                *("-keyout", self._key, "-out", self._certificate),
            ],
            check=True,
            capture_output=True,
        )
        self._tokens.write_text(f"{self._token},admin,admin,system:masters\n")
        cluster = {
            "server": f"https://127.0.0.1:{self._port}",
            "certificate-authority": str(self._certificate),
        }
        kubeconfig = {
            "apiVersion": "v1",
            "kind": "Config",
            "current-context": "local",
            "clusters": [{"name": "local", "cluster": cluster}],
            "users": [{"name": "admin", "user": {"token": self._token}}],
            "contexts": [{"name": "local", "context": {"cluster": "local", "user": "admin"}}],
        }
        self._kubeconfig.write_text(json.dumps(kubeconfig))


def is_built_in(obj: Object) -> bool:
    if obj["kind"] == "PriorityClass":
        return name_of(obj).startswith("system-")
    return (obj["kind"], name_of(obj)) == ("Service", "kubernetes")
