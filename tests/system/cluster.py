"""A real API server on loopback, with RBAC, several users and an audit log."""

import json
from contextlib import contextmanager

from conformance.recorder.controlplane import ControlPlane

USERS = ("reader", "developer", "stranger", "veteran")


def token_of(user):
    return f"token-of-{user}"


def write_kubeconfig(path, cluster, user, name="test", **context):
    kubeconfig = {
        "apiVersion": "v1",
        "kind": "Config",
        "current-context": name,
        "clusters": [{"name": name, "cluster": cluster}],
        "users": [{"name": name, "user": user}],
        "contexts": [{"name": name, "context": {"cluster": name, "user": name} | context}],
    }
    path.write_text(json.dumps(kubeconfig))
    return path


class AuditedControlPlane(ControlPlane):
    """A control plane that enforces RBAC, knows USERS, and logs their requests."""

    @property
    def address(self):
        """As a kubeconfig's cluster."""
        server = f"https://127.0.0.1:{self._port}"
        return {"server": server, "certificate-authority": str(self._certificate)}

    @property
    def admin_token(self):
        return self._token

    def requests_by(self, user):
        lines = (self._folder / "audit.log").read_text().splitlines()
        return [e for e in map(json.loads, lines) if e["user"]["username"] == user]

    def _write_credentials(self):
        super()._write_credentials()
        with self._tokens.open("a") as tokens:
            tokens.writelines(f"{token_of(user)},{user},{user}\n" for user in USERS)

    @contextmanager
    def _running(self, name, *flags):
        if name == "kube-apiserver":
            # This stage is logged before the answer is sent, so the log is never behind a client.
            rule = {"level": "Metadata", "users": USERS, "omitStages": ["ResponseComplete"]}
            policy = {"apiVersion": "audit.k8s.io/v1", "kind": "Policy", "rules": [rule]}
            (self._folder / "audit.json").write_text(json.dumps(policy))
            flags += (
                "--authorization-mode=RBAC",
                f"--audit-policy-file={self._folder}/audit.json",
                f"--audit-log-path={self._folder}/audit.log",
            )
        with super()._running(name, *flags) as log:
            yield log
