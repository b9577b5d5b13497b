"""The extender that cases configure, served alike to kube-scheduler and to schedviz.

A case writes `urlPrefix: PLACEHOLDER/NAME`, and picks behaviours through its verbs. Each answer
is a pure function of the path, the pod's name and the nodes' names.

    filter               rejects some nodes as resolvable, and some as unresolvable
    filter-unresolvable  rejects only the latter
    filter-silent        drops the latter without giving a reason
    filter-all           rejects every node
    filter-error         sets Error in its reply, for about half of all pods
    prioritize           scores from 0 to 10
    prioritize-some      leaves some nodes out of its reply
    preempt              drops the candidates that are unresolvable, and some more
    filter-broken        answers HTTP 500, for about half of all pods; also prioritize-broken
    preempt-broken       always answers HTTP 500
"""

import hashlib
from typing import Any

from conformance.objects import Object, name_of

PLACEHOLDER = "http://extender.invalid"


def answer(path: str, request: Object) -> Any:
    _, extender, verb = path.split("/")
    subject = f"{extender}/{name_of(request['Pod'])}"
    fails = _draw(subject, 2) == 0
    if verb == "preempt-broken" or (verb.endswith("broken") and fails):
        return None
    if verb == "filter-error" and fails:
        return {"Error": f"{extender} is out of order"}
    if verb.startswith("filter"):
        return _filter(verb, subject, request)
    if verb.startswith("prioritize"):
        return _prioritize(verb, subject, request)
    return _preempt(subject, request)


def node_names(message: Object) -> list[str]:
    """The nodes in a request or a filter's reply, whether it has names or whole objects."""
    if message.get("NodeNames") is not None:
        return list(message["NodeNames"])
    return [name_of(node) for node in message["Nodes"]["items"]]


def _draw(text: str, choices: int) -> int:
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:4]) % choices


def _is_unresolvable(subject: str, node: str) -> bool:
    return _draw(f"{subject}/{node}/unresolvable", 4) == 0


def _filter(verb: str, subject: str, request: Object) -> Object:
    names = node_names(request)
    unresolvable = {name for name in names if _is_unresolvable(subject, name)}
    resolvable = {name for name in names if _draw(f"{subject}/{name}/busy", 4) == 0}
    if verb == "filter-all":
        resolvable = set(names)
    elif verb in ("filter-unresolvable", "filter-silent"):
        resolvable = set()
    kept = [name for name in names if name not in unresolvable | resolvable]
    reply: Object = {"NodeNames": kept}
    if request.get("NodeNames") is None:
        reply = {"Nodes": {"items": [n for n in request["Nodes"]["items"] if name_of(n) in kept]}}
    if verb != "filter-silent":
        reply["FailedNodes"] = dict.fromkeys(sorted(resolvable), "licence is in use")
        reply["FailedAndUnresolvableNodes"] = dict.fromkeys(sorted(unresolvable), "no licence")
    return reply


def _prioritize(verb: str, subject: str, request: Object) -> list[Object]:
    return [
        {"Host": name, "Score": _draw(f"{subject}/{name}/score", 11)}
        for name in node_names(request)
        if verb != "prioritize-some" or _draw(f"{subject}/{name}/known", 3)
    ]


def _preempt(subject: str, request: Object) -> Object:
    candidates = request.get("NodeNameToMetaVictims") or {
        node: {
            "Pods": [{"UID": pod["metadata"]["uid"]} for pod in victims["Pods"]],
            "NumPDBViolations": victims["NumPDBViolations"],
        }
        for node, victims in request["NodeNameToVictims"].items()
    }
    kept = {
        node: victims
        for node, victims in candidates.items()
        if not _is_unresolvable(subject, node) and _draw(f"{subject}/{node}/spare", 5)
    }
    return {"NodeNameToMetaVictims": kept}
