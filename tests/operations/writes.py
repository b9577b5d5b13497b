"""A request that succeeds for each route that writes, to be raced against deletions.

A new route in `tests/web/routes.py` is raced with the body that it has there. If that does not
succeed, the race fails until the route has a line in NEEDS, or a reason in EXCUSED.
"""

from typing import NamedTuple

from tests.builders import as_yaml, budget, dumped, node, observed, pod, workload
from tests.web.routes import ROUTES

DUMP = as_yaml(
    *(observed(node(name, labels={"eks.amazonaws.com/nodegroup": "main"})) for name in "ab"),
    *dumped(workload("Deployment", "web"), "a"),
    observed(budget("web", maxUnavailable=0)),
    observed(pod("large", cpu=5)),
    *dumped(workload("Deployment", "wide", cpu=6), None),
)
MANIFEST = as_yaml(pod("added"))
CATALOG = """
apiVersion: schedviz/v1
kind: InstanceCatalog
metadata: {name: made-up}
instanceTypes: [{name: large, capacity: {cpu: 4, memory: 16Gi, pods: 110}}]
"""


class Write(NamedTuple):
    """One request. In its texts, `<name>` stands for that value of the furnished team's."""

    method: str
    route: str
    body: dict = {}
    query: str = ""
    file: str = ""
    raw: str = ""
    ids: dict = {}  # Other names for those of its path.
    who: str = "racer"
    reads_form: bool = False  # Its body starts as the form that a GET shows.
    refusals: tuple = ()  # What others' writes may rightly make of it, besides 404 and 409.

    def __str__(self):
        return f"{self.method} {self.route}"


_RUN, _CLUSTER, _STUDY = "runs/<run_id>/", "clusters/<cluster_id>/", "studies/<study_id>/"
_TEAM, _REVIEW, _LIVE = "teams/<team_id>/", "reviews/<review_id>/", "live/<live_id>/"
_API, _LIVE_API, _SCENARIO = "api/v1/", "api/v1/live/<live_name>/", "scenarios/<scenario_id>/"
_SEEN = {"seen": 999}
_OF_UPGRADE, _OF_FIXES = {"study_id": "upgrade_id"}, {"study_id": "fixes_id"}
_WIDE, _DRAIN = "workload=Deployment/default/wide", "try=drain: {nodes: [b]}"
_NAMES_AN_ID = (400,)  # In its body, so one that has gone makes that invalid.
_RETENTION = {"retention_days": 3, "retention_bytes": "1Gi"}
_POOL = {"form-TOTAL_FORMS": 1, "form-INITIAL_FORMS": 0, "form-0-name": "more", "form-0-count": 1}
_VERDICT = {"body": {"verdict": "Approve", "revision": 1}, "refusals": (403,)}  # Of a reviser.
_REVIEWERS = {"body": {"reviewers": ["<racer>"]}, "refusals": (400,)}  # Likewise.
_UPGRADE = {"body": {"to": "<release>", "groups": "main"}}

NEEDS = {
    "POST account/": {"reads_form": True},
    "POST join/": {"body": {"invitation": "<invitation_id>"}, "who": "guest"},
    f"POST {_TEAM}catalog/": {"file": CATALOG},
    "POST scenarios/new/": {
        "body": {"text": MANIFEST, "cluster": "<cluster_id>"},
        "refusals": _NAMES_AN_ID,
    },
    "POST scenarios/check/": {"body": {"text": MANIFEST}},
    f"POST {_SCENARIO}": {"body": {"text": MANIFEST} | _SEEN},
    f"POST {_CLUSTER}delete/": {"reads_form": True},
    f"POST {_CLUSTER}save/": {"query": _DRAIN},
    f"POST {_CLUSTER}release/": {"body": {"kubernetes": "1.33"}},
    f"POST {_CLUSTER}upgrade/": _UPGRADE,
    f"POST {_RUN}decisions/<index>/fixes/try/": {"body": {"fix": 0} | _SEEN},
    f"POST {_RUN}fixes/": {"query": _WIDE},
    f"POST {_RUN}fixes/try/": {"query": _WIDE, "body": {"fix": 0} | _SEEN},
    f"POST {_RUN}save/": {"query": _DRAIN, "body": _SEEN},
    f"POST {_RUN}release/": {"body": {"kubernetes": "1.33"} | _SEEN},
    f"POST {_RUN}edit/": {"body": {"text": DUMP, "latest": 1}},
    f"POST {_RUN}node-pools/": {"body": _POOL | {"form-0-cpu": 8, "form-0-memory": "8Gi"}},
    f"POST {_RUN}upgrade/": _UPGRADE,
    f"POST {_RUN}review/": {"ids": {"run_id": "other_id"}},
    f"POST {_STUDY}fixes/": {"body": {"risk": "<risk>"}},
    f"POST {_STUDY}try/": {"body": {"fix": 0} | _SEEN, "ids": _OF_FIXES},
    f"POST {_STUDY}again/": _UPGRADE,
    f"POST {_STUDY}rehearse/": {"body": {"blocker": "<blocker>"}},
    f"POST {_STUDY}play/": {"refusals": (400,)},  # Once the team's catalog has changed.
    f"POST {_REVIEW}verdicts/": _VERDICT,
    f"POST {_REVIEW}reviewers/": _REVIEWERS,
    "POST live/new/": {"body": {"name": "from-a-page"} | _RETENTION},
    f"POST {_LIVE}alerts/new/": {"body": {"url": "<receiver>/page", "risks": "on"}},
    f"POST {_LIVE}settings/": {"body": _RETENTION},
    f"POST {_LIVE}delete/": {"body": {"name": "<live_name>"}},
    f"POST {_API}explain/": {"raw": DUMP},
    f"POST {_API}scenarios/": {
        "body": {"cluster": "<cluster_id>"},
        "file": MANIFEST,
        "refusals": _NAMES_AN_ID,
    },
    f"POST {_API}{_SCENARIO}revisions/": {"body": _SEEN, "file": MANIFEST},
    f"DELETE {_API}{_CLUSTER}": {"query": "force=true"},
    f"POST {_API}{_CLUSTER}what-if/": {"body": {"step": {"drain": {"nodes": ["b"]}}}},
    f"POST {_API}live/": {"body": {"name": "from-the-api"}},
    f"PATCH {_LIVE_API}": {"body": {"retentionDays": 2}},
    f"POST {_LIVE_API}dumps/": {"query": "watch=true", "raw": DUMP},
    f"POST {_LIVE_API}batches/": {
        "raw": '{"stream": "<stream>", "sequence": 1, "observedAt": "<now>"}',
        "refusals": (410,),
    },
    f"POST {_LIVE_API}webhooks/": {"body": {"url": "<receiver>/api"}},
    f"PATCH {_LIVE_API}webhooks/<webhook_id>/": {"body": {"name": "Another"}},
    f"PATCH {_LIVE_API}sweep-settings/": {"body": {"hour": 4}},
    f"POST {_API}{_STUDY}fixes/": {"body": {"risk": "<risk>"}},
    f"POST {_API}{_STUDY}try/": {"body": {"fix": 0} | _SEEN, "ids": _OF_FIXES},
    f"POST {_API}{_STUDY}rehearse/": {"body": {"blocker": "<blocker>"}},
    f"POST {_API}{_STUDY}play/": {"refusals": (400,)},
    f"PUT {_API}catalog/": {"file": CATALOG},
    f"POST {_API}reviews/": {
        "body": {"run": "<other_id>", "baseline": "<run_id>"},
        "refusals": _NAMES_AN_ID,
    },
    f"POST {_API}{_REVIEW}verdicts/": _VERDICT,
    f"POST {_API}{_REVIEW}reviewers/": _REVIEWERS,
}

_OWN_ACCOUNT = "It writes only to the user's own account or session, and no account can be deleted."
EXCUSED = {
    "POST sign-in/": _OWN_ACCOUNT,
    "POST sign-out/": _OWN_ACCOUNT,
    "POST account/password/": _OWN_ACCOUNT,
    "POST account/password/set/": _OWN_ACCOUNT,
    "POST reset/": _OWN_ACCOUNT,
    "POST reset/<uidb36>/<key>/": _OWN_ACCOUNT,
    "POST sso/<provider_id>/": _OWN_ACCOUNT,
    "POST sso/<provider_id>/callback/": "It needs a provider, and then joins a team as /join/ does.",
    "POST scenarios/examples/": "It costs 30 s of CPU, in uploads, revisions and studies like these.",
}

# Each takes away what many of the others need. The value is a page that must then be gone.
OF_LIVE_CLUSTERS = {f"POST {_LIVE}delete/": _LIVE, f"DELETE {_LIVE_API}": _LIVE}
LEAVING = f"POST {_TEAM}leave/"
OF_THE_REST = {
    f"POST {_SCENARIO}delete/": _SCENARIO,
    f"DELETE {_API}{_CLUSTER}": _CLUSTER,
    f"DELETE {_API}{_SCENARIO}": _SCENARIO,
    f"POST {_CLUSTER}delete/": _CLUSTER,
    LEAVING: _TEAM,
}
DELETIONS = OF_LIVE_CLUSTERS | OF_THE_REST
# Lists and pages that are read meanwhile.
READS = [
    Write("GET", route)
    for route in ("", _RUN, _CLUSTER, _REVIEW, _STUDY, _LIVE, f"{_API}runs/", f"{_API}studies/")
]


def every_write():
    """By their names, and with those that are excused."""
    found = {}
    for route, rule in ROUTES.items():
        for method in ("POST", "PUT", "PATCH", "DELETE"):
            if getattr(rule, method.lower()):
                write = Write(method, route, rule.body, ids=_OF_UPGRADE if rule.of_upgrade else {})
                found[str(write)] = write._replace(**NEEDS.get(str(write), {}))
    return found
