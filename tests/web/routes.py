"""Every route, and who may use it. `test_access.py` holds the server to this table.

To add a route, add its line to ROUTES. If its path has a new kind of id, make that object in
`furnish`, and give it the name SECRET wherever it has one.
"""

from typing import NamedTuple

from schedviz.accounts.invitations import invite
from schedviz.accounts.models import Invitation, Token
from schedviz.accounts.tokens import issue_token
from schedviz.clusters.catalogs import CatalogUpload, store_catalog
from schedviz.kube.instances import InstanceCatalog, InstanceType
from schedviz.live.alerts.webhooks import add_webhook
from schedviz.reviews.threads import Subject, start_thread
from schedviz.reviews.workflow import open_review
from schedviz.scenarios.models import Study
from schedviz.scenarios.studies import start_study
from schedviz.scenarios.upgrades import plan_play
from schedviz.sharing.links import share
from tests.builders import pod
from tests.live.feeding import Feed
from tests.live.waits import refused
from tests.web.cast import teammate
from tests.web.jobs import execute_part

SECRET = "Kept-within-the-team"
DISCUSSED = f"{SECRET}, even from the holder of a share link"

# On an API route each of these comes with a token. "reader" is an admin with a read-only one,
# and "holder" has a share link to the run.
NOBODY = frozenset()
ADMINS = frozenset({"admin"})
EDITORS = ADMINS | {"editor"}
MEMBERS = EDITORS | {"viewer"}
READERS = MEMBERS | {"reader"}
HOLDERS = MEMBERS | {"holder"}
# These also let in the "outsider", who is another team's admin, and so must show nothing of ours.
ANY_ADMIN = ADMINS | {"outsider"}
ANY_EDITOR = EDITORS | {"outsider"}
ANY_MEMBER = MEMBERS | {"outsider"}
ANY_READER = READERS | {"outsider"}
ANYONE = ANY_READER | {"holder", "stranger"}


class Route(NamedTuple):
    """Who may use each method of a route, and what a request to it needs."""

    get: frozenset = NOBODY
    post: frozenset = NOBODY
    patch: frozenset = NOBODY
    put: frozenset = NOBODY
    delete: frozenset = NOBODY
    fragments: tuple = ()  # The values of HX-Target that it answers.
    ids: dict = {}  # For its path, where those of `furnish` will not do.
    body: dict = {}
    of_upgrade: bool = False  # Its study and its run must be those of an upgrade.


def furnish(run, admin):
    """Gives the team one of everything, and returns the values for the routes' parameters."""
    study = start_study(run.revision, Study.Kind.SWEEP)
    while part := study.parts.filter(status="Queued").first():
        execute_part(part.pk)
    upgrade = start_study(run.revision, Study.Kind.UPGRADE, to=run.revision.kubernetes, trials=0)
    execute_part(upgrade.parts.get().pk)
    played = plan_play(upgrade, admin)()
    share(run, admin, 1, SECRET)
    catalog = InstanceCatalog(instance_types=(InstanceType(SECRET),))
    store_catalog(admin, CatalogUpload(catalog, [SECRET], []))
    invite(admin, "viewer", SECRET)
    issue_token(bystander := teammate(admin, f"{SECRET}-{admin.pk}", "viewer"), name=SECRET)
    review = open_review(admin, run, SECRET, SECRET, reviewers=[bystander.user.username])
    thread = start_thread(admin, review, Subject(decision=0), DISCUSSED)
    feed = Feed(admin, SECRET, bundle=run.revision.load())
    feed.put(refused(pod(SECRET.lower(), 9999)))
    feed.follow()
    return {
        "live_id": feed.live.pk,
        "live_name": SECRET,
        "webhook_id": add_webhook(feed.live, admin, "", url="https://a.test", name=SECRET).pk,
        "episode_id": feed.live.episodes.get(name=SECRET.lower()).pk,
        "review_id": review.pk,
        "thread_id": thread.pk,
        "team_id": admin.team_id,
        "member_id": bystander.pk,
        "invitation_id": Invitation.objects.get(maker=admin).pk,
        "token_id": Token.objects.get(membership=bystander).pk,
        "cluster_id": run.revision.cluster_id,
        "scenario_id": run.revision.scenario_id,
        "run_id": run.pk,
        "other_id": run.pk,
        "study_id": study.pk,
        "of_upgrade": {"study_id": upgrade.pk, "run_id": played.pk},
        "link_id": run.share_links.get().pk,
        "index": 0,
        "number": 1,
        "position": 1,
        "kind": "Deployment",
        "namespace": "default",
        "name": "web-old-0",
        "key": "default/web",
        "provider_id": "oidc",
        "uidb36": "1",
    }


_TEAM, _RUN, _CLUSTER = "teams/<team_id>/", "runs/<run_id>/", "clusters/<cluster_id>/"
_POD, _DECISION = "pods/<namespace>/<name>/", f"{_RUN}decisions/<index>/"
_OF_A_DECISION = ("matrix", "evidence", "fixes", "forecast", "ranking")
_REVIEW, _THREAD, _SAID = "reviews/<review_id>/", "threads/<thread_id>/", {"body": "Why?"}
_WORKLOAD = "workloads/<kind>/<namespace>/<name>/"
_SCENARIO = "scenarios/<scenario_id>/"
_LIVE, _LIVE_API = "live/<live_id>/", "api/v1/live/<live_name>/"
_OPEN = Route(ANYONE, ANYONE)
_BAD_KEY = {"key": "not-a-key"}

ROUTES = {
    "healthz": Route(ANYONE),
    "readyz": Route(ANYONE),
    "metrics": Route(ANY_READER),
    "sign-in/": _OPEN,
    "sign-in/<key>/": Route(ANYONE, ids=_BAD_KEY),
    "sign-out/": Route(post=ANY_MEMBER),
    "sso/<provider_id>/": Route(post=ANYONE),
    "sso/<provider_id>/callback/": _OPEN,
    "account/": Route(ANY_MEMBER, ANY_MEMBER),
    "account/off/": Route(ANYONE),
    "account/password/": Route(ANY_MEMBER, ANY_MEMBER),
    "account/password/set/": Route(ANY_MEMBER, ANY_MEMBER),
    "reset/": _OPEN,
    "reset/sent/": Route(ANYONE),
    "reset/<uidb36>/<key>/": Route(ANYONE, ANYONE, ids=_BAD_KEY),
    "join/": _OPEN,
    "join/<key>/": Route(ANYONE, ids=_BAD_KEY),
    "shared/<key>/": Route(ANYONE, ids=_BAD_KEY),
    "teams/new/": Route(ANY_ADMIN, ANY_ADMIN, body={"name": "Another"}),
    _TEAM: Route(MEMBERS),
    f"{_TEAM}rename/": Route(post=ADMINS, body={"name": "Another"}),
    f"{_TEAM}leave/": Route(post=MEMBERS),
    f"{_TEAM}members/<member_id>/role/": Route(post=ADMINS, body={"role": "admin"}),
    f"{_TEAM}members/<member_id>/remove/": Route(post=ADMINS),
    f"{_TEAM}invitations/": Route(post=ADMINS, body={"role": "admin"}),
    f"{_TEAM}invitations/<invitation_id>/revoke/": Route(post=ADMINS),
    f"{_TEAM}tokens/": Route(MEMBERS, MEMBERS, body={"name": "CI", "scope": "write"}),
    f"{_TEAM}tokens/<token_id>/revoke/": Route(post=ADMINS),  # It is a teammate's.
    f"{_TEAM}catalog/": Route(MEMBERS, EDITORS, fragments=("rows",)),
    f"{_TEAM}catalog.yaml": Route(MEMBERS),
    f"{_TEAM}catalog/remove/": Route(post=EDITORS),
    "": Route(ANY_MEMBER, fragments=("lists",)),
    "scenarios/new/": Route(ANY_EDITOR, ANY_EDITOR),
    "scenarios/check/": Route(post=ANY_EDITOR),
    "scenarios/examples/": Route(post=ANY_EDITOR),
    "scenarios/<scenario_id>/": Route(MEMBERS, EDITORS),
    "scenarios/<scenario_id>/delete/": Route(post=EDITORS),
    "clusters/": Route(ANY_MEMBER, fragments=("rows",)),
    _CLUSTER: Route(MEMBERS, fragments=("explorer", "found", "map")),
    f"{_CLUSTER}stuck/": Route(MEMBERS),
    f"{_CLUSTER}scenarios/": Route(MEMBERS),
    f"{_CLUSTER}nodes/": Route(MEMBERS, fragments=("rows",)),
    f"{_CLUSTER}pods/": Route(MEMBERS, fragments=("rows",)),
    f"{_CLUSTER}workloads/": Route(MEMBERS, fragments=("rows",)),
    f"{_CLUSTER}nodes/<name>/": Route(MEMBERS, fragments=("yaml",), ids={"name": "a"}),
    f"{_CLUSTER}{_WORKLOAD}": Route(MEMBERS, ids={"name": "web"}),
    f"{_CLUSTER}{_POD}": Route(MEMBERS),
    f"{_CLUSTER}{_POD}details/": Route(MEMBERS, fragments=("yaml",)),
    f"{_CLUSTER}edit/": Route(EDITORS),
    f"{_CLUSTER}delete/": Route(EDITORS, EDITORS),
    f"{_CLUSTER}what-if/": Route(post=EDITORS, body={"action": "drain", "node": "a"}),
    f"{_CLUSTER}save/": Route(post=EDITORS),
    f"{_CLUSTER}as-it-is/": Route(post=EDITORS),
    f"{_CLUSTER}release/": Route(EDITORS, EDITORS),
    f"{_CLUSTER}reschedule/": Route(EDITORS, EDITORS),
    f"{_CLUSTER}what-could-go/": Route(MEMBERS, EDITORS),
    f"{_CLUSTER}upgrade/": Route(MEMBERS, EDITORS),
    f"{_CLUSTER}studies/": Route(post=EDITORS),
    _RUN: Route(HOLDERS, fragments=("decisions", "explorer", "found", "map", "moment", "progress")),
    f"{_RUN}report.json": Route(HOLDERS),
    f"{_RUN}reel.json": Route(HOLDERS),
    f"{_RUN}export.html": Route(HOLDERS),
    f"{_RUN}nodes/<name>/": Route(MEMBERS, ids={"name": "a"}),
    f"{_RUN}{_WORKLOAD}": Route(HOLDERS, ids={"name": "web"}),
    f"{_RUN}{_POD}": Route(HOLDERS, fragments=_OF_A_DECISION),
    f"{_RUN}{_POD}export.html": Route(HOLDERS),
    _DECISION: Route(HOLDERS, fragments=_OF_A_DECISION),
    f"{_DECISION}export.html": Route(HOLDERS),
    f"{_DECISION}fixes/": Route(post=MEMBERS, fragments=("fixes",)),
    f"{_DECISION}fixes/try/": Route(post=EDITORS),
    f"{_RUN}fixes/": Route(MEMBERS, post=MEMBERS),
    f"{_RUN}fixes/try/": Route(post=EDITORS),
    f"{_RUN}cancel/": Route(post=EDITORS),
    f"{_RUN}save/": Route(post=EDITORS),
    f"{_RUN}warm/": Route(MEMBERS),
    f"{_RUN}again/": Route(post=EDITORS),
    f"{_RUN}with-todays-catalog/": Route(post=EDITORS),
    f"{_RUN}weights/": Route(MEMBERS, EDITORS),
    f"{_RUN}manifests/<kind>/<key>/": Route(MEMBERS),
    f"{_RUN}release/": Route(EDITORS, EDITORS),
    f"{_RUN}edit/": Route(EDITORS, EDITORS),
    f"{_RUN}node-pools/": Route(EDITORS, EDITORS),
    f"{_RUN}compare/": Route(MEMBERS, fragments=("runs",)),
    f"{_RUN}compare/<other_id>/": Route(MEMBERS, EDITORS, fragments=("progress",)),
    f"{_RUN}what-could-go/": Route(post=EDITORS),
    f"{_RUN}upgrade/": Route(MEMBERS, EDITORS),
    f"{_RUN}studies/": Route(post=EDITORS),
    f"{_RUN}share/": Route(EDITORS, EDITORS, body={"days": 7}),
    f"{_RUN}share/<link_id>/revoke/": Route(post=EDITORS),
    "studies/<study_id>/": Route(MEMBERS, fragments=("progress",)),
    "studies/<study_id>/fixes/": Route(post=MEMBERS, body={"risk": "None/of/them"}),
    "studies/<study_id>/try/": Route(post=EDITORS),
    "studies/<study_id>/cancel/": Route(post=EDITORS),
    "studies/<study_id>/run-again/": Route(post=EDITORS),
    "studies/<study_id>/again/": Route(EDITORS, EDITORS, of_upgrade=True),
    "studies/<study_id>/export.html": Route(MEMBERS, of_upgrade=True),
    "studies/<study_id>/rehearse/": Route(post=EDITORS, of_upgrade=True),
    "studies/<study_id>/play/": Route(post=EDITORS, of_upgrade=True),
    "inbox/": Route(ANY_MEMBER, ANY_MEMBER),
    "reviews/": Route(ANY_MEMBER),
    f"{_RUN}review/": Route(EDITORS, EDITORS),
    _REVIEW: Route(MEMBERS, fragments=("progress",)),
    f"{_REVIEW}seen/": Route(post=MEMBERS),
    f"{_REVIEW}threads/": Route(post=MEMBERS, body=_SAID),
    f"{_REVIEW}{_THREAD}": Route(post=MEMBERS, body=_SAID),
    f"{_REVIEW}verdicts/": Route(post=MEMBERS),
    f"{_REVIEW}reviewers/": Route(post=EDITORS),
    f"{_REVIEW}close/": Route(post=EDITORS),
    f"{_REVIEW}reopen/": Route(post=EDITORS),
    "live/": Route(ANY_MEMBER),
    "live/new/": Route(ANY_EDITOR, ANY_EDITOR, body={"name": "another"}),
    _LIVE: Route(MEMBERS),
    f"{_LIVE}nodes/<name>/": Route(MEMBERS, ids={"name": "a"}),
    f"{_LIVE}{_WORKLOAD}": Route(MEMBERS, ids={"name": "web"}),
    f"{_LIVE}episodes/": Route(MEMBERS, fragments=("results",)),
    f"{_LIVE}episodes/<episode_id>/": Route(MEMBERS, fragments=("pods",)),
    f"{_LIVE}{_POD}": Route(MEMBERS),
    f"{_LIVE}{_POD}<position>/": Route(MEMBERS, fragments=("matrix", "evidence", "ranking")),
    f"{_LIVE}agreement/": Route(MEMBERS),
    f"{_LIVE}compare/": Route(MEMBERS),
    f"{_LIVE}frozen/": Route(MEMBERS, EDITORS),
    f"{_LIVE}alerts/": Route(MEMBERS, fragments=("deliveries", "sweeps")),
    f"{_LIVE}alerts/new/": Route(EDITORS, EDITORS),
    f"{_LIVE}alerts/<webhook_id>/": Route(EDITORS, EDITORS, body={"risks": "on"}),
    f"{_LIVE}alerts/<webhook_id>/test/": Route(post=EDITORS),
    f"{_LIVE}alerts/<webhook_id>/pause/": Route(post=EDITORS),
    f"{_LIVE}alerts/<webhook_id>/delete/": Route(post=EDITORS),
    f"{_LIVE}alerts/sweeps/": Route(post=EDITORS),
    f"{_LIVE}alerts/sweep-settings/": Route(post=EDITORS, body={"hour": 3}),
    f"{_LIVE}settings/": Route(EDITORS, EDITORS),
    f"{_LIVE}tokens/": Route(post=EDITORS),
    f"{_LIVE}delete/": Route(post=EDITORS),
    "api/docs/": Route(ANY_MEMBER),
    "api/v1/": Route(),  # Whatever matches no other.
    "api/v1/schema/": Route(ANY_READER),
    "api/v1/explain/": Route(post=ANY_READER),
    "api/v1/scenarios/": Route(ANY_READER, ANY_EDITOR),
    f"api/v1/{_SCENARIO}": Route(READERS, delete=EDITORS),
    f"api/v1/{_SCENARIO}revisions/": Route(READERS, EDITORS),
    f"api/v1/{_SCENARIO}revisions/<number>/": Route(READERS),
    f"api/v1/{_SCENARIO}revisions/<number>/input/": Route(READERS),
    "api/v1/clusters/": Route(ANY_READER),
    f"api/v1/{_CLUSTER}": Route(READERS, delete=EDITORS),
    f"api/v1/{_CLUSTER}nodes/": Route(READERS),
    f"api/v1/{_CLUSTER}nodes/<name>/": Route(READERS, ids={"name": "a"}),
    f"api/v1/{_CLUSTER}pods/": Route(READERS),
    f"api/v1/{_CLUSTER}{_POD}": Route(READERS),
    f"api/v1/{_CLUSTER}workloads/": Route(READERS),
    f"api/v1/{_CLUSTER}{_WORKLOAD}": Route(READERS, ids={"name": "web"}),
    f"api/v1/{_CLUSTER}stuck/": Route(READERS),
    f"api/v1/{_CLUSTER}consolidation/": Route(post=EDITORS),
    f"api/v1/{_CLUSTER}upgrade/": Route(post=EDITORS),
    f"api/v1/{_CLUSTER}what-if/": Route(post=EDITORS),
    "api/v1/live/": Route(ANY_READER, ANY_EDITOR),
    _LIVE_API: Route(READERS, patch=EDITORS, delete=EDITORS),
    f"{_LIVE_API}tokens/": Route(post=EDITORS),
    f"{_LIVE_API}dumps/": Route(post=ANY_EDITOR),  # It makes the outsider's own of that name.
    f"{_LIVE_API}batches/": Route(post=EDITORS),
    f"{_LIVE_API}report/": Route(READERS),
    f"{_LIVE_API}captures/": Route(READERS, EDITORS),
    f"{_LIVE_API}episodes/": Route(READERS),
    f"{_LIVE_API}episodes/<episode_id>/": Route(READERS),
    f"{_LIVE_API}episodes/<episode_id>/pods/": Route(READERS),
    f"{_LIVE_API}causes/": Route(READERS),
    f"{_LIVE_API}compare/": Route(READERS),
    f"{_LIVE_API}gaps/": Route(READERS),
    f"{_LIVE_API}agreement/": Route(READERS),
    f"{_LIVE_API}disagreements/": Route(READERS),
    f"{_LIVE_API}webhooks/": Route(READERS, EDITORS),
    f"{_LIVE_API}webhooks/<webhook_id>/": Route(READERS, patch=EDITORS, delete=EDITORS),
    f"{_LIVE_API}webhooks/<webhook_id>/test/": Route(post=EDITORS),
    f"{_LIVE_API}webhooks/<webhook_id>/deliveries/": Route(READERS),
    f"{_LIVE_API}sweeps/": Route(READERS, EDITORS),
    f"{_LIVE_API}sweep-settings/": Route(READERS, patch=EDITORS),
    "api/v1/runs/": Route(ANY_READER),
    f"api/v1/{_RUN}again/": Route(post=EDITORS),
    f"api/v1/{_RUN}export/": Route(READERS),
    f"api/v1/{_RUN}manifest/": Route(READERS),
    f"api/v1/{_RUN}links/": Route(EDITORS | {"reader"}, EDITORS),
    f"api/v1/{_RUN}links/<link_id>/": Route(delete=EDITORS),
    f"api/v1/{_RUN}decisions/": Route(READERS),
    f"api/v1/{_DECISION}": Route(READERS),
    f"api/v1/{_DECISION}nodes/": Route(READERS),
    f"api/v1/{_DECISION}nodes/<name>/": Route(READERS, ids={"name": "a"}),
    f"api/v1/{_DECISION}export/": Route(READERS),
    f"api/v1/{_RUN}": Route(READERS),
    f"api/v1/{_RUN}report/": Route(READERS),
    f"api/v1/{_RUN}provisioning/": Route(READERS),
    f"api/v1/{_RUN}stuck/": Route(READERS),
    f"api/v1/{_RUN}{_WORKLOAD}": Route(READERS, ids={"name": "web"}),
    f"api/v1/{_RUN}check/": Route(READERS),
    f"api/v1/{_RUN}compare/<other_id>/": Route(READERS),
    f"api/v1/{_RUN}fixes/": Route(post=READERS, body={"pod": "default/large"}),
    f"api/v1/{_RUN}cancel/": Route(post=EDITORS),
    f"api/v1/{_RUN}capacity/": Route(post=EDITORS, body={"like": "a"}),
    f"api/v1/{_RUN}consolidation/": Route(post=EDITORS),
    f"api/v1/{_RUN}upgrade/": Route(post=EDITORS),
    f"api/v1/{_RUN}rehearsal/": Route(READERS, of_upgrade=True),
    f"api/v1/{_RUN}sweep/": Route(post=EDITORS),
    "api/v1/studies/<study_id>/": Route(READERS),
    "api/v1/studies/<study_id>/risks/": Route(READERS),
    "api/v1/studies/<study_id>/fixes/": Route(post=READERS, body={"risk": "None/of/them"}),
    "api/v1/studies/<study_id>/cancel/": Route(post=EDITORS),
    "api/v1/studies/<study_id>/try/": Route(post=EDITORS, body={"fix": -1}),
    "api/v1/studies/<study_id>/check/": Route(READERS, of_upgrade=True),
    "api/v1/studies/<study_id>/export/": Route(READERS, of_upgrade=True),
    "api/v1/studies/<study_id>/rehearse/": Route(post=EDITORS, of_upgrade=True),
    "api/v1/studies/<study_id>/play/": Route(post=EDITORS, of_upgrade=True),
    "api/v1/studies/": Route(ANY_READER),
    # The outsider's team has none.
    "api/v1/catalog/": Route(READERS, put=ANY_EDITOR, delete=ANY_EDITOR),
    "api/v1/catalog/document/": Route(READERS),
    "api/v1/me/": Route(ANY_READER),
    "api/v1/members/": Route(ANY_READER),
    "api/v1/inbox/": Route(ANY_READER),
    "api/v1/inbox/read/": Route(post=ANY_MEMBER),
    "api/v1/reviews/": Route(ANY_READER, ANY_EDITOR),
    f"api/v1/{_REVIEW}": Route(READERS),
    f"api/v1/{_REVIEW}activity/": Route(READERS),
    f"api/v1/{_REVIEW}threads/": Route(READERS, MEMBERS, body=_SAID),
    f"api/v1/{_REVIEW}verdicts/": Route(post=MEMBERS),
    f"api/v1/{_REVIEW}reviewers/": Route(post=EDITORS),
    f"api/v1/{_REVIEW}close/": Route(post=EDITORS),
    f"api/v1/{_REVIEW}reopen/": Route(post=EDITORS),
    f"api/v1/{_THREAD}": Route(READERS),
    f"api/v1/{_THREAD}comments/": Route(post=MEMBERS, body=_SAID),
    f"api/v1/{_THREAD}resolve/": Route(post=MEMBERS),
    f"api/v1/{_THREAD}reopen/": Route(post=MEMBERS),
}
