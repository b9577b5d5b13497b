"""The reference's examples, which all work on the files beside this one.

What only a server can give, such as an id, is left blank in a path and is in capitals in a body.
"""

from importlib.resources import files
from typing import Any

# Each is one document, since Swagger UI cannot show more.
CLUSTER = (files(__name__) / "cluster.yaml").read_text()
CATALOG = (files(__name__) / "catalog.yaml").read_text()
_DUMP = (files(__name__) / "dump.yaml").read_text()

_LIVE = "example"  # Not a likely name of a real one, since some examples change or delete it.
_UPGRADE = {"preset": "GKE", "maxSurge": 1}

_BODIES: dict[str, Any] = {
    "POST explain/": CLUSTER,
    "POST clusters/{cluster_id}/upgrade/": _UPGRADE,
    "POST clusters/{cluster_id}/what-if/": {"step": {"drain": {"nodes": ["node-1"]}}},
    "POST runs/{run_id}/capacity/": {"workload": "Deployment/shop/web"},
    "POST runs/{run_id}/fixes/": {"pod": "shop/batch"},
    "POST runs/{run_id}/links/": {"days": 1},
    "POST runs/{run_id}/upgrade/": _UPGRADE,
    "POST studies/{study_id}/fixes/": {"risk": "Budget/shop/web"},
    "POST studies/{study_id}/play/": {},
    "POST studies/{study_id}/rehearse/": {},
    "POST studies/{study_id}/try/": {"fix": 0},
    "POST reviews/": {"run": "RUN_ID"},
    "POST reviews/{review_id}/reviewers/": {"reviewers": ["USERNAME"]},
    "POST reviews/{review_id}/threads/": {"body": "Why is this pod Pending?", "decision": 0},
    "POST reviews/{review_id}/verdicts/": {"verdict": "Approve", "revision": 1},
    "POST threads/{thread_id}/comments/": {"body": "No node is large enough."},
    "POST live/": {"name": _LIVE},
    "PATCH live/{live_name}/": {"retentionDays": 14},
    "POST live/{live_name}/dumps/": _DUMP,
    "POST live/{live_name}/batches/": {"stream": "STREAM", "sequence": 1, "observedAt": "TIME"},
    "POST live/{live_name}/captures/": {},
    "PATCH live/{live_name}/sweep-settings/": {"hour": 3},
    "POST live/{live_name}/webhooks/": {"url": "WEBHOOK_URL", "stuckMinutes": 10},
    "PATCH live/{live_name}/webhooks/{webhook_id}/": {"stuckMinutes": 15},
}
_PARAMETERS: dict[str, Any] = {
    "live_name": _LIVE,
    "number": 1,
    "index": 0,
    "kind": "Deployment",
    "namespace": "shop",
    "key": "shop/web",
}
_NAMES = {"nodes": "node-1", "pods": "batch", "workloads": "web"}
_LISTED_BY = {
    "scenario_id": "scenarios/",
    "cluster_id": "clusters/",
    "run_id": "runs/",
    "other_id": "runs/",
    "study_id": "studies/",
    "review_id": "reviews/",
    "thread_id": "reviews/ID/threads/",
    "link_id": "runs/ID/links/",
    "episode_id": "live/NAME/episodes/",
    "webhook_id": "live/NAME/webhooks/",
}


def add_examples(operation: dict[str, Any], method: str, path: str) -> None:
    """To a route's OpenAPI description. Optional parameters get none, as they would then be sent."""
    route = path.removeprefix("/api/v1/")
    for parameter in operation.get("parameters", ()):
        if parameter.get("required"):
            parameter |= _about(parameter["name"], route)
    example = _BODIES.get(f"{method} {route}")
    if example is not None:
        first, *_ = operation["requestBody"]["content"].values()
        first["example"] = example


def _about(name: str, route: str) -> dict[str, Any]:
    if name in _LISTED_BY:
        return {"description": f"An `id` from `GET {_LISTED_BY[name]}`."}
    if name == "name":
        return {"example": next(_NAMES[part] for part in route.split("/") if part in _NAMES)}
    return {"example": _PARAMETERS[name]} if name in _PARAMETERS else {}
