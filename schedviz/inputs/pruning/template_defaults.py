"""Undoes what the API server fills in on a pod template, for the fields that schedviz drops.

A manifest and the same template read back from a cluster then come out equal.
"""

from contextlib import suppress
from typing import Any

from schedviz.kube.quantity import parse_quantity

# By field name alone: none of these names has two different defaults within a pod.
_DEFAULTS: dict[str, tuple[Any, ...]] = {
    "apiVersion": ("v1",),
    "cachingMode": ("ReadWrite",),
    "defaultMode": (0o644,),
    "divisor": (0,),
    "dnsPolicy": ("ClusterFirst",),
    "expirationSeconds": (3600,),
    "failureThreshold": (0, 3),
    "initialDelaySeconds": (0,),
    "iscsiInterface": ("default",),
    "keyring": ("/etc/ceph/keyring",),
    "kind": ("Shared",),
    "path": ("/",),
    "periodSeconds": (0, 10),
    "restartPolicy": ("Always",),
    "scheme": ("HTTP",),
    "successThreshold": (0, 1),
    "terminationGracePeriodSeconds": (30,),
    "terminationMessagePath": ("/dev/termination-log",),
    "terminationMessagePolicy": ("File",),
    "timeoutSeconds": (0, 1),
    "user": ("admin",),
} | dict.fromkeys(("hostIPC", "hostPID", "readOnly", "stdin", "stdinOnce", "tty"), (False,))
_QUANTITIES = ("divisor", "sizeLimit")
_PULL_POLICIES = ("imagePullPolicy", "pullPolicy")
_SPECIAL = frozenset((*_DEFAULTS, *_QUANTITIES, *_PULL_POLICIES, "serviceAccount"))
_EMPTY: tuple[Any, ...] = (None, "", {}, [])


def without_defaults(fields: dict[str, Any], owner: dict[str, Any]) -> dict[str, Any]:
    """`fields` are some or all of those of `owner`."""
    kept = {}
    for name, written in fields.items():
        if written and isinstance(written, str) and name not in _SPECIAL:
            kept[name] = written
            continue
        value = _canonical(name, written)
        if value in _EMPTY or value in _DEFAULTS.get(name, ()):
            continue
        if name in _PULL_POLICIES and value == _pull_policy(owner):
            continue
        kept["serviceAccountName" if name == "serviceAccount" else name] = value
    return kept


def _canonical(name: str, value: Any) -> Any:
    if isinstance(value, dict):
        return without_defaults(value, value)
    if isinstance(value, list):
        return [_canonical("", item) for item in value]
    if name in _QUANTITIES and value is not None:
        with suppress(ValueError):
            return parse_quantity(str(value)).milli
    return value


def _pull_policy(owner: dict[str, Any]) -> str:
    image, _, digest = str(owner.get("image") or owner.get("reference") or "").partition("@")
    tag = image.rpartition("/")[2].partition(":")[2]
    return "Always" if tag == "latest" or not (tag or digest) else "IfNotPresent"
