"""A control plane to install the Helm chart on, and a stand-in for its kubelet."""

import base64
import json
import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from conformance.workloads.controlplane import ManagedPlane
from tests.builders import require
from tests.system.processes import BIN, wait_for

ROOT = Path(__file__).parents[2]
CHART = ROOT / "deploy/helm/schedviz"
NAMESPACE = "ops"
WATCHER = f"system:serviceaccount:{NAMESPACE}:schedviz-watcher"
POD_IP = "192.0.2.7"  # Only ever a Host header.

# The program, but that its service account is mounted in the folder that comes first.
_WITH_AN_ACCOUNT = """
import pathlib, sys
from schedviz.inputs.live import access; access.SERVICE_ACCOUNT = pathlib.Path(sys.argv.pop(1))
from schedviz.cli.main import main; main()
"""


def helm(*arguments, kubeconfig=os.devnull, values=None):
    """Only an install or an upgrade needs the kubeconfig."""
    folder = Path(require(os.environ.get("KUBE_BIN"), "needs KUBE_BIN, a folder with helm"))
    return subprocess.run(
        [folder / "helm", *arguments, CHART, f"--namespace={NAMESPACE}", "--values=-"],
        env={"KUBECONFIG": str(kubeconfig), "HOME": str(Path(kubeconfig).parent)},
        input=json.dumps(values or {}),
        capture_output=True,
        text=True,
        timeout=300,
    )


class ChartPlane(ManagedPlane):
    """A control plane that enforces RBAC, and logs the watcher's requests."""

    controllers = ("deployment", "garbage-collector", "job", "replicaset", "serviceaccount")

    @property
    def server_flags(self):
        rule = {"level": "Metadata", "users": [WATCHER], "omitStages": ["RequestReceived"]}
        policy = {"apiVersion": "audit.k8s.io/v1", "kind": "Policy", "rules": [rule]}
        (self._folder / "audit.json").write_text(json.dumps(policy))
        return (
            "--authorization-mode=RBAC",
            f"--audit-policy-file={self._folder}/audit.json",
            f"--audit-log-path={self._folder}/audit.log",
        )

    def helm(self, *arguments, values):
        return helm(*arguments, kubeconfig=self._kubeconfig, values=values)

    def watchers_requests(self):
        *whole, _ = (self._folder / "audit.log").read_text().split("\n")
        return [json.loads(line) for line in whole]

    def pod_of(self, component):
        """Once a controller has made it, and admission has let it in."""

        def find():
            pods = self.api.items("Pod", NAMESPACE)
            label = "app.kubernetes.io/component"
            return next((p for p in pods if p["metadata"]["labels"][label] == component), None)

        return wait_for(find, pause=0.2)

    def data_of(self, plural, name):
        return self.api.call("GET", f"/api/v1/namespaces/{NAMESPACE}/{plural}/{name}")["data"]

    def account_of(self, pod, folder):
        """Mounts the pod's service account in the folder, and gives the variables that go with it."""
        bound = ("--bound-object-kind=Pod", f"--bound-object-name={pod['metadata']['name']}")
        account = pod["spec"]["serviceAccountName"]
        token = self.kubectl("create", "token", account, "-n", NAMESPACE, *bound)
        (folder / "token").write_text(token)
        (folder / "ca.crt").write_bytes(self._certificate.read_bytes())
        return {"KUBERNETES_SERVICE_HOST": "127.0.0.1", "KUBERNETES_SERVICE_PORT": str(self._port)}


class Container:
    """A pod's one container as a process here. Its volumes are folders, and `here` rewords the rest."""

    def __init__(self, plane, pod, folder, here):
        [self.spec] = pod["spec"]["containers"]
        self._plane, self._here, self.folder = plane, dict(here), folder / self.spec["name"]
        self.folder.mkdir()
        self._account = None
        self.environment = {"PATH": f"{BIN}:{os.defpath}", "HOME": str(self.folder)}
        self._mount(pod)
        for variable in self.spec["env"]:
            self.environment[variable["name"]] = self._value_of(variable)

    def _mount(self, pod):
        volumes = {each["name"]: each for each in pod["spec"]["volumes"]}
        for mount in self.spec["volumeMounts"]:
            volume, folder = volumes[mount["name"]], self.folder / mount["name"]
            folder.mkdir()
            self._here[mount["mountPath"]] = str(folder)
            if "projected" in volume:
                self._account = folder
                self.environment |= self._plane.account_of(pod, folder)
            elif "configMap" in volume:
                data = self._plane.data_of("configmaps", volume["configMap"]["name"])
                for name, text in data.items():
                    (folder / name).write_text(text)

    def _value_of(self, variable):
        if "value" in variable:
            value = re.sub(r"\$\((\w+)\)", lambda m: self.environment[m[1]], variable["value"])
            return self._reworded(value)
        if secret := variable["valueFrom"].get("secretKeyRef"):
            data = self._plane.data_of("secrets", secret["name"])
            return base64.b64decode(data[secret["key"]]).decode()
        return {"status.podIP": POD_IP}[variable["valueFrom"]["fieldRef"]["fieldPath"]]

    def _reworded(self, text):
        return re.sub("|".join(map(re.escape, self._here)), lambda m: self._here[m[0]], text)

    def _command(self, words):
        words = [self._reworded(each) for each in words]
        if self._account:
            return [sys.executable, "-c", _WITH_AN_ACCOUNT, self._account, *words[1:]]
        return words

    def run(self, *words):
        command = self._command(words or self.spec["command"])
        return subprocess.run(
            command, env=self.environment, cwd=self.folder, capture_output=True, text=True
        )

    @contextmanager
    def running(self):
        command = self._command(self.spec["command"])
        process = subprocess.Popen(command, env=self.environment, cwd=self.folder)
        try:
            yield
        finally:
            process.terminate()
            process.wait(30)
