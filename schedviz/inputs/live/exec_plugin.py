"""Runs a kubeconfig's credential plugin, such as `aws eks get-token`.

The client has a runner of its own, but that one has no time limit, hides the plugin's prompts when
standard output is redirected, and goes on anonymously when the plugin fails.
"""

import base64
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from schedviz.kube.errors import InputError

UNATTENDED_SECONDS = 60
ATTENDED_SECONDS = 300

_CLUSTER_FIELDS = (
    "server",
    "tls-server-name",
    "insecure-skip-tls-verify",
    "certificate-authority-data",
    "proxy-url",
)


def credentials_from(
    plugin: dict[str, Any], cluster: dict[str, Any], folder: Path
) -> dict[str, str]:
    """The fields of a kubeconfig's user that stand for the plugin. `folder` holds the kubeconfig."""
    name = f"the credential plugin {Path(plugin['command']).name}"
    output = _run(name, plugin, cluster, folder)
    try:
        status = json.loads(output)["status"]
        user = {"token": status["token"]} if status.get("token") else {}
        if not user or status.get("clientCertificateData"):
            user["client-certificate-data"] = _base64(status["clientCertificateData"])
            user["client-key-data"] = _base64(status["clientKeyData"])
    except (ValueError, LookupError, TypeError, AttributeError):
        raise InputError(f"{name} printed neither a token nor a certificate") from None
    return user


def _run(name: str, plugin: dict[str, Any], cluster: dict[str, Any], folder: Path) -> bytes:
    attended = sys.stderr.isatty()
    interactive = attended and sys.stdin.isatty() and plugin.get("interactiveMode") != "Never"
    seconds = ATTENDED_SECONDS if attended else UNATTENDED_SECONDS
    environment = os.environ | {each["name"]: each["value"] for each in plugin.get("env") or ()}
    environment["KUBERNETES_EXEC_INFO"] = _request(plugin, cluster, interactive)
    command = plugin["command"]
    program = shutil.which(folder / command if "/" in command else command)
    if not program:
        hint = " ".join(plugin.get("installHint", "").split())
        raise InputError(f"{name} is not installed. {hint}".removesuffix(". "))
    try:
        done = subprocess.run(
            [program, *(plugin.get("args") or ())],
            env=environment,
            stdin=None if interactive else subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=None if attended else subprocess.PIPE,
            timeout=seconds,
        )
    except subprocess.TimeoutExpired:
        raise InputError(f"{name} did not finish in {seconds} s") from None
    if done.returncode:
        last_line = (done.stderr or b"").decode(errors="replace").strip().rpartition("\n")[2]
        cause = f"{name} failed with exit code {done.returncode}: {last_line[:300]}"
        raise InputError(cause.removesuffix(": "))
    return done.stdout


def _request(plugin: dict[str, Any], cluster: dict[str, Any], interactive: bool) -> str:
    spec: dict[str, Any] = {"interactive": interactive}
    if plugin.get("provideClusterInfo"):
        spec["cluster"] = {key: cluster[key] for key in _CLUSTER_FIELDS if key in cluster}
        for each in cluster.get("extensions") or ():
            if each["name"] == "client.authentication.k8s.io/exec":
                spec["cluster"]["config"] = each["extension"]
    return json.dumps({"apiVersion": plugin["apiVersion"], "kind": "ExecCredential", "spec": spec})


def _base64(text: str) -> str:
    return base64.b64encode(text.encode()).decode()
