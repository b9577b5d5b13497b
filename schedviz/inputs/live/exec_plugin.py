"""Runs a kubeconfig's credential plugin, such as `aws eks get-token`."""

import base64
import json
import os
import shutil
import subprocess
import sys
from datetime import datetime
from pathlib import Path
from typing import Any

import msgspec

from schedviz.inputs.live.kubeconfig import Cluster, Exec
from schedviz.inputs.live.pools import authority_of
from schedviz.kube.errors import InputError

UNATTENDED_SECONDS = 60
ATTENDED_SECONDS = 300

_EXTENSION = "client.authentication.k8s.io/exec"


class Status(msgspec.Struct, rename="camel"):
    """What a plugin gives: a token, or a certificate and its key in PEM, or both."""

    token: str = ""
    client_certificate_data: str = ""
    client_key_data: str = ""
    expiration_timestamp: datetime | None = None


class _ExecCredential(msgspec.Struct):
    status: dict[str, Any]


def run(plugin: Exec, cluster: Cluster) -> Status:
    """Raises InputError, which never quotes what the plugin printed on standard output."""
    if not plugin.command or not plugin.api_version:
        raise InputError("the kubeconfig's credential plugin needs a command and an apiVersion")
    name = f"the credential plugin {Path(plugin.command).name}"
    output = _output(name, plugin, cluster)
    try:
        fields = msgspec.convert(json.loads(output), _ExecCredential).status
        status = msgspec.convert({key: each for key, each in fields.items() if each}, Status)
    except (ValueError, RecursionError, msgspec.ValidationError):
        status = Status()
    if not status.token and not (status.client_certificate_data and status.client_key_data):
        raise InputError(f"{name} printed neither a token nor a certificate")
    return status


def _output(name: str, plugin: Exec, cluster: Cluster) -> bytes:
    attended = sys.stderr.isatty()
    interactive = attended and sys.stdin.isatty() and plugin.interactive_mode != "Never"
    seconds = ATTENDED_SECONDS if attended else UNATTENDED_SECONDS
    environment = os.environ | {each.name: each.value for each in plugin.env}
    environment["KUBERNETES_EXEC_INFO"] = _request(plugin, cluster, interactive)
    program = shutil.which(plugin.command)
    if not program:
        hint = " ".join(plugin.install_hint.split())
        raise InputError(f"{name} is not installed. {hint}".removesuffix(". "))
    try:
        done = subprocess.run(
            [program, *plugin.args],
            env=environment,
            stdin=None if interactive else subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=None if attended else subprocess.PIPE,
            timeout=seconds,
        )
    except subprocess.TimeoutExpired:
        raise InputError(f"{name} did not finish in {seconds} s") from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise InputError(f"{name} cannot be run: {cause.lower()}") from None
    if done.returncode:
        last_line = (done.stderr or b"").decode(errors="replace").strip().rpartition("\n")[2]
        cause = f"{name} failed with exit code {done.returncode}: {last_line[:300]}"
        raise InputError(cause.removesuffix(": "))
    return done.stdout


def _request(plugin: Exec, cluster: Cluster, interactive: bool) -> str:
    spec: dict[str, Any] = {"interactive": interactive}
    if plugin.provide_cluster_info:
        configs = (each.extension for each in cluster.extensions if each.name == _EXTENSION)
        fields = {
            "server": cluster.server,
            "tls-server-name": cluster.tls_server_name,
            "insecure-skip-tls-verify": cluster.insecure_skip_tls_verify,
            "certificate-authority-data": base64.b64encode(authority_of(cluster)).decode(),
            "proxy-url": cluster.proxy_url,
            "disable-compression": cluster.disable_compression,
            "config": next(configs, None),
        }
        spec["cluster"] = {key: value for key, value in fields.items() if value}
    request = {"apiVersion": plugin.api_version, "kind": "ExecCredential", "spec": spec}
    return msgspec.json.encode(request).decode()
